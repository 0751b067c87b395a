import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openLab } from './lab.testkit.ts';
import { poolPoints } from './training-view.ts';
import { fakeTraining, pointAt } from './training.testkit.ts';

it('lists trainings apart from runs, and a damaged one hides no other', async () => {
  const lab = await openLab();
  expect((await lab.get('/api/training')).json).toEqual([]);
  (await fakeTraining(join(lab.runs, 'sound')))(1, 2, 3);
  await fakeTraining(join(lab.runs, 'damaged'));
  appendFileSync(join(lab.runs, 'damaged/progress.jsonl'), '{}\n');

  expect((await lab.get('/api/training')).json.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
    { id: 'damaged', progress: null, problem: expect.stringContaining('progress.jsonl:1') },
    { id: 'sound', progress: { status: 'stopped', points: [pointAt(3)] }, problem: null },
  ]);
  expect((await lab.get('/api/training/sound')).json.progress.points).toEqual([1, 2, 3].map((at) => pointAt(at)));
  expect((await lab.get('/api/runs')).json).toEqual([]);
});

it('finds no training outside its folder', async () => {
  const lab = await openLab();
  await fakeTraining(join(lab.folder, 'outside'));
  await fakeTraining(join(lab.runs, 'inside'));
  expect((await lab.get('/api/training/..%2Foutside')).status).toBe(404);
});

it.each([0, 1, 40, 41, 1003])('pools %d iterations within their phases, and loses no round', (count) => {
  const pooled = poolPoints(Array.from({ length: count }, (_, at) => pointAt(at + 1)));
  expect(pooled.length).toBeLessThanOrEqual(41);
  expect(pooled.at(-1)?.iteration ?? 0).toBe(count);
  expect(pooled.reduce((wins, { scores }) => wins + scores.easy.wins, 0)).toBe((count * (count + 1)) / 2);
  if (count > 40) expect(pooled[0]).toMatchObject({ phase: 'imitation', iteration: 2, reward: 1.5, agreement: 0.5 });
});
