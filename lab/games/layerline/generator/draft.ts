import { BOARD_FORMAT, BOARD_VERSION, type BoardData, type TileMap } from '../../../../sim/layerline/board.ts';
import { cellsOf, FACE_LETTERS, faceUp, geometryOf, pointOf } from '../../../../sim/layerline/puzzle.ts';
import { formatTile, PORT_STEPS, type Tile } from '../../../../sim/layerline/tiles.ts';
import type { Brief } from './briefs.ts';
import type { Layout } from './layout.ts';

/** A surface is the backplane, or a shutter's face: twice its index, and one more for B. */
export const BACK = -1;
/** What shows where a shutter has left and nothing lies. */
export const BARE = -2;

/** A board while its traces are laid. A spot is a cell of a surface. */
export class Draft {
  readonly columns: number;
  readonly cellCount: number;
  /** By spot. */
  readonly tiles = new Map<number, Tile>();
  /** By surface. */
  readonly cells: readonly (readonly number[])[];

  constructor(
    readonly brief: Brief,
    readonly layout: Layout,
  ) {
    const [columns, rows] = brief.size;
    this.columns = columns;
    this.cellCount = columns * rows;
    this.cells = layout.shutters
      .flatMap((shutter) => geometryOf(shutter).footprints)
      .map((footprint) => cellsOf(footprint, columns));
  }

  spot(surface: number, cell: number): number {
    return (surface + 1) * this.cellCount + cell;
  }

  /** By cell: the surface that shows. */
  surfaces(faces: number): number[] {
    const shown = new Array<number>(this.cellCount).fill(BACK);
    for (const cell of this.cells.flat()) shown[cell] = BARE;
    this.cells.forEach((cells, surface) => {
      if (faceUp(faces, surface >> 1) === surface % 2) for (const cell of cells) shown[cell] = surface;
    });
    return shown;
  }

  /** -1 off the board. */
  beside(cell: number, port: number): number {
    const x = (cell % this.columns) + PORT_STEPS[port][0];
    const next = cell + PORT_STEPS[port][0] + this.columns * PORT_STEPS[port][1];
    return x < 0 || x >= this.columns || next < 0 || next >= this.cellCount ? -1 : next;
  }

  toBoard(lock?: { readonly shutter: number; readonly relay: number }): BoardData {
    const { brief, layout } = this;
    const tilesOn = (surface: number): TileMap => {
      const entries: [string, string][] = [];
      for (let cell = 0; cell < this.cellCount; cell++) {
        const tile = this.tiles.get(this.spot(surface, cell));
        if (tile !== undefined) entries.push([pointOf(this, cell).join(), formatTile(tile)]);
      }
      return Object.fromEntries(entries);
    };
    return {
      format: BOARD_FORMAT,
      version: BOARD_VERSION,
      name: brief.name,
      size: brief.size,
      backplane: tilesOn(BACK),
      shutters: layout.shutters.map((shutter, at) => ({
        ...shutter,
        ...(lock?.shutter === at && { relay: pointOf(this, lock.relay) }),
        a: tilesOn(2 * at),
        b: tilesOn(2 * at + 1),
      })),
      start: layout.shutters.map((_, at) => FACE_LETTERS[faceUp(layout.start, at)]).join(''),
    };
  }
}
