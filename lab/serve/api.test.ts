import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { loadGame } from '../../sim/index.ts';
import { startFizzlab } from '../cli/cli.testkit.ts';
import { planTournament } from '../runs/plan.ts';
import { defaultRunFolder } from '../runs/store.ts';
import { ENDLESS_RUN, openLab, QUICK_RUN } from './lab.testkit.ts';

const isFinished = ({ state }) => state === 'finished';
const hasResults = ({ summary }) => summary?.matches > 0;

it('offers what the form needs', async () => {
  const [offer] = (await (await openLab()).get('/api/games')).json;
  expect(offer).toMatchObject({ id: 'fizz', rounds: [1, 3, 5], seats: { min: 2, max: 4 } });
  expect(offer.bots.map(({ name }) => name)).toEqual(expect.arrayContaining([...offer.tiers, 'idle', 'random']));
});

it('plays a run, and hands out its matches and replays', async () => {
  const lab = await openLab();
  const request = { ...QUICK_RUN, knobs: { fuseSteps: 20 } };
  const id = await lab.start(request);
  const run = await lab.runWhen(id, isFinished);
  expect(run).toMatchObject({ labels: ['random', 'idle'], rounds: 1, summary: { matches: 8 }, canStop: false });
  expect(run.changedKnobs).toEqual({ fuseSteps: 20 });

  const { json: page } = await lab.get(`/api/runs/${id}/matches?map=1&entrant=0&offset=1&limit=5`);
  expect(page).toMatchObject({ total: 2, matches: [{ map: 1 }] });
  const { json: replay } = await lab.get(`/api/runs/${id}/matches/${page.matches[0].index}`);
  expect(verifyReplay(await loadGame('fizz'), replay)).toMatchObject({ ok: true, hash: page.matches[0].hash });

  expect((await lab.get(`/api/runs/${id}/matches/8`)).status).toBe(404);
  for (const query of ['limit=-1', 'limit=9999', 'map=99', 'entrant=x']) {
    expect((await lab.get(`/api/runs/${id}/matches?${query}`)).status, query).toBe(400);
  }
  expect(await lab.start(request)).toBe(id);
  expect((await lab.runWhen(id, isFinished)).summary.digest).toBe(run.summary.digest);
});

it('plays one run at a time, and stops and resumes it', async () => {
  const lab = await openLab();
  const first = await lab.start(ENDLESS_RUN);
  const [second, cancelled] = [await lab.start(QUICK_RUN), await lab.start({ ...QUICK_RUN, seed: 'cancelled' })];
  expect(await lab.start(ENDLESS_RUN)).toBe(first);
  await lab.runWhen(first, hasResults);
  const states = Object.fromEntries((await lab.get('/api/runs')).json.map(({ id, state }) => [id, state]));
  expect(states).toEqual({ [first]: 'running', [second]: 'queued', [cancelled]: 'queued' });

  await lab.post(`/api/runs/${cancelled}/stop`);
  await lab.post(`/api/runs/${first}/stop`);
  const { json: stopped } = await lab.get(`/api/runs/${first}`);
  expect(stopped.state).toBe('interrupted');
  await lab.runWhen(second, isFinished);

  await lab.post(`/api/runs/${first}/resume`);
  await lab.runWhen(first, ({ state, summary }) => state === 'running' && summary.matches > stopped.summary.matches);
  expect((await lab.get(`/api/runs/${cancelled}`)).status).toBe(404);
});

it('starts nothing once it is closing', async () => {
  const lab = await openLab();
  await lab.close();
  await expect(lab.shelf.start(await planTournament({ game: 'fizz', ...ENDLESS_RUN }))).rejects.toThrow(
    /shutting down/,
  );
});

it('limits its queue', async () => {
  const lab = await openLab();
  const statuses = [];
  for (let run = 0; run <= 20; run++)
    statuses.push((await lab.post('/api/runs', { ...ENDLESS_RUN, seed: `${run}` })).status);
  expect(statuses).toEqual([...Array(20).fill(200), 429]);
});

it('follows a run that another process plays', async () => {
  const lab = await openLab();
  const flags = ['--bots', 'random,idle', '--matches', '50000000', '--workers', '1', '--out', join(lab.runs, 'my run')];
  const other = startFizzlab('tournament', ...flags);
  onTestFinished(() => void other.kill());

  const { summary, ...run } = await lab.runWhen('my%20run', hasResults);
  expect(run).toMatchObject({ id: 'my run', state: 'running', canStop: false });
  await lab.runWhen('my%20run', (later) => later.summary.matches > summary.matches);
  expect((await lab.post('/api/runs/my%20run/stop')).status).toBe(409);

  other.kill();
  await once(other, 'exit');
  expect((await lab.get('/api/runs/my%20run')).json.state).toBe('interrupted');
});

it('shows a damaged run and one that cannot start beside a good one', async () => {
  const lab = await openLab();
  mkdirSync(join(lab.runs, 'damaged'), { recursive: true });
  writeFileSync(join(lab.runs, 'damaged/plan.json'), '{"format":');
  const blockedRun = { ...QUICK_RUN, game: 'fizz', seed: 'blocked' };
  writeFileSync(defaultRunFolder(lab.runs, await planTournament(blockedRun)), 'a file where its folder would go');

  const [blocked, good] = [await lab.start(blockedRun), await lab.start(QUICK_RUN)];
  await lab.runWhen(good, isFinished);
  const runs = Object.fromEntries((await lab.get('/api/runs')).json.map((run) => [run.id, run]));
  expect(runs).toMatchObject({
    damaged: { state: 'failed', problem: expect.stringContaining('plan.json') },
    [blocked]: { state: 'failed', problem: expect.stringContaining(blocked) },
    [good]: { state: 'finished' },
  });
  expect((await lab.get('/api/runs/damaged')).json.state).toBe('failed');
});
