// Whether a command is legal. It only reads the battle.
import { quote } from '../core/errors.ts';
import type { Point } from '../core/game.ts';
import { targetsFrom } from './aim.ts';
import { NONE, type Battle, type Pile } from './battle.ts';
import { MAX_THINKING_MS, type Command, type Target } from './command.ts';
import { distance, distanceToPad, has, HOME, isOnGrid, LANES, padOf, tileAt, TILES } from './grid.ts';
import { arrivalsFrom, Deed, hasRoom, movesFrom, playOf, unitsOf, WAIT } from './plays.ts';
import { Stat } from './rules.ts';
import { statAt } from './stats.ts';

class Refusal {
  constructor(readonly reason: string) {}
}

function refuse(reason: string): never {
  // eslint-disable-next-line @typescript-eslint/only-throw-error -- `judge` catches it, and a stack trace would be wasted.
  throw new Refusal(reason);
}

export const formatPoint = ([x, y]: Point): string => `(${x}, ${y})`;

/** The command's play, or the reason why it is refused. */
export function judge(battle: Battle, command: Command): number | string {
  try {
    const { ms = 0 } = command;
    if (!Number.isInteger(ms) || ms < 0 || ms > MAX_THINKING_MS) refuse('its time is no whole number of milliseconds');
    if (command.verb === 'wait') return WAIT;
    return battle.actor < TILES ? judgeUnit(battle, command) : judgeCommander(battle, command);
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

function judgeUnit(battle: Battle, command: Command): number {
  const { actor } = battle;
  const { name } = battle.blueprintAt(actor);
  if (command.verb === 'attack') return judgeAttack(battle, actor, command.target);
  if (command.verb !== 'move' && command.verb !== 'moveAndAttack') {
    refuse(`it is the turn of ${name}, and only a commander can ${command.verb}`);
  }
  const stand = freeTile(battle, command.to);
  if (!has(movesFrom(battle, actor), stand))
    refuse(`${name} has no path to ${formatPoint(command.to)} within its move`);
  return command.verb === 'move' ? playOf(Deed.move, stand) : judgeAttack(battle, stand, command.target);
}

function judgeAttack(battle: Battle, stand: number, target: Target): number {
  const { actor, seat } = battle;
  const place = target === 'hero' ? padOf(1 - seat) : tileOf(target);
  if (has(targetsFrom(battle, actor, stand), place)) return playOf(Deed.attack, stand, place);

  if (target !== 'hero' && battle.kind[place] === NONE) refuse(`there is nothing at ${formatPoint(target)}`);
  const { name } = battle.blueprintAt(place);
  if (battle.owner[place] === seat) refuse(`${name} is on its own side`);
  if (battle.hp[place] === 0) refuse(`${name} cannot be destroyed`);
  if (target === 'hero' && !has(LANES, stand)) refuse('a hero is reached only from the two central lanes');
  const away = target === 'hero' ? distanceToPad(stand, 1 - seat) : distance(stand, place);
  const range = statAt(battle, actor, Stat.range, stand);
  refuse(away > range ? `${name} is ${away} tiles away, and the range is ${range}` : `${name} is out of sight`);
}

function judgeCommander(battle: Battle, command: Command): number {
  const { seat, rules } = battle;
  const hand = battle.hands[seat];
  switch (command.verb) {
    case 'deploy': {
      const card = indexIn(battle, hand, command.card, 'in the hand');
      if (!hasRoom(battle)) refuse(`a side fields at most ${rules.knobs.unitCap} units`);
      const entry = homeTile(battle, command.at);
      const to = command.to ?? command.at;
      const stand = freeTile(battle, to);
      if (!has(arrivalsFrom(battle, hand.at(card), entry), stand)) {
        refuse(`${rules.blueprints[hand.at(card)].name} has no path to ${formatPoint(to)} within its move`);
      }
      return playOf(Deed.deploy, stand, entry, card);
    }
    case 'deployTurret': {
      const item = indexIn(battle, battle.items[seat], command.item, 'among the items');
      const { role, name } = rules.blueprints[battle.items[seat].at(item)];
      if (role !== 'turret') refuse(`${name} is no turret`);
      return playOf(Deed.turret, homeTile(battle, command.at), 0, item);
    }
    case 'withdraw': {
      const tile = tileOf(command.at);
      if (!has(unitsOf(battle, seat), tile)) refuse(`the side has no unit at ${formatPoint(command.at)}`);
      if (hand.length >= rules.knobs.handCapacity) refuse('the hand is full');
      return playOf(Deed.withdraw, tile);
    }
    case 'exchange':
      return judgeExchange(battle, command.cards);
    default:
      return refuse(`it is the commander's turn, and only a unit can ${command.verb}`);
  }
}

function judgeExchange(battle: Battle, cards: readonly string[]): number {
  const { seat } = battle;
  if (battle.exchangesLeft[seat] === 0) refuse('the side has no exchange left');
  if (battle.decks[seat].length === 0) refuse('the deck is empty');
  if (cards.length === 0) refuse('it names no card');
  let chosen = 0;
  for (const id of cards) {
    const card = indexIn(battle, battle.hands[seat], id, 'in the hand');
    if (has(chosen, card)) refuse(`${quote(id)} is named twice`);
    chosen |= 1 << card;
  }
  return playOf(Deed.exchange, 0, 0, chosen);
}

function indexIn(battle: Battle, pile: Pile, id: string, where: string): number {
  const index = pile.indexOf(battle.rules.byId.get(id)?.kind ?? NONE);
  return index >= 0 ? index : refuse(`${quote(id)} is not ${where}`);
}

function tileOf(point: Point): number {
  const isTile = point.every(Number.isInteger) && isOnGrid(...point);
  return isTile ? tileAt(...point) : refuse(`${formatPoint(point)} is off the board`);
}

function freeTile(battle: Battle, point: Point): number {
  const tile = tileOf(point);
  return has(battle.free, tile) ? tile : refuse(`${formatPoint(point)} is taken by ${battle.blueprintAt(tile).name}`);
}

function homeTile(battle: Battle, point: Point): number {
  if (!has(HOME[battle.seat], tileOf(point))) refuse(`${formatPoint(point)} is not on the side's two home rows`);
  return freeTile(battle, point);
}
