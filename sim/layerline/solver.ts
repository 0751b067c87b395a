import { flip, positionOf, type Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';

export interface StateNode {
  readonly position: Position;
  /** The fewest flips from the start. */
  readonly depth: number;
  /** The fewest flips to a win; Infinity from a dead end. */
  readonly toWin: number;
  /** The shutters that may flip. A won position has none. */
  readonly flips: readonly number[];
}

/** Every position that play can reach, by its faces, the nearest first. */
export type StateGraph = ReadonlyMap<number, StateNode>;

const known = new WeakMap<Puzzle, StateGraph>();

export function graphOf(puzzle: Puzzle): StateGraph {
  const graph = known.get(puzzle) ?? explore(puzzle);
  known.set(puzzle, graph);
  return graph;
}

function explore(puzzle: Puzzle): StateGraph {
  const nodeOf = (position: Position, depth: number): { -readonly [Key in keyof StateNode]: StateNode[Key] } => ({
    position,
    depth,
    toWin: position.isWon ? 0 : Infinity,
    flips: position.blocks.flatMap((block, shutter) => (block === null && !position.isWon ? shutter : [])),
  });
  const graph = new Map([[puzzle.start, nodeOf(positionOf(puzzle, puzzle.start), 0)]]);
  for (const { position, depth, flips } of graph.values()) {
    for (const shutter of flips) {
      const next = graph.has(position.faces ^ (1 << shutter)) ? null : flip(puzzle, position, shutter);
      if (next !== null) graph.set(next.faces, nodeOf(next, depth + 1));
    }
  }

  // A flip that cuts its own relay's power cannot be made backwards, so each edge is checked.
  const settled = [...graph.values()].filter(({ toWin }) => toWin === 0);
  for (const { position, toWin } of settled) {
    puzzle.shutters.forEach((_, shutter) => {
      const before = graph.get(position.faces ^ (1 << shutter));
      if (before?.toWin !== Infinity || !before.flips.includes(shutter)) return;
      before.toWin = toWin + 1;
      settled.push(before);
    });
  }
  return graph;
}

/** The fewest flips that win; Infinity if none do. */
export function shortestOf(puzzle: Puzzle): number {
  return graphOf(puzzle).get(puzzle.start)?.toWin ?? Infinity;
}

/** A flip on a shortest way from these faces. Undefined if they are won, or a dead end. */
export function hintAt(puzzle: Puzzle, faces: number): number | undefined {
  const graph = graphOf(puzzle);
  const { toWin = Infinity, flips = [] } = graph.get(faces) ?? {};
  return toWin === Infinity
    ? undefined
    : flips.find((shutter) => graph.get(faces ^ (1 << shutter))?.toWin === toWin - 1);
}

/** The shutters of one shortest solution, in order. Null if the board has none. */
export function solve(puzzle: Puzzle): number[] | null {
  const flips: number[] = [];
  for (let faces = puzzle.start, next; (next = hintAt(puzzle, faces)) !== undefined; faces ^= 1 << next)
    flips.push(next);
  return shortestOf(puzzle) === Infinity ? null : flips;
}
