// A board as its file has it. docs/layerline.md describes each key.
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { isRecord, parseWith } from '../core/schema.ts';

export const BOARD_FORMAT = 'layerline-board';
export const BOARD_VERSION = 1;
export const MAX_BOARD_LENGTH = 64 * 1024;
export const MAX_SHUTTERS = 10;
/** More would make a cell too small for a thumb on a small phone. */
const MAX_COLUMNS = 7;
const MAX_ROWS = 8;

/** Tiles in their notation, by "x,y". */
export type TileMap = Readonly<Record<string, string>>;

/** [x, y, width, height], in cells. */
export type Rectangle = readonly [number, number, number, number];

export interface ShutterData {
  /** Where it lies with face A up. A flip mirrors that across the hinge. */
  readonly footprint: Rectangle;
  /** The edge of that footprint which stays put. */
  readonly hinge: 'n' | 'e' | 's' | 'w';
  /** The relay that must have power for its hinge to be free. */
  readonly relay?: readonly [number, number];
  /** Each face's tiles, by the board's cells on which they lie when it is up. */
  readonly a: TileMap;
  readonly b: TileMap;
}

export interface BoardData {
  readonly format: typeof BOARD_FORMAT;
  readonly version: typeof BOARD_VERSION;
  readonly name: string;
  readonly size: readonly [number, number];
  readonly backplane: TileMap;
  /** From the bottom of the stack to its top. They go by the letters a to j. */
  readonly shutters: readonly ShutterData[];
  /** A or B for each shutter. */
  readonly start: string;
}

const wholeFrom = (min: number, max: number): z.ZodInt => {
  const rule = `it must be a whole number from ${min} to ${max}.`;
  return z.int(rule).min(min, rule).max(max, rule);
};
const place = wholeFrom(0, MAX_ROWS);
const span = wholeFrom(1, MAX_ROWS);
const tileMap = z.record(z.string(), z.string('a tile is text, such as "ne".'));
const shuttersRule = `a board has 2 to ${MAX_SHUTTERS}.`;

const boardSchema: z.ZodType<BoardData> = z.strictObject({
  format: z.literal(BOARD_FORMAT),
  version: z.literal(BOARD_VERSION),
  name: z.string().trim().min(1, 'it is empty.').max(60, 'it can have at most 60 characters.'),
  size: z.tuple([wholeFrom(2, MAX_COLUMNS), wholeFrom(2, MAX_ROWS)]),
  backplane: tileMap,
  shutters: z
    .array(
      z.strictObject({
        footprint: z.tuple([place, place, span, span]),
        hinge: z
          .string()
          .transform((side) => side.trim().toLowerCase())
          .pipe(z.enum(['n', 'e', 's', 'w'])),
        relay: z.tuple([place, place]).optional(),
        a: tileMap,
        b: tileMap,
      }),
    )
    .min(2, shuttersRule)
    .max(MAX_SHUTTERS, shuttersRule),
  start: z.string().transform((faces) => faces.replace(/\s/g, '').toUpperCase()),
});

/** Checks its shape. Whether its parts fit together is for `puzzleOf` to say. */
export function parseBoard(raw: unknown): BoardData {
  if (!isRecord(raw) || raw.format !== BOARD_FORMAT) {
    throw new InputError(`this is not a Layerline board: it has no "format": "${BOARD_FORMAT}".`);
  }
  if (typeof raw.version === 'number' && raw.version !== BOARD_VERSION) {
    throw new InputError(
      `this board has format version ${raw.version}, and this Fizzlab reads version ${BOARD_VERSION}. Update Fizzlab.`,
    );
  }
  return parseWith(boardSchema, raw);
}

/** A line for each key and shutter. */
export function formatBoard({ shutters, start, ...head }: BoardData): string {
  const spaced = (value: unknown): string =>
    JSON.stringify(value, null, 1)
      .replace(/\n */g, ' ')
      .replace(/\[ | ]/g, (end) => end.trim());
  const lines = Object.entries(head).map(([key, value]) => `"${key}": ${spaced(value)}`);
  lines.push(
    `"shutters": [\n${shutters.map((shutter) => `    ${spaced(shutter)}`).join(',\n')}\n  ]`,
    `"start": "${start}"`,
  );
  return `{\n  ${lines.join(',\n  ')}\n}\n`;
}
