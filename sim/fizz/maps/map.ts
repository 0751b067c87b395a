import { HEIGHT, WIDTH } from '../grid.ts';

/** A map as a match needs it: plain JSON, which a replay holds whole. */
export interface FizzMap {
  readonly name: string;
  /** Null in a scenario. */
  readonly pack: string | null;
  /** Nothing, Shaker, Extra Can, Ice Cube, Surprise Cube. */
  readonly dropWeights: readonly number[];
  /** 13 rows of 11 glyphs. */
  readonly grid: readonly string[];
}

/** What an arena pack decides for the rules. */
export interface Pack {
  readonly id: string;
  readonly title: string;
  /** How many looks a solid has: `%`, `@` and `&` pin the first, second and third. */
  readonly solidVariants: number;
  /** A hazard is lethal in the last `activeSteps` of every period. */
  readonly hazard: { readonly periodSteps: number; readonly activeSteps: number };
}

export const MAX_DROP_WEIGHT = 1_000_000;

export const SOLID_GLYPHS = '#%@&';
export const BLOCK_GLYPHS = '1234';
export const FLOOR_GLYPH = '.';
export const SPAWN_GLYPH = 'S';
export const HAZARD_GLYPH = 'H';
export const GLYPHS = SOLID_GLYPHS + BLOCK_GLYPHS + FLOOR_GLYPH + SPAWN_GLYPH + HAZARD_GLYPH;

/** Cuts a value for each tile into rows. */
export function rowsOf<T>(tiles: readonly T[]): T[][] {
  return Array.from({ length: HEIGHT }, (_, y) => tiles.slice(y * WIDTH, (y + 1) * WIDTH));
}

export function gridOf(glyphs: readonly string[]): string[] {
  return rowsOf(glyphs).map((row) => row.join(''));
}

/** The tiles that hold one of `glyphs`, in reading order. */
export function tilesWith(grid: readonly string[], glyphs: string): number[] {
  return [...grid.join('')].flatMap((glyph, tile) => (glyphs.includes(glyph) ? [tile] : []));
}
