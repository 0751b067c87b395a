// A schemer's what-ifs: each imagines one more can, or one moved, and counts the havens left to the rival and to itself.
import { NO_DIRECTION, OUTSIDE, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import { Pickup } from '../../sim/fizz/kinds.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import { CanList } from './can-list.ts';
import { Forecast } from './forecast.ts';
import { isInBlast } from './reach.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, Search, tileOf } from './search.ts';

/** With this many havens a player is in no trouble. */
const ROOMY = 8;
/** With this few, one more can may finish them. */
const CRAMPED = 2;
/** How far ahead a trap is laid or feared. */
const TRAP_STEPS = 18;
/** Beyond this many tiles a rival is no part of its schemes. */
const SCHEMING_TILES = 7;

const imagined = new CanList();
const forecast = new Forecast();
const search = new Search();

export interface Prey {
  readonly rival: Chugger;
  /** The havens that they can reach as things stand. */
  readonly room: number;
}

/** Undefined for a rival who is far away or doomed already. */
export function sizeUp(scene: Scene, cans: CanList, rival: Chugger): Prey | undefined {
  if (tilesApart(rival.tile, scene.me.tile) > SCHEMING_TILES) return undefined;
  forecast.build(scene, cans);
  const room = roomOf(scene, rival, ROOMY);
  return room === 0 ? undefined : { rival, room };
}

/** What a can on the bot's own tile would do to the prey. */
export function judgeDrop(scene: Scene, cans: CanList, { rival, room }: Prey): 'none' | 'some' | 'fatal' {
  const { me, rules } = scene;
  imagineDrop(scene, cans, me.tile, 1);
  const left = roomOf(scene, rival, ROOMY);
  if (left === 0) return 'fatal';
  if (left < room && left <= CRAMPED) return 'some';
  const hasSpareCan = rules.cansFreeOf(me) > 1 || me.cansOut === 0;
  return hasSpareCan && (left < room || deniesPickup(scene, rival)) ? 'some' : 'none';
}

/** Runs a search that has been started, for the nearest stop where a can leaves the prey no haven and the bot one. */
export function findTrap(scene: Scene, cans: CanList, { rival }: Prey, ways: Search): number {
  for (let stop = ways.next(); stop !== NO_STOP; stop = ways.next()) {
    const steps = ways.enteredIn(stop);
    if (steps > TRAP_STEPS) continue;
    ways.expand(stop);
    if (steps === 0 || tilesApart(tileOf(stop), rival.tile) > scene.rules.rangeOf(scene.me) + 2) continue;
    imagineDrop(scene, cans, tileOf(stop), steps + 1);
    if (roomOf(scene, rival, 1) > 0) continue;
    search.startAt(scene, forecast, scene.me, 1, tileOf(stop), steps);
    if (search.countHavens(1) > 0) return stop;
  }
  return NO_STOP;
}

/** The direction of the safe kick that cramps the prey most, or `NO_DIRECTION`. */
export function findKickAt(scene: Scene, cans: CanList, { rival, room }: Prey): number {
  let best = NO_DIRECTION;
  let least = Math.min(room, CRAMPED + 1);
  for (let direction = 0; direction < 4; direction++) {
    if (!imagineKick(scene, cans, direction)) continue;
    const left = roomOf(scene, rival, ROOMY);
    if (left >= least || !survivesKick(scene)) continue;
    best = direction;
    least = left;
  }
  return best;
}

/** The direction of a kick that frees a trapped bot, or `NO_DIRECTION`. */
export function findKickOut(scene: Scene, cans: CanList): number {
  for (let direction = 0; direction < 4; direction++) {
    if (imagineKick(scene, cans, direction) && survivesKick(scene)) return direction;
  }
  return NO_DIRECTION;
}

/** Shuts each tile of a forecast from the step in which a rival could have put a can on it. */
export function shutContestedTiles(scene: Scene, real: Forecast): void {
  // The rivals' searches read `real`, so it changes only once they are done.
  const contested: { tile: number; steps: number }[] = [];
  for (const rival of scene.past.chuggers) {
    const isThreat = scene.isRival(rival) && scene.rules.cansFreeOf(rival) > 0;
    if (!isThreat || tilesApart(rival.tile, scene.me.tile) > SCHEMING_TILES) continue;
    search.start(scene, real, rival, 0, -scene.traits.reactionSteps);
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      const steps = search.enteredIn(stop);
      if (steps > TRAP_STEPS) continue;
      search.expand(stop);
      contested.push({ tile: tileOf(stop), steps: steps + 1 });
    }
  }
  for (const { tile, steps } of contested) real.shut(tile, steps);
}

function roomOf(scene: Scene, rival: Chugger, enough: number): number {
  search.start(scene, forecast, rival, 0);
  return search.countHavens(enough);
}

function survivesKick(scene: Scene): boolean {
  search.start(scene, forecast, scene.me, 1, 1);
  return search.countHavens(1) > 0;
}

function imagineDrop(scene: Scene, cans: CanList, tile: number, placedIn: number): void {
  imagined.copyFrom(cans, OUTSIDE);
  imagined.add(tile, placedIn + scene.rules.knobs.fuseSteps, scene.rules.rangeOf(scene.me), placedIn);
  forecast.build(scene, imagined);
}

/** False if the bot knows of no can there that a kick would move. */
function imagineKick(scene: Scene, cans: CanList, direction: number): boolean {
  const { board, past, rules, me, now } = scene;
  const tile = neighbour(me.tile, direction);
  const beyond = neighbour(tile, direction);
  if (me.iceCubes === 0 || !board.hasCan(tile) || board.isObstacle(beyond) || scene.isOccupied(beyond)) return false;
  const can = board.canAt(tile);
  const isKnown = past.hasCan(tile) || (can.owners & (1 << me.seat)) !== 0;
  if (!isKnown || can.direction !== NO_DIRECTION) return false;

  const burstsIn = can.burstStep - now;
  imagined.copyFrom(cans, tile);
  scene.listSlide(imagined, tile, direction, rules.kickSpeedOf(me) * burstsIn, burstsIn, can.range);
  forecast.build(scene, imagined);
  return true;
}

/** Whether a can here would destroy a pickup that the rival is nearer to. */
function deniesPickup({ board, rules, me }: Scene, rival: Chugger): boolean {
  return rules.blockTiles.some(
    (tile) =>
      board.pickupAt(tile) !== Pickup.None &&
      tilesApart(rival.tile, tile) < tilesApart(me.tile, tile) &&
      isInBlast(board, me.tile, rules.rangeOf(me), tile),
  );
}
