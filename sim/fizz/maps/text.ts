// Cuts a map file into its header and its rows, however it was typed or saved.
import { InputError } from '../../core/errors.ts';
import type { Finding } from './finding.ts';
import { GLYPHS } from './map.ts';

export const MAX_MAP_BYTES = 64 * 1024;

export const SEPARATOR = '---';
export const LINE_END = /\r\n|\r|\n/;

/** A line that says something, without its comment and the space around it. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export interface MapText {
  readonly header: readonly Line[];
  /** Where the header ends, which is where a missing key is reported. */
  readonly separatorLine: number;
  readonly rows: readonly Line[];
}

/** `parts` is missing when the text has no grid to be found, and so nothing more is worth saying about it. */
export function splitMapText(text: string): { parts?: MapText; errors: Finding[] } {
  // No encoding has fewer bytes than characters, so this never refuses a file that is within the limit on disk.
  if (text.length > MAX_MAP_BYTES) {
    throw new InputError(`the file is larger than the limit of ${MAX_MAP_BYTES / 1024} KB.`);
  }
  const lines = meaningfulLines(text);
  const cut = (end: number, start: number): MapText => ({
    header: lines.slice(0, end),
    separatorLine: lines[end].number,
    rows: lines.slice(start),
  });

  const separator = lines.findIndex((line) => line.text === SEPARATOR);
  if (separator >= 0) return { parts: cut(separator, separator + 1), errors: [] };

  // Finding the grid anyway keeps one forgotten line from being reported as thirteen bad header lines.
  const firstRow = lines.findIndex((line) => [...line.text].every((glyph) => GLYPHS.includes(glyph)));
  if (firstRow >= 0) {
    const message = `no "${SEPARATOR}" line ends the header. Add one above the grid.`;
    return { parts: cut(firstRow, firstRow), errors: [{ rule: '1', line: lines[firstRow].number, message }] };
  }

  const cause = lines.length === 0 ? 'the file is empty' : `the file has no "${SEPARATOR}" line and no grid`;
  const message = `${cause}. Write "key: value" lines, then "${SEPARATOR}", then the rows.`;
  return { errors: [{ rule: '1', line: lines.at(-1)?.number ?? 1, message }] };
}

function meaningfulLines(text: string): Line[] {
  // To `trim`, a byte-order mark is a space.
  return text
    .split(LINE_END)
    .map((line, index) => ({ number: index + 1, text: line.split(';', 1)[0].trim() }))
    .filter((line) => line.text !== '');
}
