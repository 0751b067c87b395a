import { expect, it } from 'vitest';
import { changed, redone, startHistory, undone } from './history.ts';

const after = (...changes) => changes.reduce((history, change) => changed(history, ...change), startHistory('a'));

it('undoes a gesture as a whole, and redoes it', () => {
  const history = after(['b', 'drag'], ['c', 'drag'], ['d'], ['e']);
  expect(history.past).toEqual(['a', 'c', 'd']);
  expect(redone(undone(undone(history)))).toEqual({ past: ['a', 'c'], present: 'd', future: ['e'] });
});

it('starts a new step after an undo, which drops what could be redone', () => {
  const history = changed(undone(after(['b', 'name'])), 'c', 'name');
  expect(history).toMatchObject({ past: ['a'], present: 'c', future: [] });
});

it('stays put at either end, and remembers 500 steps', () => {
  expect(redone(undone(after()))).toEqual(after());
  expect(after(...Array.from({ length: 600 }, (_, step) => [step])).past.at(0)).toBe(99);
});
