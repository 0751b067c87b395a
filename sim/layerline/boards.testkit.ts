import { parseBoard } from './board.ts';
import { positionOf } from './position.ts';
import { parseFaces, puzzleOf } from './puzzle.ts';

export const boardWith = (parts) => ({ format: 'layerline-board', version: 1, name: 'test', size: [7, 8], ...parts });

/** Two blank shutters at the bottom of the board, for tests of the backplane alone. */
export const IDLE = [
  { footprint: [0, 6, 2, 1], hinge: 's', a: {}, b: {} },
  { footprint: [3, 6, 2, 1], hinge: 's', a: {}, b: {} },
];

export function puzzleWith(backplane, shutters = IDLE, start = 'A'.repeat(shutters.length)) {
  return puzzleOf(parseBoard(boardWith({ backplane, shutters, start })));
}

export const at = (puzzle, faces) => positionOf(puzzle, parseFaces(faces));
