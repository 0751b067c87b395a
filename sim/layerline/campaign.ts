import { BOARDS } from './boards.generated.ts';
import type { BoardData } from './board.ts';
import { BOARDS_IN_A_MODULE, LESSON_NAME } from './modules.ts';

/** In the order of play. */
export const CAMPAIGN: readonly BoardData[] = BOARDS.filter(({ name }) => name !== LESSON_NAME);

export const LESSON: BoardData = BOARDS.filter(({ name }) => name === LESSON_NAME)[0];

/** Of a board's place in the campaign. */
export const moduleOf = (board: number): number => Math.floor(board / BOARDS_IN_A_MODULE);
