// Routes follow from the terrain alone, so both bots of a match share them and neither learns anything by it.
import { Ground, type Arena } from '../../sim/scrapline/arena.ts';
import { distanceToSquare, neighbour, NO_TILE, squareTiles, TILE_COUNT } from '../../sim/scrapline/grid.ts';

/** By tile: the steps from there to a goal, were no rig in the way. */
export type Route = Uint8Array;

export const UNREACHABLE = 255;

/** A flood from one goal, which goes only as far as it has been needed. */
class Flood {
  readonly route: Route = new Uint8Array(TILE_COUNT);
  readonly queue = new Int16Array(TILE_COUNT);
  head = 0;
  /** 0 before it has begun. */
  length = 0;
}

const floods = Array.from({ length: TILE_COUNT }, () => new Flood());
/** Four for each tile: its open neighbours, and itself in place of any other. */
const links = new Int16Array(4 * TILE_COUNT);
let mapped: Arena | undefined;

/**
 * To a tile, which may be solid. Any tile of an HQ stands for all four. With `from`, it is sure only of that tile and of
 * all that are nearer, and may call the others unreachable. Valid until it is asked about another arena.
 */
export function routeTo(arena: Arena, goal: number, from = NO_TILE): Route {
  if (mapped !== arena) link(arena);
  const flood = floods[goal];
  if (flood.length === 0) begin(flood, arena, goal);
  if (flood.head < flood.length && (from === NO_TILE || flood.route[from] === UNREACHABLE)) spread(flood, from);
  return flood.route;
}

/** A whole route's steps from any tile. A solid one is left by its best neighbour. */
export function stepsFrom(route: Route, tile: number): number {
  if (route[tile] !== UNREACHABLE) return route[tile];
  let least = UNREACHABLE - 1;
  for (let at = 4 * tile; at < 4 * tile + 4; at++) least = Math.min(least, route[links[at]]);
  return least + 1;
}

function link(arena: Arena): void {
  mapped = arena;
  for (const flood of floods) flood.head = flood.length = 0;
  for (let at = 0; at < links.length; at++) {
    const next = neighbour(at >> 2, at & 3);
    links[at] = next !== NO_TILE && arena.ground[next] === Ground.Open ? next : at >> 2;
  }
}

function begin(flood: Flood, { hqs }: Arena, goal: number): void {
  const hq = hqs.find((corner) => distanceToSquare(goal, corner) === 0);
  flood.route.fill(UNREACHABLE);
  for (const tile of hq === undefined ? [goal] : squareTiles(hq)) {
    flood.route[tile] = 0;
    flood.queue[flood.length++] = tile;
  }
}

function spread(flood: Flood, until: number): void {
  const { route, queue } = flood;
  const neighbours = links;
  let { head, length } = flood;
  for (; head < length && (until === NO_TILE || route[until] === UNREACHABLE); head++) {
    const tile = queue[head];
    const steps = route[tile] + 1;
    for (let at = 4 * tile; at < 4 * tile + 4; at++) {
      const next = neighbours[at];
      if (route[next] !== UNREACHABLE) continue;
      route[next] = steps;
      queue[length++] = next;
    }
  }
  flood.head = head;
  flood.length = length;
}
