import { unknownName } from '../../sim/core/names.ts';
import type { Board } from './core/board.ts';
import type { Controls } from './core/controls.ts';

const BOARDS = new Map<string, () => Promise<Board>>([
  ['fizz', async () => (await import('./fizz/board.ts')).board],
  ['scrapline', async () => (await import('./scrapline/board.ts')).board],
  ['layerline', async () => (await import('./layerline/board.ts')).board],
  ['brimstone', async () => (await import('./brimstone/board.ts')).board],
  ['blockbuster', async () => (await import('./blockbuster/board.ts')).board],
]);

const CONTROLS = new Map<string, () => Promise<Controls>>([
  ['fizz', async () => (await import('./fizz/controls.ts')).controls],
]);

export async function loadBoard(gameId: string): Promise<Board> {
  const load = BOARDS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...BOARDS.keys()]);
  return load();
}

/** Undefined for a game that cannot be played from a keyboard. */
export async function loadControls(gameId: string): Promise<Controls | undefined> {
  return CONTROLS.get(gameId)?.();
}
