import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createRandom, randomIndex } from '../../sim/core/random.ts';
import { findPython } from '../learn/bridge/python.ts';
import { createEnvironment } from '../learn/environment.ts';
import { measureRate, type Rate } from './timing.ts';

/** Environments in a batch. They play random actions against `random`, and every step is observed and masked. */
const COUNT = 64;
/** Steps of the batch in a job: long enough for many episodes to end and begin. */
const STEPS = 200;
const JOBS = ['a', 'b', 'c', 'd'];

export async function environmentSteps(game: string, seconds: number): Promise<Rate> {
  const environment = await createEnvironment({ game, count: COUNT });
  const random = createRandom('bench');
  const choose = (): number => randomIndex(random, environment.spec.actions.length);
  const script = Array.from({ length: STEPS }, () => Uint8Array.from({ length: COUNT }, choose));
  return measureRate(seconds, JOBS, (seed) => {
    environment.reset(seed);
    for (const actions of script) environment.step(actions);
    return COUNT * STEPS;
  });
}

/** The same work through the Gymnasium wrapper. Where that cannot run, it gives the reason in words. */
export function pythonSteps(game: string, seconds: number): Rate | string {
  const python = findPython();
  if (typeof python === 'string') return python;
  const script = fileURLToPath(new URL('./learning.py', import.meta.url));
  const args = [script, game, ...[seconds, COUNT, STEPS, JOBS.length].map(String)];
  const { status, stdout, stderr } = spawnSync(python.command, args, { env: python.env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`the Python benchmark failed:\n${stderr}`);
  return JSON.parse(stdout) as Rate;
}
