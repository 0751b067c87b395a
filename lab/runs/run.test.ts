import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { loadGame } from '../../sim/index.ts';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { readMatches } from './matches.ts';
import { replayOf } from './replays.ts';
import { runPlan } from './run.ts';
import { editFile, quickPlan, snapshot, storedMatches } from './runs.testkit.ts';
import { defaultRunFolder, listRuns, readPlan, readRun } from './store.ts';

const plan = await quickPlan();
const original = mkdtempSync(join(tmpdir(), 'fizzlab-'));
const finished = await runPlan(plan, { folder: original, workers: 2 });
afterAll(() => rmSync(original, { recursive: true }));

function copyOfRun(folder = scratchFolder()) {
  cpSync(original, folder, { recursive: true });
  return folder;
}

const keepLines = (count) => (text) => `${text.split('\n').slice(0, count).join('\n')}\n`;

describe('playing', () => {
  test('one worker and no folder give the summary of two workers', async () => {
    expect(await runPlan(plan, { workers: 1 })).toEqual(finished);
    expect(finished).toMatchObject({ status: 'finished', matches: 60, pace: null });
  });

  test('the summary, the stored results and the replays agree', async () => {
    const files = snapshot(original);
    expect(Object.keys(files).sort()).toEqual(['plan.json', 'results.jsonl', 'summary.json']);
    expect(finished.digest).toBe(createHash('sha256').update(files['results.jsonl']).digest('hex'));
    expect(readPlan(original)).toEqual(plan);
    expect(await readRun(original)).toEqual(finished);

    const game = await loadGame(plan.game);
    const wins = { 'random #1': 0, idle: 0, 'random #2': 0 };
    for (const { index, hash, winner, steps } of storedMatches(original)) {
      const replay = await replayOf(original, index);
      expect(replay.result).toEqual({ hash, winner, steps });
      expect(verifyReplay(game, replay).ok).toBe(true);
      if (winner !== null) wins[replay.players[winner]]++;
    }
    expect(finished.bots.map((bot) => bot.wins)).toEqual(Object.values(wins));
    expect(Math.max(...finished.bots.map(({ elo }) => elo))).toBe(finished.bots[1].elo);
  });

  test('a run is readable from its first report, and an abort keeps what is done', async () => {
    const [folder, stopper, reads] = [scratchFolder(), new AbortController(), []];
    const onProgress = ({ pace }) => {
      reads.push(readRun(folder));
      if (pace !== null) stopper.abort();
    };
    const endless = await quickPlan({ matches: 100_000_000 });
    const summary = await runPlan(endless, { folder, workers: 1, signal: stopper.signal, onProgress });

    expect(await reads[0]).toMatchObject({ status: 'running', matches: 0 });
    expect((await reads.at(-1)).pace.secondsLeft).toBeGreaterThan(0);
    expect(summary).toMatchObject({ status: 'interrupted', matches: storedMatches(folder).length, digest: null });
    expect(await readRun(folder)).toEqual(summary);

    const before = snapshot(folder);
    expect(await runPlan(endless, { folder, signal: AbortSignal.abort() })).toEqual(summary);
    expect(snapshot(folder)).toEqual(before);
  });
});

