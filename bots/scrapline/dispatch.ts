import { Ground } from '../../sim/scrapline/arena.ts';
import { directionFromSide, distance, neighbour, NO_TILE, TILE_COUNT, xOf, yOf } from '../../sim/scrapline/grid.ts';
import { firstStep, prependStep, restOfPath, Verb, type Order } from '../../sim/scrapline/orders.ts';
import type { Board, Rig } from '../../sim/scrapline/state.ts';
import { routeTo, type Route } from './routes.ts';
import { findPath } from './search.ts';

const DETOUR_STEPS = 7;
const STUCK_TICKS = 8;
const RETRY_TICKS = 3;
/** An enemy that has stood for longer is taken to stay. */
const RESTLESS_TICKS = 1;
const ANY_MASS = 3;

/** Collects a tick's orders, and steers rigs so that no two of them meet and none runs into a heavier enemy. */
export class Dispatch {
  orders: Order[] = [];
  /** The loaded rigs that have found no way in this tick. */
  private blocked: Rig[] = [];
  /** By tile: in the tick of its stamp, rigs whose chassis is below its bar keep out. */
  private readonly stamps = new Int32Array(TILE_COUNT).fill(-1);
  private readonly bars = new Uint8Array(TILE_COUNT);
  /** By tile: the last tick in which its rig was sent away. */
  private readonly leftIn = new Int32Array(TILE_COUNT).fill(-1);

  constructor(
    private board: Board,
    private readonly seat: number,
  ) {}

  begin(board: Board): void {
    this.board = board;
    this.orders = [];
    this.blocked = [];
    for (const enemy of board.sides[1 - this.seat].rigs) {
      if (enemy.movedIn < board.tick - RESTLESS_TICKS || enemy.strides === 0) continue;
      for (let direction = 0; direction < 4; direction++) {
        this.bar(neighbour(enemy.tile, direction), enemy.blueprint.chassis + 1);
      }
    }
  }

  give(rig: Rig, verb: Verb, target: number): void {
    this.orders.push({ rig: rig.id, verb, target });
  }

  /** Takes the rig toward `goal` until it is within so many steps. False if it stays. */
  approach(rig: Rig, goal: number, within: number, mayDetour = true): boolean {
    if (rig.strides === 0) return false;
    const route = routeTo(this.board.arena, goal, rig.tile);
    const left = route[rig.tile];
    if (left <= within) return false;
    const path = this.descend(rig, route, goal, rig.tile, Math.min(rig.strides, left - within));
    if (path !== 0) return this.move(rig, path);
    // One that is stuck tries only now and then, which saves most of the searching.
    const stoodTicks = this.board.tick - rig.movedIn;
    const searches = mayDetour && (stoodTicks <= STUCK_TICKS || stoodTicks % RETRY_TICKS === 0);
    if (searches && this.seek(rig, DETOUR_STEPS, (tile) => route[tile] < left)) return true;
    if (rig.cargo > 0) this.blocked.push(rig);
    return false;
  }

  /** Steps aside for a load that it blocks. Loaded rigs get their orders first, and so take the tile before it returns. */
  giveWay(rig: Rig): boolean {
    for (const loaded of this.blocked) if (distance(rig.tile, loaded.tile) === 1) return this.seek(rig, 1, () => true);
    return false;
  }

  /** Takes the rig toward the nearest free tile that will do, if one is within `depth` steps. */
  seek(rig: Rig, depth: number, isGoal: (tile: number) => boolean): boolean {
    const { strides, tile: from } = rig;
    const canEnter = (tile: number): boolean => this.isFree(rig, tile);
    return strides > 0 && this.move(rig, findPath({ seat: this.seat, from, depth, strides, canEnter, isGoal }));
  }

  /** One step that is meant to meet an enemy. False if a friend is in the way. */
  charge(rig: Rig, direction: number): boolean {
    const { ground } = this.board.arena;
    const tile = neighbour(rig.tile, direction);
    if (tile === NO_TILE || ground[tile] !== Ground.Open || this.board.occupants[tile]?.seat === this.seat)
      return false;
    if (this.stamps[tile] === this.board.tick && this.bars[tile] > ANY_MASS) return false;
    return this.move(rig, prependStep(direction, 0));
  }

  private move(rig: Rig, path: number): boolean {
    if (path === 0) return false;
    this.give(rig, Verb.Move, path);
    this.leftIn[rig.tile] = this.board.tick;
    for (let rest = path, tile = rig.tile; rest !== 0; rest = restOfPath(rest)) {
      tile = neighbour(tile, firstStep(rest));
      this.bar(tile, ANY_MASS + 1);
    }
    return true;
  }

  /** Of the steps that lead closer, it takes the straightest. */
  private descend(rig: Rig, route: Route, goal: number, from: number, steps: number): number {
    let best = -1;
    let least = Infinity;
    for (let turn = 0; turn < 4 && steps > 0; turn++) {
      const direction = directionFromSide(this.seat, turn);
      const next = neighbour(from, direction);
      if (next === NO_TILE || route[next] >= route[from] || !this.isFree(rig, next)) continue;
      const across = xOf(next) - xOf(goal);
      const down = yOf(next) - yOf(goal);
      if (across * across + down * down >= least) continue;
      least = across * across + down * down;
      best = direction;
    }
    return best < 0 ? 0 : prependStep(best, this.descend(rig, route, goal, neighbour(from, best), steps - 1));
  }

  private isFree(rig: Rig, tile: number): boolean {
    const { arena, occupants, tick } = this.board;
    if (arena.ground[tile] !== Ground.Open || (occupants[tile] !== null && this.leftIn[tile] !== tick)) return false;
    return this.stamps[tile] !== tick || this.bars[tile] <= rig.blueprint.chassis;
  }

  private bar(tile: number, chassis: number): void {
    if (tile === NO_TILE) return;
    const { tick } = this.board;
    this.bars[tile] = this.stamps[tile] === tick ? Math.max(this.bars[tile], chassis) : chassis;
    this.stamps[tile] = tick;
  }
}
