// The words of the battle screen.
import type { Battle } from '../../../../sim/brimstone/battle.ts';
import type { Command } from '../../../../sim/brimstone/command.ts';
import { STATS } from '../../../../sim/brimstone/data/card-set.ts';
import type { BrimstoneFrame } from '../../../../sim/brimstone/frame.ts';
import { NEUTRAL, padOf, pointOf, TILES } from '../../../../sim/brimstone/grid.ts';
import { formatPoint } from '../../../../sim/brimstone/judge.ts';
import { commandOf, Deed, deedOf, hasRoom, unitsOf } from '../../../../sim/brimstone/plays.ts';
import type { Blueprint } from '../../../../sim/brimstone/rules.ts';
import { statAt } from '../../../../sim/brimstone/stats.ts';
import { describeItems, describePassives, describeStats } from '../../../boards/brimstone/card-text.ts';
import { PLAYER, type Moment } from './duel.ts';
import { forecastOf } from './forecast.ts';
import { heldKind, offersOf, type Plan } from './plan.ts';

export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
}

/** By owner. */
export const SERVED = ['your units', 'enemy units', 'both sides'];

export function captionOfCard(card: Blueprint): Caption {
  return { title: `${card.name} · ${card.hp} HP`, lines: [describeStats(card), describePassives(card)] };
}

function captionOfPlace(battle: Battle, place: number): Caption {
  const [blueprint, owner] = [battle.blueprintAt(place), battle.owner[place]];
  const { name, role } = blueprint;
  if (battle.maxHpAt(place) === 0)
    return { title: name, lines: ['It blocks moves and sight, and cannot be destroyed.'] };
  const title = `${name} · ${battle.hp[place]}/${battle.maxHpAt(place)} HP`;
  if (role === 'hero') {
    const items = battle.items[owner].list().map((kind) => battle.rules.blueprints[kind].id);
    return { title, lines: ['Reached from the two middle lanes.', describeItems(battle.rules, items)] };
  }
  if (role === 'terrain') {
    const effect = describePassives(blueprint, SERVED[owner]);
    return { title, lines: effect ? [effect, 'That ends when it is destroyed.'] : ['It blocks moves and sight.'] };
  }
  const stats = STATS.map((_, stat) => statAt(battle, place, stat));
  const burning = battle.burning[place] > 0 ? ` · burning ${battle.burning[place]}` : '';
  return { title: title + burning, lines: [describeStats(blueprint, stats), describePassives(blueprint)] };
}

export function captionOf({ view: { battle }, frame, log }: Moment, plan: Plan, isOwnTurn: boolean): Caption {
  if (plan.inspected !== null) return captionOfPlace(battle, plan.inspected);
  const kind = heldKind(battle, plan, PLAYER);
  if (kind !== null) return captionOfCard(battle.rules.blueprints[kind]);
  if (!isOwnTurn) {
    const told = log.slice(log.length - frame.events.length).filter(({ event }) => !/draw|wound|move/.test(event.type));
    return { title: '', lines: (told.length > 0 ? told : log.slice(-1)).slice(0, 2).map(({ text }) => text) };
  }
  if (plan.held !== null) {
    return { title: 'Exchange', lines: ['Tap the cards to give back. You draw as many, and it takes this turn.'] };
  }
  const [first, ...others] = forecastOf(battle, plan.play);
  if (first === undefined) return prompt(battle, plan);
  const roll = first.needs === 1 ? 'with no chance to miss' : `if the d20 shows ${first.needs} or more`;
  return {
    title: `${first.percent}% to hit ${first.name}`,
    lines: [
      `${first.damage} damage ${roll}.${first.isLethal ? ' That would finish it.' : ''}`,
      others.map(({ name, percent, damage }) => `Also ${name}: ${percent}% for ${damage}.`).join(' '),
    ],
  };
}

function prompt(battle: Battle, plan: Plan): Caption {
  if (battle.actor >= TILES) {
    const advice = hasRoom(battle)
      ? `Tap a card below, then a lit tile.${unitsOf(battle, PLAYER) === 0 ? '' : ' Or tap a unit of yours to withdraw it.'}`
      : `You field ${battle.rules.knobs.unitCap} units, the most. Place a turret, withdraw a unit or wait.`;
    return { title: 'Your command', lines: [advice] };
  }
  const actor = battle.blueprintAt(battle.actor);
  const canAttack = [...offersOf(battle, plan).values()].some((play) => deedOf(play) === Deed.attack);
  const unarmed = actor.role === 'unit' ? 'Nothing is in reach. Tap a lit tile to move.' : 'Nothing is in reach.';
  return {
    title: `${actor.name}'s turn`,
    lines: [
      captionOfPlace(battle, battle.actor).lines[0],
      canAttack ? 'Tap a target to aim, or a lit tile to move.' : unarmed,
    ],
  };
}

const CONFIRMS: Readonly<Record<Command['verb'], string>> = {
  wait: 'End turn',
  move: 'Move',
  attack: 'Attack',
  moveAndAttack: 'Move, attack',
  deploy: 'Deploy',
  deployTurret: 'Place',
  withdraw: 'Withdraw',
  exchange: 'Redraw',
};

/** Of the button that plays a plan. */
export function confirmLabel(battle: Battle, plan: Plan): string {
  if (plan.play !== null) return CONFIRMS[commandOf(battle, plan.play).verb];
  if (plan.held === null || battle.actor !== padOf(PLAYER)) return 'Confirm';
  if (plan.held.deed === Deed.exchange) return 'Pick cards';
  return offersOf(battle, plan).size > 0 ? 'Pick a tile' : 'No room';
}

/** For those who cannot see the board. */
export function placeLabel(battle: Battle, place: number, offer: number | undefined): string {
  const owner = battle.owner[place] === NEUTRAL ? '' : battle.owner[place] === PLAYER ? 'your ' : 'enemy ';
  const hp = battle.hp[place] > 0 ? `, ${battle.hp[place]} HP` : '';
  const content = battle.kind[place] < 0 ? 'empty' : owner + battle.blueprintAt(place).name + hp;
  const strike = forecastOf(battle, offer ?? null).find((one) => one.place === place);
  const use = offer === undefined ? '' : strike ? `, ${strike.percent}% to hit` : ', within reach';
  return `${place < TILES ? formatPoint(pointOf(place)) : 'Hero'}: ${content}${use}`;
}

export function verdictOf({ winner, ending }: NonNullable<BrimstoneFrame['result']>): Caption {
  if (winner === null) return { title: 'A draw', lines: ['Time is up, and the heroes are level.'] };
  const [won, lost] =
    ending === 'hero'
      ? ['The enemy hero has fallen.', 'Your hero has fallen.']
      : ending === 'clock'
        ? ["The foe's clock ran out.", 'Your clock ran out. Settings can stop it counting your thinking.']
        : ['Time is up, and your hero is the less hurt.', 'Time is up, and your hero is the more hurt.'];
  return winner === PLAYER ? { title: 'Victory', lines: [won] } : { title: 'Defeat', lines: [lost] };
}
