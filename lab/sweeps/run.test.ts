import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { readMatches } from '../runs/matches.ts';
import { replayOf } from '../runs/replays.ts';
import { runPlan } from '../runs/run.ts';
import { editFile, quickPlan, snapshot, storedMatches } from '../runs/runs.testkit.ts';
import { readPointDetail, readSweep } from './read.ts';
import { runSweep } from './run.ts';
import { game, quickSweep } from './sweeps.testkit.ts';

// The second point is the baseline, and the third is the baseline once more.
const plan = await quickSweep({
  lineUps: [['normal', 'easy']],
  axes: [{ knob: 'fuseSteps', values: [8, 30, 30] }],
  matches: 21,
});
const original = mkdtempSync(join(tmpdir(), 'fizzlab-'));
const finished = await runSweep(plan, { folder: original, workers: 2 });
afterAll(() => rmSync(original, { recursive: true }));

test('the results, the stored matches and their replays agree', async () => {
  expect(finished.digest).toBe(createHash('sha256').update(snapshot(original)['results.jsonl']).digest('hex'));
  expect(JSON.parse(JSON.stringify(finished))).toEqual(finished);
  expect(await readSweep(original)).toEqual(finished);

  for (const { id, knobs, matches, metrics, maps } of finished.points) {
    const page = await readMatches(original, { point: id });
    const rounds = page.matches.flatMap((match) => match.rounds);
    const decided = page.matches.filter(({ winner }) => winner !== null);
    expect([matches, page.total, maps.map((map) => map.matches)]).toEqual([21, 21, [11, 10]]);
    expect(metrics.roundSeconds.mean).toBeCloseTo(
      rounds.reduce((sum, { steps }) => sum + steps, 0) / 15 / rounds.length,
    );
    expect(metrics.drawRate.mean).toBe((rounds.length - decided.length) / rounds.length);
    expect(metrics.spawn2WinRate.mean).toBe(decided.filter(({ winner }) => winner === 1).length / decided.length);
    expect(metrics.skillWinRate.mean).toBe(
      decided.filter((one) => one.entrants[one.winner] === 0).length / decided.length,
    );

    const { index, hash } = page.matches.at(-1);
    const replay = await replayOf(original, index);
    expect(replay).toMatchObject({ config: { knobs }, result: { hash } });
    expect(verifyReplay(game, replay).ok).toBe(true);
  }
});

test('a baseline compared with itself shows no effect', () => {
  const [, baseline, again] = finished.points;
  expect(again.metrics).toEqual(baseline.metrics);
  expect(Object.keys(baseline.differences)).toEqual(Object.keys(baseline.metrics));
  for (const name of Object.keys(baseline.metrics)) {
    expect(baseline.differences[name]).toEqual({ mean: 0, low: 0, high: 0 });
    expect(again.differences[name].mean).toBe(0);
    expect(again.differences[name].low * again.differences[name].high).toBeLessThanOrEqual(0);
  }
});

test('a point whose fuse cannot be outrun is flagged, on each map', () => {
  const flags = finished.points.map((point) => [point, ...point.maps].map(({ proofs }) => proofs[0].marginSteps));
  expect(flags).toEqual([
    [-13, -13, -13],
    [9, 9, 9],
    [9, 9, 9],
  ]);
  expect(finished.points.map(({ proofs }) => proofs[0].holds)).toEqual([false, true, true]);
});

test('a reader follows a sweep that is cut short and resumed on one worker, to the same end', async () => {
  const folder = scratchFolder();
  cpSync(original, folder, { recursive: true });
  expect(await readSweep(folder)).toEqual(finished);
  editFile(folder, 'results.jsonl', (text) => text.split('\n').slice(0, 27).join('\n'));

  const cut = await readSweep(folder);
  expect(cut).toMatchObject({ status: 'interrupted', matches: 26, digest: null });
  expect(cut.points.map(({ matches }) => matches)).toEqual([8, 8, 8]);
  expect(await runSweep(plan, { folder, workers: 1 })).toEqual(finished);
  expect(await Promise.all([readSweep(folder), readSweep(folder)])).toEqual([finished, finished]);
});

test("a point's detail adds up to its matches", async () => {
  const stored = storedMatches(original).filter(({ point, map }) => point === 1 && map === 1);
  const rounds = stored.flatMap((match) => match.rounds);
  const total = (counts) => counts.reduce((sum, count) => sum + count, 0);
  const { distributions, series, boards } = await readPointDetail(original, 1, 1);

  expect(total(distributions[0].counts)).toBe(rounds.length);
  expect(distributions[0].values.at(-1)).toBe(Math.max(...rounds.map(({ steps }) => steps / 15)));
  expect(series[0].marks[0]).toEqual({ seconds: 0, mean: 0, low: 0, high: 0 });
  expect(series[0].marks[3].mean).toBeGreaterThan(0);
  const [{ map, floor, layers }] = boards;
  expect([boards.length, map]).toEqual([1, 1]);
  expect(total(layers[0].counts)).toBe(total(stored.map(({ ratios }) => ratios.selfKillRate[1])));
  expect(floor.cells.filter((cell, at) => cell === 'wall' && layers[1].counts[at] > 0)).toEqual([]);
  expect((await readPointDetail(original, 1)).boards).toHaveLength(2);
  await expect(readPointDetail(original, 3)).rejects.toThrow(/no point 3: it has points 0 to 2/);
});

test('a precision ends the sweep at one match on any number of workers, and for good', async () => {
  const precision = [{ metric: 'drawRate', within: 0.02 }];
  const precise = await quickSweep({ axes: [], matches: 100_000, precision });
  const folder = scratchFolder();
  const results = await runSweep(precise, { folder, workers: 2 });

  expect(results).toMatchObject({
    status: 'finished',
    matches: storedMatches(folder).length,
    precision: [{ reached: true }],
  });
  expect(results.matches).toBeLessThan(2000);
  expect(await runSweep(precise, { workers: 1 })).toEqual(results);
  expect(await runSweep(precise, { folder })).toEqual(results);
});

test("a sweep and a tournament keep out of each other's folders", async () => {
  const [folder, tournament] = [scratchFolder(), await quickPlan()];
  await expect(runPlan(tournament, { folder: original })).rejects.toThrow(/different run \(format: "fizzlab-sweep"/);
  await runPlan(tournament, { folder, signal: AbortSignal.abort() });
  await expect(readSweep(folder)).rejects.toThrow(/is a tournament/);
  await expect(readMatches(folder, { point: 0 })).rejects.toThrow(/only a sweep has points/);
});
