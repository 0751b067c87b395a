// The 11×13 field. A tile is its index in reading order; positions are in units, with tile centres on whole tiles.
import type { Point } from '../core/game.ts';

export const WIDTH = 11;
export const HEIGHT = 13;
export const TILE_COUNT = WIDTH * HEIGHT;
/** The tile beyond every edge. It is solid, so a scenario with an open border needs no other check. */
export const OUTSIDE = TILE_COUNT;

/** With this many units to a tile, every default speed is a whole number of units a step. */
export const TILE_UNITS = 1500;
export const STEPS_PER_SECOND = 15;

export type { Point };

/** Opposite directions differ in their lowest bit. */
export const Direction = { Up: 0, Down: 1, Left: 2, Right: 3 } as const;
export const DIRECTION_NAMES = ['up', 'down', 'left', 'right'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];
export const NO_DIRECTION = -1;

export const DELTA_X = Int8Array.of(0, 0, -1, 1);
export const DELTA_Y = Int8Array.of(-1, 1, 0, 0);

export function tileAt(x: number, y: number): number {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? y * WIDTH + x : OUTSIDE;
}

const COLUMNS = Uint8Array.from({ length: TILE_COUNT + 1 }, (_, tile) => tile % WIDTH);
const ROWS = Uint8Array.from({ length: TILE_COUNT + 1 }, (_, tile) => Math.floor(tile / WIDTH));
const NEIGHBOURS = Uint8Array.from({ length: (TILE_COUNT + 1) * 4 }, (_, index) => {
  const [tile, direction] = [index >> 2, index & 3];
  return tile === OUTSIDE ? OUTSIDE : tileAt(COLUMNS[tile] + DELTA_X[direction], ROWS[tile] + DELTA_Y[direction]);
});

export function columnOf(tile: number): number {
  return COLUMNS[tile];
}

export function rowOf(tile: number): number {
  return ROWS[tile];
}

export function pointOf(tile: number): Point {
  return [COLUMNS[tile], ROWS[tile]];
}

export function neighbour(tile: number, direction: number): number {
  return NEIGHBOURS[tile * 4 + direction];
}

/** Manhattan distance, in tiles. */
export function tilesApart(from: number, to: number): number {
  return Math.abs(COLUMNS[from] - COLUMNS[to]) + Math.abs(ROWS[from] - ROWS[to]);
}

/** As messages write a tile: "(3,1)". */
export function formatTile(tile: number): string {
  return `(${COLUMNS[tile]},${ROWS[tile]})`;
}
