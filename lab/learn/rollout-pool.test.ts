import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished } from 'vitest';
import { planTraining } from './plan.ts';
import { RolloutPool } from './rollout-pool.ts';

it('lets go of the rollouts of earlier iterations, and stops in the middle of a task', async () => {
  const { plan, start } = await planTraining({ hidden: [2], opponents: ['idle'] });
  const stopper = new AbortController();
  const pool = new RolloutPool(plan, 1, stopper.signal);
  onTestFinished(() => pool.close());
  const play = (samples) => pool.play([{ seed: '', samples, policy: start }]);

  const first = await play(1).then(([rollout]) => new WeakRef(rollout));
  await play(1);
  await setTimeout();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(first.deref() === undefined).toBe(true);

  const endless = play(Infinity);
  stopper.abort();
  expect([await endless, await play(Infinity)]).toEqual([undefined, undefined]);
});
