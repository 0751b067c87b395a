import { expect, test } from 'vitest';
import { countWorkers, runOnPool } from './pool.ts';

const JOBS = 200;
const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function runMortal({ deaths = {}, death = 'exit', workers = 2, module = './mortal-worker.testkit.ts' }) {
  const lives = Object.assign(new Int32Array(new SharedArrayBuffer(4 * JOBS)), deaths);
  const accepted = [];
  const accept = (results) => accepted.push(...results);
  const worker = new URL(module, import.meta.url);
  return {
    accepted,
    lives,
    done: runOnPool({ from: 0, to: JOBS, worker, workerData: { lives, death }, workers, accept }),
  };
}

test.each([
  ['exit', 1],
  ['exit', 2],
  ['throw', 2],
])('threads that %s cost no job and count none twice, with %d of them', async (death, workers) => {
  const { accepted, lives, done } = runMortal({ deaths: { 0: 1, 90: 2, 199: 1 }, death, workers });
  await done;
  expect(accepted).toEqual(upTo(JOBS));
  expect(Math.max(...lives)).toBeLessThan(0);
});

test('a job that always ends its thread ends the run', async () => {
  const { accepted, done } = runMortal({ deaths: { 50: 1000 } });
  await expect(done).rejects.toMatchObject({ index: 50, cause: { message: 'worker exited with code: 7' } });
  expect(accepted).toEqual(upTo(50));
});

test('a worker that cannot load ends the run', async () => {
  const { done } = runMortal({ module: './no-such-worker.ts' });
  const { index, cause } = await done.catch((error) => error);
  expect(index).toBe(0);
  expect(cause.message).toContain('no-such-worker');
});

test.each([0, 1.5, 257, NaN])('%d workers are refused', (workers) => {
  expect(() => countWorkers(workers)).toThrow(/from 1 to 256/);
});
