import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Failure } from './api.ts';
import { poll } from './poll.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Polls a source that gives these answers in turn, until it stops asking. */
async function readingsOf(answers, refreshMs) {
  const readings = [];
  const load = async () => (answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift());
  poll({ load, refreshMs }, ({ value, failure }) => readings.push([value, failure?.kind]));
  await vi.runAllTimersAsync();
  return readings;
}

it('keeps the last value while the server is gone, and recovers', async () => {
  expect(await readingsOf([1, new Failure('gone', ''), 2, 3], (value) => (value < 2 ? 100 : null))).toEqual([
    [1, undefined],
    [1, 'gone'],
    [2, undefined],
  ]);
});

it('tries a single load again only if there was no answer', async () => {
  expect(await readingsOf([new Failure('gone', ''), new Error('bad replay'), 1])).toEqual([
    [undefined, 'gone'],
    [undefined, 'refused'],
  ]);
});

it('drops an answer that arrives after it was stopped', async () => {
  const onReading = vi.fn();
  poll({ load: async () => 1, refreshMs: () => 100 }, onReading)();
  await vi.runAllTimersAsync();
  expect(onReading).not.toHaveBeenCalled();
});

it('asks less often for what is slow to answer', async () => {
  const load = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  const stop = poll({ load, refreshMs: () => 100 }, () => {});
  await vi.advanceTimersByTimeAsync(8500);
  stop();
  expect(load).toHaveBeenCalledTimes(3);
});
