import { unknownName } from '../../sim/core/names.ts';
import type { Board } from './core/board.ts';

const BOARDS = new Map<string, () => Promise<Board>>([['fizz', async () => (await import('./fizz/board.ts')).board]]);

export async function loadBoard(gameId: string): Promise<Board> {
  const load = BOARDS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...BOARDS.keys()]);
  return load();
}
