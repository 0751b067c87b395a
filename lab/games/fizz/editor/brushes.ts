import { columnOf, rowOf, tileAt } from '../../../../sim/fizz/grid.ts';
import { GLYPHS } from '../../../../sim/fizz/maps/map.ts';

/** By glyph, in the palette's order. */
export const BRUSHES = new Map([
  ['.', 'Floor'],
  ['#', 'Solid'],
  ['1', 'Block 1'],
  ['2', 'Block 2'],
  ['3', 'Block 3'],
  ['4', 'Block 4'],
  ['S', 'Spawn'],
  ['H', 'Hazard'],
  ['%', 'Solid, look 1'],
  ['@', 'Solid, look 2'],
  ['&', 'Solid, look 3'],
]);

/** A glyph's key is the glyph itself, in either case. */
export function glyphOfKey(key: string): string | undefined {
  const glyph = key.toUpperCase();
  return glyph.length === 1 && GLYPHS.includes(glyph) ? glyph : undefined;
}

/** The tiles after `from`, up to `to`. A quick drag skips tiles, and its stroke should have no gaps. */
export function tilesBetween(from: number, to: number): number[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const count = Math.max(Math.abs(across), Math.abs(down));
  const along = (start: number, length: number, index: number): number =>
    start + Math.round((length * (index + 1)) / count);
  return Array.from({ length: count }, (_, index) =>
    tileAt(along(columnOf(from), across, index), along(rowOf(from), down, index)),
  );
}