describe('resuming', () => {
  test('a torn last line is played again, and a summary that is out of date is not believed', async () => {
    const folder = copyOfRun();
    editFile(folder, 'results.jsonl', (text) => keepLines(26)(text).slice(0, -30));
    expect(await readRun(folder)).toMatchObject({ status: 'interrupted', matches: 25 });
    expect(await runPlan(plan, { folder, workers: 1 })).toEqual(finished);
    expect(snapshot(folder)['results.jsonl']).toBe(snapshot(original)['results.jsonl']);
  });

  test('what a kill leaves before the plan is in place does not block the folder', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'plan.json.123.tmp'), '{');
    expect(await runPlan(plan, { folder, signal: AbortSignal.abort() })).toMatchObject({ matches: 0 });
    expect(readPlan(folder)).toEqual(plan);
  });

  test.each([
    ['results.jsonl', (text) => text.replace('"steps":', '"steps":1'), /results\.jsonl:1: this line is damaged/],
    ['plan.json', (text) => text.slice(0, 500), /plan\.json:\d+: the file ends before/],
    ['plan.json', (text) => text.replace('"matches": 60', '"matches": 72'), /different run \(matches: 72 there, 60/],
    ['plan.json', (text) => text.replace(/("idle",\s+"version": )\d+/, '$199'), /version of bot idle: 99 there/],
  ])('a changed %s is refused, and nothing is touched (%#)', async (name, edit, message) => {
    const folder = copyOfRun();
    editFile(folder, name, edit);
    const before = snapshot(folder);
    await expect(runPlan(plan, { folder })).rejects.toThrow(message);
    expect(snapshot(folder)).toEqual(before);
  });
});

describe('reading', () => {
  test('a damaged or missing summary is counted again, history and all', async () => {
    const folder = copyOfRun();
    await runPlan(plan, { folder });
    editFile(folder, 'summary.json', (text) => text.replace('"wins":', '"wins":1'));
    expect(await readRun(folder)).toEqual(finished);
    rmSync(join(folder, 'summary.json'));
    expect(await readRun(folder)).toEqual(finished);
    expect(readdirSync(folder)).not.toContain('summary.json');
  });

  test('pages are the stored matches that pass the filters', async () => {
    const stored = storedMatches(original).map(({ check, ...match }) => {
      expect(check).toHaveLength(8);
      return { ...match, mapName: finished.maps[match.map] };
    });
    const pair = stored.filter(({ entrants, map }) => map === 1 && !entrants.includes(1));
    expect(await readMatches(original)).toEqual({ total: 60, offset: 0, matches: stored.slice(0, 50) });
    expect(await readMatches(original, { entrants: [2, 0], map: 1, offset: 3, limit: 4 })).toEqual({
      total: 10,
      offset: 3,
      matches: pair.slice(3, 7),
    });
    expect(await readMatches(original, { entrants: [1], offset: 99 })).toEqual({ total: 40, offset: 99, matches: [] });
    await expect(readMatches(original, { entrants: [3] })).rejects.toThrow(/entrants\[0\]: .*from 0 to 2/);
    await expect(readMatches(original, { limit: 501 })).rejects.toThrow(/limit: .*to 500/);
  });

  test.each([-1, 60, 0.5, NaN])('there is no replay of match %d', async (index) => {
    await expect(replayOf(original, index)).rejects.toThrow(/it has matches 0 to 59/);
  });

  test.each([
    [/("idle",\s+"version": )\d+/, '$199', /version 99 of the bot idle/],
    [/"rulesVersion": \d+/, '"rulesVersion": 99', /version 99 of the fizz rules/],
    [/"fuseSteps": 30/, '"fuseSteps": 31', /the bots or the rules have changed/],
  ])('there is no replay once play would differ: %s', async (from, to, message) => {
    const folder = copyOfRun();
    editFile(folder, 'plan.json', (text) => text.replace(from, to));
    await expect(replayOf(folder, 0)).rejects.toThrow(message);
  });

  test('a root lists its runs, a broken one with its problem, and nothing else', async () => {
    const root = scratchFolder();
    const folder = copyOfRun(defaultRunFolder(root, plan));
    editFile(copyOfRun(join(root, 'broken')), 'plan.json', () => '[]');
    mkdirSync(join(root, 'notes'));
    writeFileSync(join(root, 'notes.txt'), '');

    const entries = (await listRuns(root)).sort((left, right) => (left.id < right.id ? -1 : 1));
    expect(entries).toMatchObject([
      { id: 'broken', summary: null, problem: expect.stringMatching(/not a run's plan/) },
      { id: basename(folder), folder, summary: finished, problem: null },
    ]);
    expect(await listRuns(join(root, 'missing'))).toEqual([]);
    await expect(readRun(join(root, 'notes'))).rejects.toThrow(/there is no run here/);
  });
});
