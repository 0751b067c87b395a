import { NO_TILE } from '../grid.ts';
import { noteAt } from '../happenings.ts';
import type { Board, Ending } from '../state.ts';

/** The seat that has more, or null. */
const ahead = (first: number, second: number): number | null => (first === second ? null : Number(second > first));

export function judge(board: Board): void {
  const [first, second] = board.sides;
  const isFirstDown = board.hqHitPoints(0) === 0;
  const isSecondDown = board.hqHitPoints(1) === 0;
  if (isFirstDown !== isSecondDown) return end(board, 'hq', Number(isFirstDown));

  if (isFirstDown || board.tick >= board.rules.knobs.ticks) {
    const byDamage = ahead(second.hqDamage, first.hqDamage);
    const byEnergy = ahead(first.collected, second.collected);
    const ending = byDamage !== null ? 'damage' : byEnergy !== null ? 'energy' : 'level';
    return end(board, isFirstDown ? 'bothHqs' : ending, byDamage ?? byEnergy);
  }
  if (board.tick >= (board.rules.config.maxSteps ?? Infinity)) end(board, 'stepCap', null);
}

function end(board: Board, ending: Ending, winner: number | null): void {
  board.ending = ending;
  board.winner = winner;
  noteAt(board, 'roundEnd', winner, NO_TILE);
}
