// Rules 2 to 4: whether the rows make a grid at all.
import { quote } from '../../core/errors.ts';
import { HEIGHT, WIDTH, type Point } from '../grid.ts';
import { countOf, type Finding } from './finding.ts';
import { GLYPHS } from './map.ts';
import type { Line, MapText } from './text.ts';

export function checkRows(text: MapText): Finding[] {
  return [...checkWidths(text.rows), ...checkHeight(text), ...text.rows.flatMap(checkGlyphs)];
}

function checkWidths(rows: readonly Line[]): Finding[] {
  const widths = rows.map(({ text }) => [...text].length);
  if (widths.every((width) => width === WIDTH)) return [];
  if (widths.every((width) => width === widths[0])) {
    const message = `the grid is ${countOf(widths[0], 'tile')} wide. Make every row ${WIDTH} tiles long.`;
    return [{ rule: '3', line: rows[0].number, message }];
  }
  return widths.flatMap((width, y): Finding[] => {
    if (width === WIDTH) return [];
    const wayOut = `${width < WIDTH ? 'Add' : 'Remove'} ${Math.abs(WIDTH - width)}.`;
    const message = `row ${y} has ${countOf(width, 'tile')} and every row needs ${WIDTH}. ${wayOut}`;
    return [{ rule: '2', line: rows[y].number, message }];
  });
}

function checkHeight({ rows, separatorLine }: MapText): Finding[] {
  if (rows.length === HEIGHT) return [];
  const line = (rows.at(HEIGHT) ?? rows.at(-1))?.number ?? separatorLine;
  const wayOut = `${rows.length < HEIGHT ? 'Add' : 'Remove'} ${Math.abs(HEIGHT - rows.length)}.`;
  return [{ rule: '3', line, message: `the grid has ${countOf(rows.length, 'row')} and needs ${HEIGHT}. ${wayOut}` }];
}

function checkGlyphs({ number: line, text }: Line, y: number): Finding[] {
  const glyphs = [...text];
  const tiles = glyphs.flatMap((glyph, x): Point[] => (GLYPHS.includes(glyph) ? [] : [[x, y]]));
  if (tiles.length === 0) return [];

  const [x] = tiles[0];
  const others = tiles.length > 1 ? ` (the row has ${tiles.length - 1} more)` : '';
  const capital = glyphs[x].toUpperCase();
  const wayOut = GLYPHS.includes(capital)
    ? `Glyphs are case-sensitive: write "${capital}".`
    : `Use one of ${[...GLYPHS].join(' ')}, or start a comment with ";".`;
  const message = `${describeCharacter(glyphs[x])} at (${x},${y}) is not a glyph${others}. ${wayOut}`;
  // A row that overruns the field has no tile there for an editor to draw.
  return [{ rule: '4', line, message, tiles: tiles.filter(([column]) => column < WIDTH && y < HEIGHT) }];
}

/** Beyond ASCII a character may be invisible, or look just like a glyph, so its code point is given. */
function describeCharacter(character: string): string {
  if (/[ -~]/.test(character)) return quote(character);
  const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return /[\p{C}\p{Z}]/u.test(character) ? code : `${quote(character)} (${code})`;
}
