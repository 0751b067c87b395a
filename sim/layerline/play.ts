// One attempt at a board: what the app and the game contract both keep.
import { flip, positionOf, type Position } from './position.ts';
import type { Puzzle } from './puzzle.ts';

/** A shutter to flip, by its index. */
export type Move = number | 'undo' | 'restart';

export interface Attempt {
  readonly position: Position;
  /** The faces before each move that can be undone, the earliest first. A restart can be undone too. */
  readonly earlier: readonly number[];
}

export function beginAttempt(puzzle: Puzzle): Attempt {
  return { position: positionOf(puzzle, puzzle.start), earlier: [] };
}

/** Null for a move that cannot be made, which changes nothing. */
export function makeMove(puzzle: Puzzle, { position, earlier }: Attempt, move: Move): Attempt | null {
  if (move === 'undo') {
    return earlier.length === 0
      ? null
      : { position: positionOf(puzzle, earlier[earlier.length - 1]), earlier: earlier.slice(0, -1) };
  }
  if (move === 'restart' && position.faces === puzzle.start) return null;
  const next = move === 'restart' ? positionOf(puzzle, puzzle.start) : flip(puzzle, position, move);
  return next && { position: next, earlier: [...earlier, position.faces] };
}
