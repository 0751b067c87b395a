// Finds the table in a CSV file, however the spreadsheet laid it out and saved it.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../../../sim/core/errors.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** Headings are looked for this far down, and this far in. */
const SEARCHED_LINES = 50;
const MAX_COLUMNS = 2000;
const MAX_CELLS = 200_000;

export interface Cell {
  readonly text: string;
  /** `file:line`. */
  readonly place: string;
}

export interface Sheet {
  readonly headings: readonly Cell[];
  /** All as long as the headings. What stands above the headings is left out. */
  readonly rows: readonly (readonly Cell[])[];
  readonly delimiter: string;
}

type Grid = readonly (readonly Cell[])[];

/**
 * The headings are the row, or else the column, with the most cells that `isHeading` knows, under whichever delimiter
 * gives the most. With none known, they are the first of the fullest rows.
 */
export function findSheet(raw: string, source: string, isHeading: (text: string) => boolean): Sheet {
  const text = raw
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/" +(?=[,;\t|]|$)/gm, '"')
    .replace(/^"?sep=."?[,;\t]*$/im, '');
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, ...readGrid(text, source, delimiter) }));
  const candidates = readings.flatMap(({ grid, ...reading }) => {
    const turned = (): Grid => turn(grid);
    const rows = grid.slice(0, SEARCHED_LINES);
    const columns = turn(grid.map((row) => row.slice(0, SEARCHED_LINES)));
    return [
      ...rows.map((cells, index) => ({ ...reading, ...weigh(cells, isHeading), index, lines: () => grid })),
      ...columns
        .map((cells, index) => ({ ...reading, ...weigh(cells, isHeading), index, lines: turned }))
        .filter(({ known }) => known > 1),
    ];
  });
  const [best] = candidates.sort((left, right) => right.known - left.known || right.filled - left.filled);
  const fault = best?.known > 0 ? best.fault : readings[0].fault;
  if (fault !== undefined) throw new InputError(fault);
  if (best === undefined) throw new InputError(`${source}: the file is empty.`);
  const [headings, ...rows] = squared(best.lines().slice(best.index));
  return { headings, rows, delimiter: best.delimiter };
}

function weigh(cells: readonly Cell[], isHeading: (text: string) => boolean): { known: number; filled: number } {
  const texts = cells.map(({ text }) => text).filter((text) => text !== '');
  return { known: new Set(texts.filter(isHeading)).size, filled: texts.length };
}

/** The rows that say something, up to the first fault. */
function readGrid(text: string, source: string, delimiter: string): { grid: Grid; fault?: string } {
  const grid: Cell[][] = [];
  let [line, width] = [1, 0];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record: (record: string[], { lines }) => {
        const texts = record.map((cell) => cell.trim());
        const used = texts.slice(0, texts.findLastIndex((cell) => cell !== '') + 1);
        width = Math.max(width, used.length);
        if (width > MAX_COLUMNS || width * grid.length > MAX_CELLS) {
          throw new InputError(`the sheet is larger than the limit of ${MAX_COLUMNS} columns or ${MAX_CELLS} cells.`);
        }
        const place = `${source}:${line}`;
        if (used.length > 0) grid.push(used.map((cell) => ({ text: cell, place })));
        line = lines + 1;
        return null;
      },
    });
    return { grid };
  } catch (error) {
    if (error instanceof InputError) return { grid, fault: `${source}:${line}: ${error.message}` };
    if (!(error instanceof CsvError)) throw error;
    return { grid, fault: `${source}:${line}: a quotation mark opens a cell here, and none closes it.` };
  }
}

function squared(grid: Grid): Cell[][] {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  return grid.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? { text: '', place: row[0].place }));
}

function turn(grid: Grid): Grid {
  const rows = squared(grid);
  return (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
}
