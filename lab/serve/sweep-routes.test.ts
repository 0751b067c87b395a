import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { loadGame } from '../../sim/index.ts';
import { ROOT } from '../cli/cli.testkit.ts';
import { ENDLESS_SWEEP, openLab, QUICK_SWEEP } from './lab.testkit.ts';

const MAP_FILE = 'fixtures/fizz/arenas/diner/maps/diner_crossroads.map';

it('plays a sweep on a map of the page’s own, and hands out its results, matches and files', async () => {
  const lab = await openLab();
  const game = await loadGame('fizz');
  const own = { ...game.parseMap(readFileSync(join(ROOT, MAP_FILE), 'utf8'), 'mine.map'), name: 'mine' };
  const request = { ...QUICK_SWEEP, title: 'Fuse "test"\r\n', maps: [game.maps[1], own] };
  expect((await lab.post('/api/sweep-size', request)).json).toMatchObject({ points: 3, pointMatches: 8, matches: 24 });
  expect(existsSync(lab.runs)).toBe(false);

  const { id } = (await lab.post('/api/sweeps', request)).json;
  const { summary } = await lab.runWhen(id, ({ state }) => state === 'finished');
  const { json: results } = await lab.get(`/api/sweeps/${id}`);
  expect(results).toMatchObject({ digest: summary.digest, maps: [game.maps[1], 'mine'], matches: 24 });
  expect((await lab.get('/api/runs')).json).toMatchObject([{ id, title: results.title, summary: { kind: 'sweep' } }]);

  const { json: focus } = await lab.get(`/api/sweeps/${id}/focus?metric=drawRate&map=1&point=0`);
  expect(focus.results.points[1].metrics).toEqual({ drawRate: results.points[1].maps[1].metrics.drawRate });
  expect([focus.point, focus.baseline]).toEqual([results.points[0], results.extraBaselines[0]]);
  expect((await lab.get(`/api/sweeps/${id}/points/1?map=1`)).json).toMatchObject({ point: 1, boards: [{ map: 1 }] });

  const { json: page } = await lab.get(`/api/runs/${id}/matches?point=1&map=1`);
  const { json: replay } = await lab.get(`/api/runs/${id}/matches/${page.matches[0].index}`);
  expect(replay.config).toMatchObject({ map: { name: 'mine' }, knobs: { fuseSteps: 40 } });
  expect(verifyReplay(game, replay)).toMatchObject({ ok: true, hash: page.matches[0].hash });

  for (const [path, name, opening] of [
    ['results.csv', 'fuse-test.csv', '\ufeffpoint,'],
    ['report.html', 'fuse-test.html', '<!doctype html>'],
  ]) {
    const { headers, text } = await lab.get(`/api/sweeps/${id}/${path}`);
    expect([headers['content-disposition'], text.slice(0, opening.length)]).toEqual([
      `attachment; filename="${name}"`,
      opening,
    ]);
  }
  for (const path of [
    'focus?metric=nope',
    'focus?map=2',
    'focus?point=3',
    'focus?point=-1',
    'points/3',
    'points/0?map=2',
  ]) {
    expect((await lab.get(`/api/sweeps/${id}/${path}`)).status, path).toBe(400);
  }
  for (const other of ['nope', '..', '..%2F']) expect((await lab.get(`/api/sweeps/${other}/focus`)).status).toBe(404);
});

it('queues, stops and resumes a sweep', async () => {
  const lab = await openLab();
  const { id } = (await lab.post('/api/sweeps', ENDLESS_SWEEP)).json;
  const { id: waiting } = (await lab.post('/api/sweeps', { ...QUICK_SWEEP, title: 'Next' })).json;
  expect((await lab.get(`/api/runs/${waiting}`)).json).toMatchObject({ state: 'queued', title: 'Next' });
  expect((await lab.get(`/api/sweeps/${waiting}`)).text).toBe('null');
  await lab.post(`/api/runs/${waiting}/stop`);

  await lab.runWhen(id, ({ summary }) => summary?.matches > 0);
  await lab.post(`/api/runs/${id}/stop`);
  const { json: stopped } = await lab.get(`/api/sweeps/${id}`);
  expect(stopped.status).toBe('interrupted');
  await lab.post(`/api/runs/${id}/resume`);
  await lab.runWhen(id, ({ summary }) => summary.matches > stopped.matches);
  expect((await lab.get(`/api/sweeps/${id}`)).json.status).toBe('running');
});

it.each([
  [{ lineUps: [['idle', 'exec:echo hello']] }, /unknown bot "exec:echo hello"/],
  [{ lineUps: [['idle', './my-bot.ts']] }, /unknown bot/],
  [{ maps: [MAP_FILE] }, /unknown map/],
  [{ maps: [{ name: 'mine' }] }, /map/],
  [{ out: 'elsewhere' }, /unknown key "out"/],
  [{ axes: [{ knob: 'fuseStep', values: [1] }] }, /Did you mean "fuseSteps"/],
  [{ matches: 9_000_000 }, /too large/],
  [{ lineUps: 'normal' }, /^lineUps/],
])('refuses %j', async (change, message) => {
  const lab = await openLab();
  for (const path of ['/api/sweep-size', '/api/sweeps']) {
    const { status, json } = await lab.post(path, { ...QUICK_SWEEP, ...change });
    expect({ status, ...json }).toEqual({ status: 400, error: expect.stringMatching(message) });
  }
  expect(existsSync(lab.runs)).toBe(false);
});

it('takes the longest table, and no body past its limit', async () => {
  const lab = await openLab();
  const table = Array.from({ length: 999 }, (_, row) => ({ name: `Table ${row}`, knobs: { 'drop.cube': row + 0.5 } }));
  expect((await lab.post('/api/sweep-size', { ...QUICK_SWEEP, axes: [], table })).json.points).toBe(1000);
  const { status, text } = await lab.post('/api/sweeps', { ...QUICK_SWEEP, title: 'x'.repeat(600_000) });
  expect([status, text]).toEqual([413, expect.stringContaining('512 KB')]);
});
