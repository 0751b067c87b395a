// Two boards are one if their state graphs are, whatever their pictures. So mirroring a board, reordering its shutters
// or swapping their faces makes no new one.
import type { Puzzle } from './puzzle.ts';
import { graphOf } from './solver.ts';

/** The graph as far as these shutters show it, each by its place in the list, and their faces counted from the start's. */
function project(puzzle: Puzzle, shutters: readonly number[]): string {
  const lines = Array.from(graphOf(puzzle).values(), ({ position, depth, toWin, flips }) => {
    const flipped = position.faces ^ puzzle.start;
    return `${depth} ${toWin} ${shutters.map((one) => 2 * ((flipped >> one) & 1) + Number(flips.includes(one))).join('')}`;
  });
  return lines.sort().join();
}

/** A shutter that can never flip is no part of the graph. */
function movers(puzzle: Puzzle): number[] {
  return [...new Set([...graphOf(puzzle).values()].flatMap(({ flips }) => flips))];
}

export function areTwins(one: Puzzle, other: Puzzle): boolean {
  if (graphOf(one).size !== graphOf(other).size) return false;
  const [own, others] = [movers(one), movers(other)];
  const extend = (matched: readonly number[]): boolean =>
    project(one, own.slice(0, matched.length)) === project(other, matched) &&
    (matched.length === own.length || others.some((next) => !matched.includes(next) && extend([...matched, next])));
  return own.length === others.length && extend([]);
}
