import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { planTraining } from '../learn/plan.ts';

export const pointAt = (iteration, changes = {}) => ({
  iteration,
  phase: iteration <= 2 ? 'imitation' : 'ppo',
  backend: 'wasm',
  samples: 1000 * iteration,
  seconds: 2 * iteration,
  cpuSeconds: 3 * iteration,
  scores: {
    easy: { wins: iteration, draws: 1, losses: 2 },
    ...(iteration > 2 && { self: { wins: 1, draws: 0, losses: 1 } }),
  },
  reward: iteration,
  steps: 400,
  agreement: iteration <= 2 ? 0.5 : null,
  policyLoss: 0,
  valueLoss: 0.1,
  entropy: 1,
  ...changes,
});

/** A folder with a real plan of 4,000 samples, and a function that adds made-up iterations to it. */
export async function fakeTraining(folder) {
  const { plan } = await planTraining({
    game: 'fizz',
    seed: '1',
    opponents: ['easy'],
    imitationSamples: 2000,
    ppoSamples: 2000,
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'training.json'), JSON.stringify(plan));
  return (...iterations) => {
    for (const iteration of iterations)
      appendFileSync(join(folder, 'progress.jsonl'), `${JSON.stringify(pointAt(iteration))}\n`);
  };
}
