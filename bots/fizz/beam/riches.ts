// What a player owns and what it can hope to find.
import { neighbour } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import { NEVER } from '../forecast.ts';
import { stepsATile } from '../gait.ts';
import type { Scene } from '../scene.ts';
import type { Bearings } from './bearings.ts';
import type { Outlook } from './outlook.ts';
import { SIGHT_STEPS, type Territory } from './territory.ts';
import { WORTH } from './worths.ts';

/** The lure of a find and of a place to dig, against their worth once had. Under 1, or it would never take them. */
const FIND_SHARE = 0.7;
const DIG_SHARE = 0.6;
/** A lure this many steps away counts for half. */
const HALF_LURE_STEPS = 40;
/** What is left of a pickup's lure when a rival can be there first. */
const OUTRUN_SHARE = 0.2;

/** The search takes every cube for Wax, so Wax stands for what a cube is worth on average. */
export function gearOf({ shakers, extraCans, iceCubes, wax }: Chugger): number {
  const ice = iceCubes > 0 ? WORTH.firstIceCube + WORTH.iceCube * (iceCubes - 1) : 0;
  return WORTH.shaker * shakers + WORTH.extraCan * extraCans + ice + (wax > 0 ? WORTH.cube : 0);
}

/** The lure of the pickups and the rubble. */
export function lureOfFinds(
  { scene, forecast }: Outlook,
  bearings: Bearings,
  mine: Territory,
  theirs: readonly Territory[],
): number {
  const { board, rules, me, now } = scene;
  let lure = 0;
  for (const { tile, isRubble, distances } of bearings.finds) {
    const prize = isRubble ? prizeOfRubble(scene) : prizeOf(scene, board.pickupAt(tile));
    const arrival = mine.arrivals[tile];
    if (prize === 0 || (forecast.spellsOf(tile) > 0 && arrival >= forecast.lethalIn(tile, 0))) continue;
    const steps = arrival < NEVER ? arrival : Math.max(SIGHT_STEPS, distances[me.tile] * stepsATile(rules.walkSpeed));
    let share = 1;
    for (const rival of theirs) if (rival.arrivals[tile] < steps) share = OUTRUN_SHARE;
    lure += share * prize * nearness(now - bearings.step + steps);
  }
  return FIND_SHARE * lure;
}

/** The blocks that are broken or about to be, and the lure of the best place to dig next. */
export function worthOfDigging({ scene, forecast }: Outlook, bearings: Bearings, mine: Territory): number {
  const { board, rules, me, now } = scene;
  const { blocks, blockWorths } = bearings;
  if (blocks.length === 0) return 0;
  let done = 0;
  for (const block of blocks) {
    if (!board.isWall(block) || forecast.willBreak(block)) done += blockWorths[block];
  }

  let best = 0;
  const range = rules.rangeOf(me);
  for (let index = 0; index < mine.havenCount && range > 0; index++) {
    const origin = mine.havens[index];
    let dug = 0;
    for (let direction = 0; direction < 4; direction++) {
      let tile = neighbour(origin, direction);
      for (let length = 1; length < range && !board.isWall(tile); length++) tile = neighbour(tile, direction);
      if (board.terrainAt(tile) === Terrain.Block && !forecast.willBreak(tile)) dug += blockWorths[tile];
    }
    if (dug > best) best = Math.max(best, dug * nearness(now - bearings.step + mine.rests[origin]));
  }
  return done + DIG_SHARE * best;
}

function prizeOf({ me, rules: { knobs } }: Scene, pickup: number): number {
  switch (pickup) {
    case Pickup.Shaker:
      return me.shakers < knobs.shakerCap ? WORTH.shaker : 0;
    case Pickup.ExtraCan:
      return me.extraCans < knobs.extraCanCap ? WORTH.extraCan : 0;
    case Pickup.IceCube:
      if (me.iceCubes >= knobs.iceCubeCap) return 0;
      return me.iceCubes === 0 ? WORTH.firstIceCube : WORTH.iceCube;
    case Pickup.Cube:
      return me.wax > 0 ? 0 : WORTH.cube;
    default:
      return 0;
  }
}

function prizeOfRubble(scene: Scene): number {
  const { dropWeights } = scene.rules;
  let prizes = 0;
  let total = 0;
  for (let pickup = 0; pickup < dropWeights.length; pickup++) {
    prizes += dropWeights[pickup] * prizeOf(scene, pickup);
    total += dropWeights[pickup];
  }
  return prizes / total;
}

/** Steps count from the start of the search, so that dawdling costs. */
function nearness(steps: number): number {
  return HALF_LURE_STEPS / (HALF_LURE_STEPS + steps);
}
