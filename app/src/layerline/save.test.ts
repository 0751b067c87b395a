import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../sim/layerline/campaign.ts';
import { beginAttempt, makeMove } from '../../../sim/layerline/play.ts';
import { puzzleOf } from '../../../sim/layerline/puzzle.ts';
import { graphOf, solve } from '../../../sim/layerline/solver.ts';
import { log, LOG_KEY, MAX_LOGGED } from './play-log.ts';
import { MAX_SAVED_MOVES, Progress, SAVE_KEY } from './save.ts';

function shelfWith(saved) {
  const items = new Map([[SAVE_KEY, JSON.stringify({ version: 1, ...saved })]]);
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
}

const puzzleAt = (board) => puzzleOf(CAMPAIGN[board]);
const after = (board, moves) =>
  moves.reduce((attempt, move) => makeMove(puzzleAt(board), attempt, move), beginAttempt(puzzleAt(board)));
const halfWay = (board) => after(board, solve(puzzleAt(board)).slice(0, 3));

it('keeps the furthest attempt while a solved board is played again, and unlocks only by a win on it', () => {
  const shelf = shelfWith({ progress: { solved: 90 } });
  new Progress(shelf).keep(90, halfWay(90));
  new Progress(shelf).keep(23, halfWay(23));
  const progress = new Progress(shelf);
  expect([progress.current, progress.attemptAt(23), progress.attemptAt(90)]).toEqual([23, halfWay(23), halfWay(90)]);
  progress.keep(23, after(23, solve(puzzleAt(23))));
  expect([progress.current, progress.solved, progress.attemptAt(90)]).toEqual([90, 90, halfWay(90)]);
  progress.keep(90, after(90, solve(puzzleAt(90))));
  expect(new Progress(shelf).solved).toBe(91);
});

it('has room for two attempts of the greatest length', () => {
  const shelf = shelfWith({ progress: { solved: 90 } });
  const long = (board) => ({ ...halfWay(board), earlier: Array(MAX_SAVED_MOVES + 5).fill(puzzleAt(board).start) });
  for (const board of [90, 23]) new Progress(shelf).keep(board, long(board));
  expect([90, 23].map((board) => new Progress(shelf).attemptAt(board).earlier.length)).toEqual([
    MAX_SAVED_MOVES,
    MAX_SAVED_MOVES,
  ]);
  expect([...shelf.items.keys()]).toEqual([SAVE_KEY]);
});

it('makes of any stored history an attempt that play could have reached', () => {
  fc.assert(
    fc.property(fc.oneof(fc.stringMatching(/^([0-7][0-9a-v]){0,3}$/), fc.jsonValue()), (history) => {
      const { position, earlier } = new Progress(
        shelfWith({ progress: { solved: 95 }, furthest: { board: '8-12', history } }),
      ).attemptAt(95);
      expect([...earlier, position.faces].filter((faces) => !graphOf(puzzleAt(95)).has(faces))).toEqual([]);
    }),
    { seed: 1 },
  );
});

it('logs the latest events, over a damaged log too', () => {
  const shelf = shelfWith({});
  shelf.setItem(LOG_KEY, '{"events": [');
  for (let attempt = 0; attempt <= MAX_LOGGED; attempt++)
    log(shelf, { event: 'flip', board: '1-01', activeSeconds: 0, attempt });
  const { events } = JSON.parse(shelf.getItem(LOG_KEY));
  expect([events.length, events[0].attempt]).toEqual([MAX_LOGGED, 1]);
});
