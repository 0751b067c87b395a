// A tile is its index in reading order, and a set of tiles is a mask with a bit for each.
import type { Point } from '../core/game.ts';

export const COLUMNS = 4;
export const ROWS = 6;
export const TILES = COLUMNS * ROWS;
export const SEATS = 2;
/** The owner of terrain that takes no side. */
export const NEUTRAL = 2;
/** The tiles, and then the two heroes' pads. */
export const PLACES = TILES + SEATS;
export const ALL_TILES = (1 << TILES) - 1;

export const xOf = (tile: number): number => tile & 3;
export const yOf = (tile: number): number => tile >> 2;
export const tileAt = (x: number, y: number): number => y * COLUMNS + x;
export const isOnGrid = (x: number, y: number): boolean => x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
export const padOf = (seat: number): number => TILES + seat;
export const has = (mask: number, tile: number): boolean => (mask & (1 << tile)) !== 0;
export const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** Seat 0 is the bottom, and its pad lies below the last row. */
export function pointOf(place: number): Point {
  return place < TILES ? [xOf(place), yOf(place)] : [1.5, place === padOf(0) ? ROWS : -1];
}

export function tilesOf(mask: number): number[] {
  const tiles: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) tiles.push(firstOf(rest));
  return tiles;
}

const EVERY_TILE = tilesOf(ALL_TILES);
const maskOf = (holds: (tile: number) => boolean): number =>
  EVERY_TILE.reduce((mask, tile) => (holds(tile) ? mask | (1 << tile) : mask), 0);

export function distance(one: number, other: number): number {
  return Math.max(Math.abs(xOf(one) - xOf(other)), Math.abs(yOf(one) - yOf(other)));
}

const WITHIN = Int32Array.from({ length: TILES * ROWS }, (_, at) =>
  maskOf((other) => other !== at % TILES && distance(at % TILES, other) <= Math.floor(at / TILES)),
);

/** The other tiles at no more than this Chebyshev distance. */
export const within = (tile: number, range: number): number => WITHIN[Math.min(range, ROWS - 1) * TILES + tile];

/** By seat, the two rows on which it deploys. */
export const HOME = [maskOf((tile) => yOf(tile) >= ROWS - 2), maskOf((tile) => yOf(tile) < 2)];
export const LANES = maskOf((tile) => xOf(tile) === 1 || xOf(tile) === 2);

const LEFT_EDGE = maskOf((tile) => xOf(tile) === 0);
const RIGHT_EDGE = LEFT_EDGE << (COLUMNS - 1);

/** Where orthogonal steps over `free` tiles lead. The start is among them. */
export function reachable(start: number, steps: number, free: number): number {
  let mask = 1 << start;
  for (let step = 0; step < steps; step++) {
    mask |= (((mask & ~LEFT_EDGE) >> 1) | ((mask & ~RIGHT_EDGE) << 1) | (mask >> COLUMNS) | (mask << COLUMNS)) & free;
  }
  return mask;
}

/** The tiles of a shortest walk, both ends included. There must be one. */
export function pathBetween(from: number, to: number, free: number): number[] {
  let steps = 0;
  while (!has(reachable(from, steps, free), to)) steps++;
  const path = [to];
  while (steps-- > 0) path.unshift(firstOf(reachable(from, steps, free) & reachable(path[0], 1, ALL_TILES)));
  return path;
}

/**
 * For each pair of tiles, a gate in every row or column between them: the tile that the line crosses there, or both
 * tiles where it runs exactly between two. The line is the same from either end, and so is sight.
 */
const GATES = Array.from({ length: TILES * TILES }, (_, pair) => {
  const [from, to] = [Math.floor(pair / TILES), pair % TILES];
  const steps = distance(from, to);
  return Array.from({ length: Math.max(0, steps - 1) }, (_, at) => {
    const isCrossed = (axis: (tile: number) => number, tile: number): boolean =>
      2 * Math.abs((axis(tile) - axis(from)) * steps - (axis(to) - axis(from)) * (at + 1)) <= steps;
    return maskOf((tile) => isCrossed(xOf, tile) && isCrossed(yOf, tile));
  });
});

export function canSee(from: number, to: number, blockers: number): boolean {
  const gates = GATES[from * TILES + to];
  for (let at = 0; at < gates.length; at++) if ((blockers & gates[at]) === gates[at]) return false;
  return true;
}

/** From a tile to a seat's pad, straight along its column. */
export const distanceToPad = (tile: number, seat: number): number => (seat === 0 ? ROWS - yOf(tile) : yOf(tile) + 1);

const APPROACHES = Int32Array.from({ length: SEATS * TILES }, (_, at) => {
  const [seat, tile] = [Math.floor(at / TILES), at % TILES];
  return maskOf((other) => xOf(other) === xOf(tile) && distanceToPad(other, seat) < distanceToPad(tile, seat));
});

/** The tiles between a tile and a seat's edge. */
export const approach = (tile: number, seat: number): number => APPROACHES[seat * TILES + tile];

const WEDGES = Int32Array.from({ length: TILES * TILES }, (_, pair) => {
  const [from, to] = [Math.floor(pair / TILES), pair % TILES];
  const isAcross = Math.abs(xOf(to) - xOf(from)) > Math.abs(yOf(to) - yOf(from));
  const [ahead, aside] = isAcross ? [xOf, yOf] : [yOf, xOf];
  const sign = Math.sign(ahead(to) - ahead(from));
  return maskOf((tile) => sign * (ahead(tile) - ahead(from)) >= Math.max(1, Math.abs(aside(tile) - aside(from))));
});

/** The quarter of the board, diagonals included, that faces `to`. An exact diagonal faces up or down. */
export const wedge = (from: number, to: number): number => WEDGES[from * TILES + to];
