import type { BoardData } from '../../../sim/layerline/board.ts';
import { CAMPAIGN } from '../../../sim/layerline/campaign.ts';
import { puzzleOf, SHUTTER_LETTERS } from '../../../sim/layerline/puzzle.ts';
import { solve } from '../../../sim/layerline/solver.ts';
import { areTwins } from '../../../sim/layerline/twins.ts';

export interface Verdict {
  readonly name: string;
  /** The letters of a shortest solution. Null if there is none, and empty if the board starts won. */
  readonly solution: string | null;
  /** The name of a board with the same state graph. */
  readonly twin: string | null;
}

/** It is compared with `others`, and with the campaign but for the board of its own name, which it would replace. */
export function judgeBoard(board: BoardData, others: readonly BoardData[] = []): Verdict {
  const puzzle = puzzleOf(board);
  const solution =
    solve(puzzle)
      ?.map((shutter) => SHUTTER_LETTERS[shutter])
      .join('') ?? null;
  const rivals = [...CAMPAIGN.filter(({ name }) => name !== board.name), ...others];
  const twin = solution ? rivals.find((other) => areTwins(puzzle, puzzleOf(other))) : undefined;
  return { name: board.name, solution, twin: twin?.name ?? null };
}

/** Undefined for a good board. */
export function faultOf({ solution, twin }: Verdict): string | undefined {
  if (solution === null) return 'No flips light every terminal.';
  if (solution === '') return 'It is won before any flip. Change its start.';
  return twin === null ? undefined : `It has the same state graph as ${twin}, so it is the same puzzle.`;
}
