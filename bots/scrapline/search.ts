import { directionFromSide, neighbour, NO_TILE, TILE_COUNT } from '../../sim/scrapline/grid.ts';
import { prependStep } from '../../sim/scrapline/orders.ts';

const queue = new Int16Array(TILE_COUNT);
const depths = new Uint8Array(TILE_COUNT);
const arrivals = new Uint8Array(TILE_COUNT);
const seenIn = new Float64Array(TILE_COUNT);
let searches = 0;

export interface Search {
  readonly seat: number;
  readonly from: number;
  /** The longest path to try. */
  readonly depth: number;
  /** How many of its first steps to give. */
  readonly strides: number;
  canEnter(tile: number, depth: number): boolean;
  isGoal(tile: number): boolean;
}

/** The start of a shortest path to the nearest goal, or 0. Ties fall alike for both sides. */
export function findPath(search: Search): number {
  const { seat, from } = search;
  seenIn[from] = ++searches;
  depths[from] = 0;
  queue[0] = from;
  for (let head = 0, length = 1; head < length && depths[queue[head]] < search.depth; head++) {
    const tile = queue[head];
    for (let turn = 0; turn < 4; turn++) {
      const direction = directionFromSide(seat, turn);
      const next = neighbour(tile, direction);
      if (next === NO_TILE || seenIn[next] === searches || !search.canEnter(next, depths[tile] + 1)) continue;
      seenIn[next] = searches;
      depths[next] = depths[tile] + 1;
      arrivals[next] = direction;
      if (search.isGoal(next)) return pathTo(next, search.strides);
      queue[length++] = next;
    }
  }
  return 0;
}

function pathTo(goal: number, strides: number): number {
  let path = 0;
  for (let tile = goal; depths[tile] > 0; tile = neighbour(tile, arrivals[tile] ^ 2)) {
    if (depths[tile] <= strides) path = prependStep(arrivals[tile], path);
  }
  return path;
}
