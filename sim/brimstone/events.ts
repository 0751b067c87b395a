import type { GameEvent, Point } from '../core/game.ts';
import type { Battle } from './battle.ts';
import { DIE_SIDES } from './dice.ts';
import { NEUTRAL, pointOf, TILES } from './grid.ts';
import { HIDDEN, type Happening } from './happenings.ts';
import { formatPoint } from './judge.ts';
import { MAX_REFUSALS } from './step.ts';
import type { BrimstoneView } from './view.ts';

export interface BrimstoneEvent extends GameEvent {
  readonly type: Happening['type'];
  /** The blueprint that it is about, and where that stood. Null for a card that is drawn unseen. */
  readonly id: string | null;
  readonly at: Point;
  readonly amount?: number;
  /** Of a hit or a miss: where it was aimed, the d20, and the least that would hit. */
  readonly roll?: { readonly at: Point; readonly die: number; readonly needs: number };
  readonly path?: readonly Point[];
}

export function eventsOf({ battle }: BrimstoneView): BrimstoneEvent[] {
  return (battle.happenings ?? []).map((happening) => {
    const { type, seat, kind, place, amount, target, path } = happening;
    const isNobodys = seat === NEUTRAL || (type === 'roundEnd' && battle.winner === null);
    return {
      type,
      seats: isNobodys ? [] : [seat],
      text: `${describe(battle, happening)}.`,
      id: kind === HIDDEN ? null : battle.rules.blueprints[kind].id,
      at: pointOf(place),
      ...(amount !== undefined && { amount }),
      ...(target && { roll: { at: pointOf(target.place), die: target.die, needs: target.needs } }),
      ...(path && { path: path.map(pointOf) }),
    };
  });
}

function describe(battle: Battle, { type, seat, kind, place, amount, target, path, cause }: Happening): string {
  const { blueprints } = battle.rules;
  const name = kind === HIDDEN ? 'a card' : blueprints[kind].name;
  const [here, there] = [place, path?.at(-1) ?? place].map((one) => formatPoint(pointOf(one)));
  const victim = target && blueprints[target.kind].name;
  const roll = target && `on d20 ${target.die}, needing ${target.needs}`;
  switch (type) {
    case 'draw':
      return `Seat ${seat} draws ${name}`;
    case 'deploy':
      return `${name} enters the arena at ${here}`;
    case 'turret':
      return `${name} is set up at ${here}`;
    case 'withdraw':
      return `${name} withdraws from ${here} to the hand`;
    case 'exchange':
      return `Seat ${seat} exchanges ${amount} ${amount === 1 ? 'card' : 'cards'}`;
    case 'wait':
      return `${name} waits`;
    case 'move':
      return `${name} repositions to ${there}`;
    case 'hit':
      return `${name} ${target?.die === DIE_SIDES ? 'critically hits' : 'hits'} ${victim} for ${amount} damage ${roll}`;
    case 'miss':
      return `${name} attacks ${victim} but misses ${roll}`;
    case 'harm':
      return `${name} takes ${amount} damage from ${cause}`;
    case 'wound':
      return `${name} falls to ${amount}/${place < TILES ? blueprints[kind].hp : battle.maxHpAt(place)} HP`;
    case 'heal':
      return `${name} recovers ${amount} HP`;
    case 'ignite':
      return `${name} burns for ${amount}`;
    case 'chill':
      return `${name} is delayed by ${amount} ${amount === 1 ? 'tick' : 'ticks'}`;
    case 'shove':
      return `${name} is shoved to ${there}`;
    case 'defeat':
      return `${name} is ${blueprints[kind].role === 'unit' ? 'defeated' : 'wrecked'}`;
    case 'destroy':
      return `${name} is destroyed${blueprints[kind].auras.length > 0 ? ', and its modifier ends' : ''}`;
    case 'refused':
      return `The command of seat ${seat} is refused${cause === undefined ? '' : `: ${cause}`}`;
    case 'roundEnd':
      return describeEnding(battle);
  }
}

function describeEnding({ ending, winner }: Battle): string {
  const result = winner === null ? 'The battle is drawn' : `Seat ${winner} wins`;
  const causes = {
    hero: winner === null ? 'both heroes are defeated' : 'the other hero is defeated',
    clock: "the other side's clock has run out",
    hardStop: `at the hard stop ${winner === null ? 'the heroes are level' : 'its hero is the less hurt'}`,
    forfeit: `the other side had ${MAX_REFUSALS} commands refused in a row`,
    stepCap: 'the steps have run out',
  };
  return `${result}: ${causes[ending ?? 'stepCap']}`;
}
