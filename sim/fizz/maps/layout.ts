// A well-formed grid, and the questions that the rules ask of it.
import { columnOf, Direction, HEIGHT, neighbour, OUTSIDE, pointOf, rowOf, TILE_COUNT, WIDTH } from '../grid.ts';
import type { Finding, Rule } from './finding.ts';
import { BLOCK_GLYPHS, SOLID_GLYPHS } from './map.ts';
import type { Line } from './text.ts';

export const TILES: readonly number[] = Array.from({ length: TILE_COUNT }, (_, tile) => tile);

export function isInterior(tile: number): boolean {
  const [x, y] = [columnOf(tile), rowOf(tile)];
  return x > 0 && x < WIDTH - 1 && y > 0 && y < HEIGHT - 1;
}

export function neighboursOf(tile: number): number[] {
  return Object.values(Direction)
    .map((direction) => neighbour(tile, direction))
    .filter((next) => next !== OUTSIDE);
}

/** `start` and every tile joined to it by tiles that `canEnter`, in reading order. */
export function regionOf(start: number, canEnter: (tile: number) => boolean): number[] {
  const reached = new Set([start]);
  for (const tile of reached) {
    for (const next of neighboursOf(tile)) if (canEnter(next)) reached.add(next);
  }
  return TILES.filter((tile) => reached.has(tile));
}

export class Layout {
  private readonly glyphs: string;

  constructor(private readonly rows: readonly Line[]) {
    this.glyphs = rows.map(({ text }) => text).join('');
  }

  glyphAt(tile: number): string {
    return tile === OUTSIDE ? SOLID_GLYPHS[0] : this.glyphs[tile];
  }

  tilesWith(glyphs: string): number[] {
    return TILES.filter((tile) => glyphs.includes(this.glyphAt(tile)));
  }

  isSolid(tile: number): boolean {
    return SOLID_GLYPHS.includes(this.glyphAt(tile));
  }

  /** Floor, a spawn or a hazard. */
  isWalkable(tile: number): boolean {
    return !this.isSolid(tile) && !BLOCK_GLYPHS.includes(this.glyphAt(tile));
  }

  /** A finding on the line of the first of `tiles` or, when it is about the whole grid, on the grid's first line. */
  finding(rule: Rule, message: string, tiles: readonly number[] = []): Finding {
    if (tiles.length === 0) return { rule, line: this.rows[0].number, message };
    return { rule, line: this.rows[rowOf(tiles[0])].number, message, tiles: tiles.map(pointOf) };
  }
}
