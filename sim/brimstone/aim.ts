// What an attack can reach and what it would do. The rules, the bots and a player's preview all ask here.
import type { Battle } from './battle.ts';
import { DIE_SIDES } from './dice.ts';
import { approach, canSee, distanceToPad, firstOf, has, LANES, padOf, TILES, wedge, within } from './grid.ts';
import { Stat, When } from './rules.ts';
import { statAt } from './stats.ts';

/** The places, the enemy's pad among them, that the piece on `tile` can attack from `stand`. */
export function targetsFrom(battle: Battle, tile: number, stand: number): number {
  const seat = battle.owner[tile];
  const range = statAt(battle, tile, Stat.range, stand);
  const others = battle.occupied & ~(1 << tile);
  const blockers = battle.blueprintAt(tile).isMelee ? 0 : others;
  let targets = 0;
  for (let rest = within(stand, range) & others & ~battle.tilesHeldBy(seat); rest !== 0; rest &= rest - 1) {
    const target = firstOf(rest);
    if (battle.hp[target] > 0 && canSee(stand, target, blockers)) targets |= 1 << target;
  }
  const isInLane = has(LANES, stand) && distanceToPad(stand, 1 - seat) <= range;
  return isInLane && (approach(stand, 1 - seat) & blockers) === 0 ? targets | (1 << padOf(1 - seat)) : targets;
}

/** The tiles that a cone sweeps. It passes over units, and terrain shelters what is behind it. */
export function coneTiles(battle: Battle, tile: number, stand: number, target: number): number {
  const tiles = wedge(stand, target) & within(stand, statAt(battle, tile, Stat.range, stand));
  if (battle.blueprintAt(tile).isMelee) return tiles;
  let open = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    if (canSee(stand, firstOf(rest), battle.terrain)) open |= rest & -rest;
  }
  return open;
}

/** The strikes of one attack, in order. All are settled before the first die, so a preview is exact. */
export class Strikes {
  length = 0;
  readonly places = new Int32Array(TILES);
  /** The least d20 that hits. */
  readonly needs = new Int32Array(TILES);
  readonly damage = new Int32Array(TILES);
  /** Whether a miss ends the attack. */
  isChain = false;

  /** For the piece on `tile`, which first moves to `stand`. */
  plan(battle: Battle, tile: number, stand: number, target: number): this {
    const { shape, jumps, falloff } = battle.blueprintAt(tile);
    this.length = 0;
    this.isChain = shape === 'chain';
    this.add(battle, tile, stand, target, 0);
    if (target >= TILES || shape === 'single') return this;

    const seat = battle.owner[tile];
    let left = battle.fightersOf(1 - seat) & ~(1 << target);
    if (shape === 'cone') {
      left &= coneTiles(battle, tile, stand, target);
      for (; left !== 0; left &= left - 1) this.add(battle, tile, stand, firstOf(left), 0);
      return this;
    }
    for (let jump = 1, last = target; jump <= jumps && (left & within(last, 1)) !== 0; jump++) {
      last = weakestOf(battle, left & within(last, 1), seat);
      left &= ~(1 << last);
      this.add(battle, tile, stand, last, jump * falloff);
    }
    return this;
  }

  /** That a strike lands, the jumps before it included. */
  chanceOf(strike: number): number {
    const own = (DIE_SIDES + 1 - this.needs[strike]) / DIE_SIDES;
    return this.isChain && strike > 0 ? own * this.chanceOf(strike - 1) : own;
  }

  private add(battle: Battle, tile: number, stand: number, place: number, lost: number): void {
    const isFighter = place < TILES && !has(battle.terrain, place);
    const situation = situationOf(battle, tile, stand, place, isFighter);
    const dodge = isFighter ? statAt(battle, place, Stat.dodge) : 0;
    const armour = isFighter ? statAt(battle, place, Stat.armour) : 0;
    const needs = battle.rules.knobs.hitNeeds + dodge - statAt(battle, tile, Stat.aim, stand, situation);
    this.places[this.length] = place;
    this.needs[this.length] = place < TILES && !isFighter ? 1 : Math.max(2, Math.min(DIE_SIDES, needs));
    this.damage[this.length++] = Math.max(1, statAt(battle, tile, Stat.damage, stand, situation) - lost - armour);
  }
}

function situationOf(battle: Battle, tile: number, stand: number, place: number, isFighter: boolean): number {
  let situation = When.always | (stand === tile ? When.still : When.moved);
  if (2 * battle.hp[tile] <= battle.maxHpAt(tile)) situation |= When.wounded;
  if (!isFighter) return situation | When.siege;
  if (battle.hp[place] < battle.maxHpAt(place)) situation |= When.finishing;
  const allies = battle.fightersOf(battle.owner[tile]) & ~(1 << tile);
  return (allies & within(place, 1)) === 0 ? situation : situation | When.flanking;
}

/** A tie goes to the first in reading order as the attacker's side sees the board, so that no seat is favoured. */
function weakestOf(battle: Battle, tiles: number, seat: number): number {
  let weakest = firstOf(tiles);
  for (let rest = tiles; rest !== 0; rest &= rest - 1) {
    if (battle.hp[firstOf(rest)] < battle.hp[weakest] + seat) weakest = firstOf(rest);
  }
  return weakest;
}
