// A tile is a number, counted in reading order. Every distance is in steps along the axes.
import type { Point } from '../core/game.ts';

export const SIZE = 24;
export const TILE_COUNT = SIZE * SIZE;
export const NO_TILE = -1;
export const SEATS = 2;
/** For watching. The rules only count ticks. */
export const TICKS_PER_SECOND = 3;

/** By direction. Opposite directions lie two apart. */
export const DIRECTION_LETTERS = 'nesw';
const OFFSETS: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const NEIGHBOURS = Int16Array.from({ length: 4 * TILE_COUNT }, (_, at) =>
  tileAt(xOf(at >> 2) + OFFSETS[at & 3][0], yOf(at >> 2) + OFFSETS[at & 3][1]),
);

/** `NO_TILE` off the board. */
export function tileAt(x: number, y: number): number {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE ? y * SIZE + x : NO_TILE;
}

export function xOf(tile: number): number {
  return tile - 24 * yOf(tile);
}

/** A division by 24 that is exact for every tile, and the quickest way to it. */
export function yOf(tile: number): number {
  return (tile * 2731) >> 16;
}

export function pointOf(tile: number): Point {
  return [xOf(tile), yOf(tile)];
}

/** `NO_TILE` off the board. */
export function neighbour(tile: number, direction: number): number {
  return NEIGHBOURS[4 * tile + direction];
}

/** Where a half turn of the board takes a tile. */
export function mirror(tile: number): number {
  return TILE_COUNT - 1 - tile;
}

/** A tile as seat 0 would have it. Settling ties by it keeps the two sides alike. */
export function fromSide(seat: number, tile: number): number {
  return seat === 0 ? tile : mirror(tile);
}

/** The same for a direction. */
export function directionFromSide(seat: number, direction: number): number {
  return direction ^ (2 * seat);
}

export function distance(from: number, to: number): number {
  return Math.abs(xOf(from) - xOf(to)) + Math.abs(yOf(from) - yOf(to));
}

/** To the nearest tile of the 2×2 square whose top left tile is `corner`. */
export function distanceToSquare(from: number, corner: number): number {
  const across = xOf(from) - xOf(corner);
  const down = yOf(from) - yOf(corner);
  return (across > 0 ? across - 1 : -across) + (down > 0 ? down - 1 : -down);
}

export function squareTiles(corner: number): number[] {
  return [corner, corner + 1, corner + SIZE, corner + SIZE + 1];
}

export function formatTile(tile: number): string {
  return `${xOf(tile)},${yOf(tile)}`;
}
