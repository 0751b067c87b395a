import { appendFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { formatCheckpoint, readCheckpoint } from './checkpoint.ts';
import { courseOf, planTraining } from './plan.ts';
import { readTraining } from './progress.ts';
import { playRollout } from './rollout.ts';
import { describeRounds } from './scores.ts';
import { train } from './train.ts';

const run = (training, folder, options = {}) => train(training, { folder, backend: 'wasm', workers: 1, ...options });
const latestIn = (folder) => readFileSync(join(folder, 'latest.policy'), 'utf8');

/** Trains, and has the first policy and the last play rounds that neither has met. */
async function beforeAndAfter(request, trial) {
  const [training, folder] = [await planTraining({ hidden: [16], batch: 4096, ...request }), scratchFolder()];
  await run(training, folder);
  const course = await courseOf(training.plan);
  return [training.start, readCheckpoint(course, join(folder, 'latest.policy'))].map((policy) =>
    describeRounds([playRollout(course, { seed: 'unseen', samples: 6000, policy, ...trial })], 'imitation'),
  );
}

describe('a short seeded training', () => {
  it("learns by imitation to foresee the teacher's moves", async () => {
    const request = { imitationSamples: 50_000, ppoSamples: 0, teacher: 'hard', opponents: ['easy'] };
    const [before, after] = await beforeAndAfter(request, { teacherShare: 1 });
    expect(before.agreement).toBeLessThan(0.35);
    expect(after.agreement).toBeGreaterThan(0.65);
  });

  it('learns by PPO, from rewards alone, to stay alive', async () => {
    const lesson = { imitationSamples: 0, ppoSamples: 60_000, learningRate: 0.01, reward: 'outcome', repeat: 3 };
    const [before, after] = await beforeAndAfter({ ...lesson, opponents: ['idle'], knobs: { fuseSteps: 10 } });
    expect(after.steps).toBeGreaterThan(5 * before.steps);
  });
});

describe('a training', () => {
  const small = { imitationSamples: 1, ppoSamples: 14_000, batch: 4200, hidden: [4], opponents: ['easy'] };

  it('gives the same bytes on two workers, and when it is stopped, cut short and resumed', async () => {
    const training = await planTraining(small);
    const [whole, broken] = [scratchFolder(), scratchFolder()];
    const tensors = tf.memory().numTensors;
    const { points } = await run(training, whole, { workers: 2 });
    expect(tf.memory().numTensors).toBe(tensors);
    expect(points.map(({ phase }) => phase).slice(0, 3)).toEqual(['imitation', 'ppo', 'ppo']);
    expect(points.map(({ scores }) => Object.keys(scores)).slice(0, 2)).toEqual([['easy'], ['easy', 'self']]);
    expect(readTraining(whole)).toEqual({ plan: training.plan, points, status: 'finished' });

    const stopper = new AbortController();
    const statuses = [];
    const onPoint = ({ length }) => {
      statuses.push(readTraining(broken).status);
      if (length === 2) stopper.abort();
    };
    const stopped = await run(training, broken, { signal: stopper.signal, onPoint });
    expect([...statuses, stopped.status, readTraining(broken).status]).toEqual([
      'running',
      'running',
      'stopped',
      'stopped',
    ]);
    // As kills leave it: an iteration noted but not saved, and half a line.
    appendFileSync(join(broken, 'progress.jsonl'), `${JSON.stringify(points[2])}\n{"itera`);
    expect(readTraining(broken).points).toHaveLength(3);

    await run(training, broken);
    const untimed = (point) => ({ ...point, seconds: 0, cpuSeconds: 0 });
    expect(readTraining(broken).points.map(untimed)).toEqual(points.map(untimed));
    expect(latestIn(broken) === latestIn(whole)).toBe(true);

    await expect(run(await planTraining({ ...small, seed: '2' }), whole)).rejects.toThrow(/has another "seed"/);
    rmSync(join(whole, 'resume.json'));
    await expect(run(training, whole)).rejects.toThrow(/do not belong together/);
    expect(readTraining(whole).points).toEqual(points);

    const next = await planTraining({ from: join(whole, 'latest.policy') });
    expect(next.plan).toMatchObject({ imitationSamples: 0, hidden: [4], from: JSON.parse(latestIn(whole)).hash });
  });

  it('takes a checkpoint as teacher and opponent, and does not resume once that has changed', async () => {
    const [path, folder] = [join(scratchFolder(), 'rival.policy'), scratchFolder()];
    const planAgainst = async (seed) => {
      const { plan, start } = await planTraining({ hidden: [2], seed });
      writeFileSync(path, JSON.stringify(formatCheckpoint(await courseOf(plan), start)));
      const bots = { teacher: path, opponents: [relative('.', path)] };
      return planTraining({ ...small, ppoSamples: 0, batch: 1024, ...bots });
    };
    const { plan, points } = await run(await planAgainst('a'), folder);
    expect([plan.opponents, Object.keys(points[0].scores)]).toEqual([[path], ['rival']]);
    await expect(run(await planAgainst('b'), folder)).rejects.toThrow(/has another "botVersions"/);
    await expect(planTraining({ opponents: ['exec:./bot'] })).rejects.toThrow(/Name a built-in bot or a .policy file/);
  });

  it.each([
    [{ imitationSamples: 0, ppoSamples: 0 }, /nothing to learn from/],
    [{ imitationSamples: 0, ppoSamples: 1e8, batch: 1024 }, /--batch of at least 5000/],
    [{ teacher: 'frenzi' }, /Did you mean "frenzy"/],
  ])('is not planned from %j', (request, message) => expect(planTraining(request)).rejects.toThrow(message));

  it('leaves a folder of other files alone', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'notes.txt'), '');
    await expect(run(await planTraining(small), folder)).rejects.toThrow(/holds other files/);
    expect(readdirSync(folder)).toEqual(['notes.txt']);
  });

  it('is not read from a newer plan or a damaged line', async () => {
    const [folder, { plan }] = [scratchFolder(), await planTraining(small)];
    writeFileSync(join(folder, 'training.json'), JSON.stringify({ ...plan, version: 2 }));
    expect(() => readTraining(folder)).toThrow(/has version 2, and this Fizzlab reads version 1/);
    writeFileSync(join(folder, 'training.json'), JSON.stringify(plan));
    expect(readTraining(folder)).toMatchObject({ points: [], status: 'stopped' });
    writeFileSync(join(folder, 'progress.jsonl'), '\n{"iteration":1}\n');
    expect(() => readTraining(folder)).toThrow(/progress.jsonl:2: phase: this is missing/);
  });
});
