import type { Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';
import { RULES, usesRule, type Rule } from './rule-use.ts';
import { graphOf, solve } from './solver.ts';

export interface Measures {
  readonly shutters: number;
  readonly terminals: number;
  readonly states: number;
  /** States from which there is no win but by undoing. */
  readonly deadEnds: number;
  /** The longest chain of shutters, each on the next, in any state. */
  readonly coverDepth: number;
  /** The mean number of legal flips. */
  readonly branching: number;
  /** The fewest flips that win. */
  readonly moves: number;
  /** Whether every solution flips some shutter more than once. */
  readonly needsReflip: boolean;
  /** Along a shortest solution: flips that would carry power further, and yet lead away from the win. */
  readonly misleading: number;
  readonly rules: readonly Rule[];
  /** A weighted sum of the above, to order boards by. It has not been checked against people. */
  readonly difficulty: number;
}

/** Null for a board that cannot be won. */
export function measure(puzzle: Puzzle): Measures | null {
  const solution = solve(puzzle);
  if (solution === null) return null;
  const nodes = [...graphOf(puzzle).values()];
  const open = nodes.filter(({ position }) => !position.isWon);
  const counts = {
    shutters: puzzle.shutters.length,
    terminals: puzzle.terminals.length,
    states: nodes.length,
    deadEnds: nodes.filter(({ toWin }) => toWin === Infinity).length,
    coverDepth: Math.max(...nodes.map(({ position }) => chainLength(position))),
    branching: open.reduce((sum, { flips }) => sum + flips.length, 0) / Math.max(1, open.length),
    moves: solution.length,
    needsReflip: needsReflip(puzzle),
    misleading: countMisleading(puzzle, solution),
    rules: RULES.filter((rule) => usesRule(puzzle, rule)),
  };
  const { moves, shutters, coverDepth, branching, misleading, terminals, rules } = counts;
  const difficulty = moves + (shutters + coverDepth + branching + misleading + terminals) / 2 + rules.length;
  return { ...counts, difficulty: Math.round(10 * difficulty) / 10 };
}

function chainLength({ covers }: Position): number {
  const below = (upper: number): number =>
    1 + Math.max(0, ...covers.filter(([one]) => one === upper).map(([, lower]) => below(lower)));
  return Math.max(1, ...covers.map(([upper]) => below(upper)));
}

export function needsReflip(puzzle: Puzzle): boolean {
  const graph = graphOf(puzzle);
  const reached = new Set([puzzle.start]);
  for (const faces of reached) {
    const { toWin, flips = [] } = graph.get(faces) ?? {};
    if (toWin === 0) return false;
    for (const shutter of flips)
      if ((((faces ^ puzzle.start) >> shutter) & 1) === 0) reached.add(faces ^ (1 << shutter));
  }
  return true;
}

function countMisleading(puzzle: Puzzle, solution: readonly number[]): number {
  const graph = graphOf(puzzle);
  const reach = (faces: number): number => graph.get(faces)?.position.currents.length ?? 0;
  let [faces, count] = [puzzle.start, 0];
  solution.forEach((best, played) => {
    const isWorse = (next: number): boolean => (graph.get(next)?.toWin ?? 0) > solution.length - played;
    const nexts = (graph.get(faces)?.flips ?? [])
      .filter((one) => one !== solution[played - 1])
      .map((one) => faces ^ (1 << one));
    count += nexts.filter((next) => isWorse(next) && reach(next) > reach(faces)).length;
    faces ^= 1 << best;
  });
  return count;
}
