// The rules: from a board and which faces are up, to cover, power, the legal flips and the win.
import { faceUp, type Puzzle } from './puzzle.ts';
import { opposite, PORT_STEPS, type Tile, type Trace } from './tiles.ts';

export const BACKPLANE = -1;

/** A trace that has power. */
export interface Current {
  readonly cell: number;
  readonly trace: Trace;
  /** The port by which power first reaches it; null in a source. */
  readonly entry: number | null;
  /** In cells from its source. */
  readonly depth: number;
}

/** Why a shutter cannot flip. */
export interface Block {
  /** A shutter lies on its hinge tab, or elsewhere in its way; or its relay has no power. */
  readonly reason: 'hinge' | 'sweep' | 'relay';
  /** Those shutters, or none for a relay. */
  readonly by: readonly number[];
}

export interface Position {
  /** A bit for each shutter, set where face B is up. */
  readonly faces: number;
  /** By cell: the shutter that shows there, or `BACKPLANE`. */
  readonly tops: readonly number[];
  /** Each shutter that lies directly on another somewhere, with that other. */
  readonly covers: readonly (readonly [upper: number, lower: number])[];
  readonly currents: readonly Current[];
  /** By shutter; null where it may flip. */
  readonly blocks: readonly (Block | null)[];
  readonly isWon: boolean;
}

export function positionOf(puzzle: Puzzle, faces: number): Position {
  const { tops, covers } = stack(puzzle, faces);
  const currents = conduct(puzzle, { faces, tops });
  const blocks = puzzle.shutters.map((_, shutter) => blockOf(puzzle, faces, currents, shutter));
  return {
    faces,
    tops,
    covers,
    currents,
    blocks,
    isWon: puzzle.terminals.every((cell) => hasPower({ currents }, cell)),
  };
}

/** What a flip leads to, which is also its preview. Null if it is not allowed, or the board is won. */
export function flip(puzzle: Puzzle, position: Position, shutter: number): Position | null {
  return position.isWon || position.blocks[shutter] !== null
    ? null
    : positionOf(puzzle, position.faces ^ (1 << shutter));
}

export function hasPower({ currents }: Pick<Position, 'currents'>, cell: number): boolean {
  return currents.some((current) => current.cell === cell);
}

/** The tile that shows on a cell. */
export function tileShown(
  { backplane, shutters }: Puzzle,
  { faces, tops }: Pick<Position, 'faces' | 'tops'>,
  cell: number,
): Tile | undefined {
  const top = tops[cell];
  return (top === BACKPLANE ? backplane : shutters[top].faces[faceUp(faces, top)].tiles).get(cell);
}

function stack({ columns, rows, shutters }: Puzzle, faces: number): Pick<Position, 'tops' | 'covers'> {
  const tops = new Array<number>(columns * rows).fill(BACKPLANE);
  const covers: [number, number][] = [];
  shutters.forEach((shutter, upper) => {
    for (const cell of shutter.faces[faceUp(faces, upper)].cells) {
      const lower = tops[cell];
      if (lower !== BACKPLANE && !covers.some(([one, other]) => one === upper && other === lower))
        covers.push([upper, lower]);
      tops[cell] = upper;
    }
  });
  return { tops, covers };
}

function conduct(puzzle: Puzzle, lying: Pick<Position, 'faces' | 'tops'>): Current[] {
  const { columns, rows, sources } = puzzle;
  const shown = (cell: number): Tile | undefined => tileShown(puzzle, lying, cell);
  const currents: Current[] = sources.flatMap((cell) =>
    (shown(cell)?.traces ?? []).map((trace) => ({ cell, trace, entry: null, depth: 0 })),
  );

  for (const { cell, trace, entry, depth } of currents) {
    for (const port of trace.ports) {
      const x = (cell % columns) + PORT_STEPS[port][0];
      const y = Math.floor(cell / columns) + PORT_STEPS[port][1];
      if (port === entry || x < 0 || x >= columns || y < 0 || y >= rows) continue;
      const tile = shown(y * columns + x);
      const takes = ({ ports, channel }: Trace): boolean =>
        channel === trace.channel &&
        (tile?.kind === 'diode' ? ports[0] === opposite(port) : ports.includes(opposite(port)));
      const next = tile?.traces.find(takes);
      if (next === undefined || currents.some((current) => current.trace === next)) continue;
      currents.push({ cell: y * columns + x, trace: next, entry: opposite(port), depth: depth + 1 });
    }
  }
  return currents;
}

/** A shutter swings through both its footprints, and cannot pass one that is higher in the stack. */
function blockOf({ shutters }: Puzzle, faces: number, currents: readonly Current[], shutter: number): Block | null {
  const { faces: own, relay } = shutters[shutter];
  const onTab: number[] = [];
  const inSweep: number[] = [];
  for (let higher = shutter + 1; higher < shutters.length; higher++) {
    const { cells } = shutters[higher].faces[faceUp(faces, higher)];
    if (own[faceUp(faces, shutter)].tabCells.some((cell) => cells.includes(cell))) onTab.push(higher);
    else if (cells.some((cell) => own[0].cells.includes(cell) || own[1].cells.includes(cell))) inSweep.push(higher);
  }
  if (onTab.length + inSweep.length > 0)
    return { reason: onTab.length > 0 ? 'hinge' : 'sweep', by: [...onTab, ...inSweep] };
  return relay === null || hasPower({ currents }, relay) ? null : { reason: 'relay', by: [] };
}
