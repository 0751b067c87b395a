import { NO_DIRECTION, OUTSIDE, TILE_COUNT, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import { Pickup } from '../../sim/fizz/kinds.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import { CanList } from './can-list.ts';
import { Forecast } from './forecast.ts';
import { isInBlast } from './reach.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, Search, tileOf } from './search.ts';

// A schemer's what-ifs: each imagines one more can, or one moved, and counts the havens left to the rival and to itself.

/** With this many havens a player is in no trouble. */
export const ROOMY = 8;
/** How far it walks to spring a trap. */
const TRAP_STEPS = 18;
/** Beyond this many tiles a rival is no part of its schemes. */
export const SCHEMING_TILES = 7;

const imagined = new CanList();
const forecast = new Forecast();
const search = new Search();

/** The havens that a rival could reach if the cans were these. */
function roomOf(scene: Scene, rival: Chugger, enough: number): number {
  search.start(scene, forecast, rival, 0, 0);
  return search.countHavens(enough);
}

export function roomNow(scene: Scene, cans: CanList, rival: Chugger): number {
  forecast.build(scene, cans);
  return roomOf(scene, rival, ROOMY);
}

function imagineDrop(scene: Scene, cans: CanList, tile: number, placedIn: number): void {
  imagined.copyFrom(cans, OUTSIDE);
  imagined.add(tile, placedIn + scene.rules.knobs.fuseSteps, scene.rules.rangeOf(scene.me), placedIn);
  forecast.build(scene, imagined);
}

export function roomAfterDrop(scene: Scene, cans: CanList, rival: Chugger): number {
  imagineDrop(scene, cans, scene.me.tile, 1);
  return roomOf(scene, rival, ROOMY);
}

/** Runs a search that has been started, for the nearest stop where a can leaves the rival no haven and the bot one. */
export function findTrap(scene: Scene, cans: CanList, rival: Chugger, ways: Search): number {
  for (let stop = ways.next(); stop !== NO_STOP; stop = ways.next()) {
    const steps = ways.enteredIn[stop];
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

/** The direction in which to kick a neighbouring can, so that the bot has a haven and a rival under `room` of them. */
export function findKick(scene: Scene, cans: CanList, rival: Chugger | undefined, room: number): number {
  const { board, past, rules, me, now } = scene;
  let best = NO_DIRECTION;
  for (let direction = 0, least = room; direction < 4 && me.iceCubes > 0; direction++) {
    const tile = neighbour(me.tile, direction);
    if (!board.hasCan(tile) || board.isObstacle(neighbour(tile, direction))) continue;
    const can = board.canAt(tile);
    const isKnown = past.hasCan(tile) || (can.owners & (1 << me.seat)) !== 0;
    const isStuck = past.chuggers.some((one) => scene.isRival(one) && one.tile === neighbour(tile, direction));
    if (!isKnown || isStuck || can.direction !== NO_DIRECTION) continue;

    const burstsIn = can.burstStep - now;
    imagined.copyFrom(cans, tile);
    scene.listSlide(imagined, tile, direction, rules.kickSpeedOf(me) * burstsIn, burstsIn, can.range);
    forecast.build(scene, imagined);
    const left = rival === undefined ? 0 : roomOf(scene, rival, ROOMY);
    if (left >= least) continue;
    search.start(scene, forecast, me, 1, 1);
    if (search.countHavens(1) === 0) continue;
    best = direction;
    least = left;
  }
  return best;
}

/** Whether a can here would destroy a pickup that the rival is nearer to. */
export function deniesPickup({ board, rules, me }: Scene, rival: Chugger): boolean {
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (board.pickupAt(tile) === Pickup.None || tilesApart(rival.tile, tile) >= tilesApart(me.tile, tile)) continue;
    if (isInBlast(board, me.tile, rules.rangeOf(me), tile)) return true;
  }
  return false;
}

/** Shuts, in `real`, each tile from the step in which a rival could have put a can on it. */
export function shutContestedTiles(scene: Scene, real: Forecast): void {
  for (const rival of scene.past.chuggers) {
    if (!scene.isRival(rival) || tilesApart(rival.tile, scene.me.tile) > SCHEMING_TILES) continue;
    if (scene.rules.cansFreeOf(rival) <= 0) continue;
    search.start(scene, real, rival, 0, -scene.traits.reactionSteps);
    let count = 0;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      if (search.enteredIn[stop] > TRAP_STEPS) continue;
      search.expand(stop);
      contested[count++] = stop;
    }
    for (let index = 0; index < count; index++) {
      const [tile, steps] = [tileOf(contested[index]), search.enteredIn[contested[index]] + 1];
      if (real.shutIn[tile] === 0 || steps < real.shutIn[tile]) real.shutIn[tile] = steps;
    }
  }
}
const contested = new Int16Array(4096);
