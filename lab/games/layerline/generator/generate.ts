import { createRandom } from '../../../../sim/core/random.ts';
import type { BoardData } from '../../../../sim/layerline/board.ts';
import { measure, needsReflip } from '../../../../sim/layerline/measures.ts';
import { LESSON_NAME } from '../../../../sim/layerline/modules.ts';
import { positionOf, tileShown } from '../../../../sim/layerline/position.ts';
import { puzzleOf, type Puzzle } from '../../../../sim/layerline/puzzle.ts';
import { usesRule, type Rule } from '../../../../sim/layerline/rule-use.ts';
import { shortestOf, solve } from '../../../../sim/layerline/solver.ts';
import { areTwins } from '../../../../sim/layerline/twins.ts';
import type { Brief } from './briefs.ts';
import { drawLayout } from './layout.ts';
import { wireBoards } from './wiring.ts';

const WIRINGS_FOR_A_LAYOUT = 12;
const CANDIDATES = 6;
/** Once it has a candidate, it looks for more only among this many layouts in all. */
const USUAL_LAYOUTS = 150;
const MAX_LAYOUTS = 20_000;

/** The best-looking of a few boards that meet the brief and are no twin of one in `taken`. The same seed gives the same. */
export function generateBoard(brief: Brief, seed: string, taken: readonly BoardData[]): BoardData {
  const random = createRandom('layerline', seed, brief.name);
  const candidates: Puzzle[] = [];
  for (
    let tries = 0;
    candidates.length < CANDIDATES && tries < (candidates.length > 0 ? USUAL_LAYOUTS : MAX_LAYOUTS);
    tries++
  ) {
    const layout = drawLayout(brief, random);
    for (let wiring = 0; layout !== undefined && wiring < WIRINGS_FOR_A_LAYOUT; wiring++) {
      const puzzle = wireBoards(brief, layout, random)
        .map(puzzleOf)
        .find((one) => meets(brief, one) && !taken.some((other) => areTwins(one, puzzleOf(other))));
      if (puzzle === undefined) continue;
      candidates.push(puzzle);
      break;
    }
  }
  if (candidates.length === 0) throw new Error(`No board meets the brief of ${brief.name}.`);
  const merits = candidates.map(meritOf);
  return candidates[merits.indexOf(Math.max(...merits))].data;
}

function meets(brief: Brief, puzzle: Puzzle): boolean {
  if (shortestOf(puzzle) !== brief.moves || (brief.needsReflip && !needsReflip(puzzle))) return false;
  const solution = solve(puzzle) ?? [];
  const won = positionOf(
    puzzle,
    solution.reduce((faces, shutter) => faces ^ (1 << shutter), puzzle.start),
  );
  const carriers = won.currents.map(({ cell }) => won.tops[cell]);
  // No shutter is there only to fill the board.
  if (!puzzle.shutters.every((_, shutter) => solution.includes(shutter) || carriers.includes(shutter))) return false;
  const teachesCover =
    brief.name !== LESSON_NAME || positionOf(puzzle, puzzle.start).blocks[solution[1]]?.reason === 'hinge';
  return (
    teachesCover &&
    (brief.rules.length !== 1 || teaches(puzzle, brief.rules[0])) &&
    brief.rules.every((rule) => usesRule(puzzle, rule))
  );
}

/** The rule stands alone, and its part is in sight from the start. */
function teaches(puzzle: Puzzle, rule: Rule): boolean {
  const start = positionOf(puzzle, puzzle.start);
  const tiles = start.tops.map((_, cell) => tileShown(puzzle, start, cell));
  return (
    rule === 'cover' || ((rule === 'feeds' || tiles.some((tile) => tile?.kind === rule)) && !usesRule(puzzle, 'cover'))
  );
}

/** Tempting flips, power to see from the start and a board that is filled to its edges; and no more traces than it takes. */
function meritOf(puzzle: Puzzle): number {
  const { misleading = 0, deadEnds = 0, states = 1 } = measure(puzzle) ?? {};
  const { backplane, shutters, columns, rows } = puzzle;
  const cells = [...backplane.keys(), ...shutters.flatMap(({ faces }) => faces.flatMap((face) => face.cells))];
  const lines =
    new Set(cells.map((cell) => cell % columns)).size + new Set(cells.map((cell) => Math.floor(cell / columns))).size;
  const lit = Math.min(4, positionOf(puzzle, puzzle.start).currents.length);
  return Math.min(3, misleading) + lit + 2 * (lines - columns - rows) - 0.5 * backplane.size - (8 * deadEnds) / states;
}
