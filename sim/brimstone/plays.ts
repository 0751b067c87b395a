// A play is a legal command packed into a number, so that a search can list and try them without allocating.
import { targetsFrom } from './aim.ts';
import type { Battle } from './battle.ts';
import type { Command, Target } from './command.ts';
import { firstOf, HOME, pointOf, reachable, TILES } from './grid.ts';
import { Stat } from './rules.ts';
import { statAt, statOf } from './stats.ts';

/** An attack from where the piece stands is one with no move. */
export const Deed = { wait: 0, move: 1, attack: 2, deploy: 3, turret: 4, withdraw: 5, exchange: 6 } as const;
export const WAIT = Deed.wait;

/**
 * `stand` is where the piece ends, or the one that is withdrawn. `other` is an attack's target or a deploy's entry.
 * `choice` is an index into the hand or the items, or a mask of the hand for an exchange.
 */
export const playOf = (deed: number, stand: number, other = 0, choice = 0): number =>
  deed | (stand << 3) | (other << 8) | (choice << 13);
export const deedOf = (play: number): number => play & 7;
export const standOf = (play: number): number => (play >> 3) & 31;
export const otherOf = (play: number): number => (play >> 8) & 31;
export const choiceOf = (play: number): number => play >> 13;

export function movesFrom(battle: Battle, tile: number): number {
  return reachable(tile, statAt(battle, tile, Stat.move), battle.free);
}

/** Where the card can be once it has entered on `entry` and made its arrival move. */
export function arrivalsFrom(battle: Battle, kind: number, entry: number): number {
  return reachable(entry, statOf(battle, battle.rules.blueprints[kind], battle.seat, Stat.move, entry), battle.free);
}

/** The tiles of a seat's units, without its turrets. */
export function unitsOf(battle: Battle, seat: number): number {
  let units = 0;
  for (let rest = battle.fightersOf(seat); rest !== 0; rest &= rest - 1) {
    if (battle.blueprintAt(firstOf(rest)).role === 'unit') units |= rest & -rest;
  }
  return units;
}

export function hasRoom(battle: Battle): boolean {
  let units = 0;
  for (let rest = unitsOf(battle, battle.seat); rest !== 0; rest &= rest - 1) units++;
  return units < battle.rules.knobs.unitCap;
}

/** Every different thing that the actor can do, waiting first. Of deploys that end on one tile it lists one. */
export function listPlays(battle: Battle, plays: number[] = []): number[] {
  plays.length = 0;
  plays.push(WAIT);
  if (battle.ending !== null) return plays;
  if (battle.actor < TILES) addUnitPlays(battle, plays);
  else addCommanderPlays(battle, plays);
  return plays;
}

function addUnitPlays(battle: Battle, plays: number[]): void {
  const { actor } = battle;
  for (let stands = movesFrom(battle, actor); stands !== 0; stands &= stands - 1) {
    const stand = firstOf(stands);
    if (stand !== actor) plays.push(playOf(Deed.move, stand));
    for (let rest = targetsFrom(battle, actor, stand); rest !== 0; rest &= rest - 1) {
      plays.push(playOf(Deed.attack, stand, firstOf(rest)));
    }
  }
}

function addCommanderPlays(battle: Battle, plays: number[]): void {
  const { seat, rules } = battle;
  const [hand, items] = [battle.hands[seat], battle.items[seat]];
  const entries = HOME[seat] & battle.free;
  for (let card = hasRoom(battle) ? 0 : hand.length; card < hand.length; card++) {
    let listed = entries;
    for (let rest = entries; rest !== 0; rest &= rest - 1) {
      const entry = firstOf(rest);
      const arrivals = arrivalsFrom(battle, hand.at(card), entry);
      for (let stands = (arrivals & ~listed) | (1 << entry); stands !== 0; stands &= stands - 1) {
        plays.push(playOf(Deed.deploy, firstOf(stands), entry, card));
      }
      listed |= arrivals;
    }
  }
  for (let item = 0; item < items.length; item++) {
    if (rules.blueprints[items.at(item)].role !== 'turret' || items.indexOf(items.at(item)) < item) continue;
    for (let rest = entries; rest !== 0; rest &= rest - 1) plays.push(playOf(Deed.turret, firstOf(rest), 0, item));
  }
  if (hand.length < rules.knobs.handCapacity) {
    for (let rest = unitsOf(battle, seat); rest !== 0; rest &= rest - 1)
      plays.push(playOf(Deed.withdraw, firstOf(rest)));
  }
  if (battle.exchangesLeft[seat] === 0 || battle.decks[seat].length === 0) return;
  for (let cards = 1; cards < 1 << hand.length; cards++) plays.push(playOf(Deed.exchange, 0, 0, cards));
}

export function commandOf(battle: Battle, play: number): Command {
  const [stand, other, choice] = [standOf(play), otherOf(play), choiceOf(play)];
  const idOf = (kind: number): string => battle.rules.blueprints[kind].id;
  const [hand, to] = [battle.hands[battle.seat], pointOf(stand)];
  const target: Target = other < TILES ? pointOf(other) : 'hero';
  switch (deedOf(play)) {
    case Deed.move:
      return { verb: 'move', to };
    case Deed.attack:
      return stand === battle.actor ? { verb: 'attack', target } : { verb: 'moveAndAttack', to, target };
    case Deed.deploy:
      return { verb: 'deploy', card: idOf(hand.at(choice)), at: pointOf(other), ...(stand !== other && { to }) };
    case Deed.turret:
      return { verb: 'deployTurret', item: idOf(battle.items[battle.seat].at(choice)), at: to };
    case Deed.withdraw:
      return { verb: 'withdraw', at: to };
    case Deed.exchange:
      return { verb: 'exchange', cards: hand.list().flatMap((kind, at) => (choice & (1 << at) ? idOf(kind) : [])) };
    default:
      return { verb: 'wait' };
  }
}
