import { setImmediate as tick } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { JobError, runInOrder } from './scheduler.ts';

const indexes = ({ from, count }) => Array.from({ length: count }, (_, at) => from + at);

test('whatever finishes late or fails twice, each result is accepted once and in order', async () => {
  const lanesOf = fc.integer({ min: 1, max: 5 });
  const property = fc.asyncProperty(fc.nat(20), fc.nat(300), lanesOf, fc.nat(), async (from, count, lanes, seed) => {
    const random = createRandom(seed);
    const failuresLeft = indexes({ from: 0, count: from + count }).map(() => (random() < 0.03 ? 2 : 0));
    const accepted = [];
    let [out, mostOut] = [0, 0];
    const perform = async (batch) => {
      mostOut = Math.max(mostOut, ++out);
      do await tick();
      while (random() < 0.6);
      out--;
      if (indexes(batch).some((index) => failuresLeft[index]-- > 0)) throw new Error('lost');
      return indexes(batch);
    };
    await runInOrder({ from, to: from + count, lanes, perform, accept: (results) => accepted.push(...results) });
    expect(accepted).toEqual(indexes({ from, count }));
    expect(mostOut).toBe(Math.min(lanes, count));
  });
  await fc.assert(property, { seed: 1 });
});

test('the first job that always fails ends the run, after all before it', async () => {
  const accepted = [];
  const perform = async (batch) => {
    for (let ticks = 0; ticks < (batch.from % 5) + 1; ticks++) await tick();
    if (indexes(batch).some((index) => index === 137 || index === 140)) throw new Error('poison');
    return indexes(batch);
  };
  const accept = (results) => accepted.push(...results);
  const error = await runInOrder({ from: 0, to: 1000, lanes: 3, perform, accept }).catch((error) => error);
  expect(error).toBeInstanceOf(JobError);
  expect(error).toMatchObject({ index: 137, cause: { message: 'poison' } });
  expect(accepted).toEqual(indexes({ from: 0, count: 137 }));
});

test('a batch that comes back short is a failure, not a gap', async () => {
  const run = runInOrder({ from: 0, to: 5, lanes: 1, perform: async () => [], accept: expect.unreachable });
  await expect(run).rejects.toMatchObject({ index: 0 });
});

test('behind a job that hangs only a few batches are played, and an abort does not wait for it', async () => {
  const stopper = new AbortController();
  let batches = 0;
  const perform = (batch) => {
    batches++;
    return batch.from === 0 ? new Promise(() => {}) : Promise.resolve(indexes(batch));
  };
  const run = runInOrder({ from: 0, to: 1e8, lanes: 2, perform, accept: expect.unreachable, signal: stopper.signal });
  for (let ticks = 0; ticks < 100; ticks++) await tick();
  stopper.abort();
  await run;
  expect(batches).toBe(1 + 2 * 8);
});

test('a failure to accept ends the run', async () => {
  const accept = () => {
    throw new Error('disk full');
  };
  const run = runInOrder({ from: 0, to: 100, lanes: 2, perform: async (batch) => indexes(batch), accept });
  await expect(run).rejects.toThrow('disk full');
});
