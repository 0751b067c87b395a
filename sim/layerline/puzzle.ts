// A board made ready to play. A cell is a number, counted in reading order.
import { InputError, quote, within } from '../core/errors.ts';
import type { Point } from '../core/game.ts';
import type { BoardData, Rectangle, ShutterData, TileMap } from './board.ts';
import { isFixture, parseTile, PORT_LETTERS, PORT_STEPS, type Tile, type TileKind } from './tiles.ts';

export const SHUTTER_LETTERS = 'abcdefghij';
export const FACE_LETTERS = 'AB';

export interface Face {
  readonly footprint: Rectangle;
  readonly cells: readonly number[];
  /** The two cells on which its hinge tab lies. */
  readonly tabCells: readonly number[];
  readonly tiles: ReadonlyMap<number, Tile>;
}

export interface Shutter {
  /** A, then B. */
  readonly faces: readonly Face[];
  /** The port toward which face A swings. */
  readonly hinge: number;
  /** A corner of cells, on the hinge. */
  readonly tab: Point;
  /** The cell of the relay that frees it. */
  readonly relay: number | null;
}

export interface Puzzle {
  readonly data: BoardData;
  readonly columns: number;
  readonly rows: number;
  readonly backplane: ReadonlyMap<number, Tile>;
  readonly sources: readonly number[];
  readonly terminals: readonly number[];
  /** From the bottom of the stack to its top. */
  readonly shutters: readonly Shutter[];
  /** A bit for each shutter, set where face B is up. */
  readonly start: number;
}

const known = new WeakMap<BoardData, Puzzle>();

/** Throws an input error that names the place, if the board's parts do not fit together. */
export function puzzleOf(data: BoardData): Puzzle {
  const puzzle = known.get(data) ?? assemble(data);
  known.set(data, puzzle);
  return puzzle;
}

export function pointOf({ columns }: Pick<Puzzle, 'columns'>, cell: number): Point {
  return [cell % columns, Math.floor(cell / columns)];
}

export const faceUp = (faces: number, shutter: number): number => (faces >> shutter) & 1;

export const countBits = (bits: number): number => bits.toString(2).replaceAll('0', '').length;

export function formatFaces({ shutters }: Puzzle, faces: number): string {
  return shutters.map((_, shutter) => FACE_LETTERS[faceUp(faces, shutter)]).join('');
}

export function parseFaces(text: string): number {
  return [...text].reduce((faces, letter, shutter) => faces | (FACE_LETTERS.indexOf(letter) << shutter), 0);
}

function assemble(data: BoardData): Puzzle {
  const [columns, rows] = data.size;
  const everywhere = cellsOf([0, 0, columns, rows], columns);
  const backplane = readTiles('backplane', data.backplane, columns, everywhere, 'the board');
  const shutters = data.shutters.map((shutter, at) => readShutter(`shutters[${at}]`, shutter, data.size, backplane));
  shutters.forEach(({ tab }, at) => {
    const twin = shutters.findIndex((other) => other.tab.join() === tab.join());
    if (twin < at)
      throw new InputError(`shutters[${at}]: its hinge tab is on that of shutters[${twin}], at (${tab.join()}).`);
  });
  if (!new RegExp(`^[AB]{${shutters.length}}$`).test(data.start)) {
    throw new InputError(
      `start: it must have an A or a B for each of the ${shutters.length} shutters, not ${quote(data.start)}.`,
    );
  }

  const cellsWith = (wanted: TileKind): number[] => {
    const cells = everywhere.filter((cell) => backplane.get(cell)?.kind === wanted);
    if (cells.length === 0)
      throw new InputError(`backplane: it has no ${wanted}. Add one, as in "0,0": "${wanted} s".`);
    return cells;
  };
  const [sources, terminals] = [cellsWith('source'), cellsWith('terminal')];
  return { data, columns, rows, backplane, sources, terminals, shutters, start: parseFaces(data.start) };
}

export function cellsOf([x, y, width, height]: Rectangle, columns: number): number[] {
  return Array.from({ length: width * height }, (_, at) => (y + Math.floor(at / width)) * columns + x + (at % width));
}

function readTiles(
  place: string,
  map: TileMap,
  columns: number,
  cells: readonly number[],
  holder: string,
): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  for (const [key, text] of Object.entries(map)) {
    within(`${place}[${quote(key)}]`, () => {
      const [x, y] = (/^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(key) ?? []).slice(1).map(Number);
      if (x === undefined) throw new InputError('a cell is written "x,y", counted from "0,0" at the top left.');
      if (x >= columns || !cells.includes(y * columns + x)) throw new InputError(`this cell is not on ${holder}.`);
      if (tiles.has(y * columns + x)) throw new InputError('this cell is given twice.');
      tiles.set(y * columns + x, parseTile(text));
    });
  }
  return tiles;
}

/** Where a shutter lies with each face up, and where its tab is. */
export function geometryOf({ footprint, hinge }: Pick<ShutterData, 'footprint' | 'hinge'>): {
  footprints: Rectangle[];
  tab: Point;
} {
  const [x, y, width, height] = footprint;
  const [across, down] = PORT_STEPS[PORT_LETTERS.indexOf(hinge)];
  const along = (start: number, length: number, step: number): number =>
    start + (step === 0 ? length >> 1 : step > 0 ? length : 0);
  return {
    footprints: [footprint, [x + across * width, y + down * height, width, height]],
    tab: [along(x, width, across), along(y, height, down)],
  };
}

function readShutter(
  place: string,
  data: ShutterData,
  [columns, rows]: BoardData['size'],
  backplane: ReadonlyMap<number, Tile>,
): Shutter {
  const { footprints, tab } = geometryOf(data);
  const hinge = PORT_LETTERS.indexOf(data.hinge);
  if (data.footprint[hinge % 2 === 0 ? 2 : 3] < 2) {
    throw new InputError(`${place}.hinge: a hinge is at least two cells long, so that its tab lies between two.`);
  }
  const aroundTab = cellsOf([tab[0] - 1, tab[1] - 1, 2, 2], columns);
  const faces = footprints.map((footprint, face): Face => {
    const [x, y, width, height] = footprint;
    const name = `face ${FACE_LETTERS[face]}`;
    if (x < 0 || y < 0 || x + width > columns || y + height > rows) {
      throw new InputError(`${place}: with ${name} up it lies off the board. Move it, or hinge it on another side.`);
    }
    const cells = cellsOf(footprint, columns);
    const hidden = cells.find((cell) => backplane.has(cell));
    if (hidden !== undefined) {
      throw new InputError(
        `${place}: with ${name} up it hides the backplane's tile at (${pointOf({ columns }, hidden).join()}).`,
      );
    }
    const key = face === 0 ? 'a' : 'b';
    const tiles = readTiles(
      `${place}.${key}`,
      data[key],
      columns,
      cells,
      `${name}, which is [${footprint.join(', ')}]`,
    );
    const fixture = [...tiles.values()].find(isFixture);
    if (fixture !== undefined) throw new InputError(`${place}.${key}: a ${fixture.kind} belongs on the backplane.`);
    return { footprint, cells, tabCells: cells.filter((cell) => aroundTab.includes(cell)), tiles };
  });
  const relay = data.relay === undefined ? null : data.relay[1] * columns + data.relay[0];
  if (data.relay !== undefined && (data.relay[0] >= columns || backplane.get(relay ?? -1)?.kind !== 'relay')) {
    throw new InputError(`${place}.relay: the backplane has no relay at (${data.relay.join()}).`);
  }
  return { faces, hinge, tab, relay };
}
