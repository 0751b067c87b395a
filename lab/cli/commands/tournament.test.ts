import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../../sim/index.ts';
import { snapshot, storedMatches } from '../../runs/runs.testkit.ts';
import { readRun } from '../../runs/store.ts';
import { COMMAND, expectRefusal, fizzlab, scratchFolder, startFizzlab } from '../cli.testkit.ts';

const { maps } = await loadGame('fizz');
const quick = ['tournament', '--bots', 'random,idle,random', '--seats', '2'];

/** Starts a tournament, and waits until it has added results to its folder. */
async function startAndWait(args, folder) {
  const size = () => statSync(join(folder, 'results.jsonl'), { throwIfNoEntry: false })?.size ?? 0;
  const before = size();
  const child = startFizzlab(...args, '--out', folder);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  await vi.waitFor(() => expect(size()).toBeGreaterThan(before + 1000), { timeout: 120_000, interval: 5 });
  return { child, ended };
}

test('the table, the JSON, `run` and `match` tell one story', () => {
  const scratch = scratchFolder();
  const [folder, file] = [join(scratch, 'run'), join(scratch, 'match.json')];
  const settings = ['--rounds', '1', '--set', 'fuseSteps=20'];
  const args = [...quick, ...settings, '--matches', '50', '--map', `${maps[0]},${maps[1]}`, '--map', maps[2]];
  const table = fizzlab(...args, '--out', folder);
  const summary = fizzlab('run', 'show', folder, '--json').json();

  expect(table.status).toBe(0);
  expect(summary).toMatchObject({ matches: 50, maps: maps.slice(0, 3), folder });
  expect(summary.bots.map(({ name }) => name)).toEqual(['random', 'idle', 'random']);
  for (const { label, matches, wins, draws, losses, elo, eloLow, eloHigh } of summary.bots) {
    const row = `^${label} +${matches} +${wins} +${draws} +${losses} .* \\+?${Math.round(elo)} .*${Math.round(eloHigh)}$`;
    expect(table.stdout).toMatch(new RegExp(row, 'm'));
    expect([wins + draws + losses, eloLow < elo, elo < eloHigh]).toEqual([matches, true, true]);
  }
  expect(table.stdout).toContain('The last seed has 14 of its 18 matches');
  expect(table.stdout).toContain(summary.digest);

  const { entrants, map, seed, hash } = storedMatches(folder)[27];
  const listing = fizzlab('run', 'matches', folder, '--offset', '27', '--limit', '1').stdout;
  expect(listing).toMatch(new RegExp(`27 +random #2, random #1 +${maps[1]} +1:1 .*\n\n1 shown of 50`));
  const bots = entrants.map((entrant) => summary.bots[entrant].name).join();
  const alone = fizzlab('match', '--bots', bots, '--map', maps[map], '--seed', seed, ...settings, '--json');
  expect(alone.json().hash).toBe(hash);

  expect(fizzlab('run', 'replay', folder, '0', '--out', file).status).toBe(0);
  expect(fizzlab('run', 'replay', folder, '27', '--out', file, '--json').json()).toMatchObject({ file, hash });
  expect(fizzlab('replay', 'verify', file, '--json').json()).toMatchObject([{ ok: true, hash }]);

  const before = snapshot(folder);
  expectRefusal(fizzlab('run', 'replay', folder, '0', '--out', join(folder, 'plan.json')), /not a replay/);
  expectRefusal(fizzlab(...args, '--seed', '2', '--out', folder), /different run \(seed: "1" there, "2" here\)/);
  expect(snapshot(folder)).toEqual(before);
});

test('from any folder and without --out, a run goes under ./runs and the same command finds it', () => {
  const cwd = scratchFolder();
  const args = [COMMAND, ...quick, '--matches', '9', '--json'];
  const [first, second] = [1, 2].map(() => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }));
  expect(readdirSync(join(cwd, 'runs')).map((name) => join('runs', name))).toEqual([JSON.parse(first.stdout).folder]);
  expect(second.stderr).toContain('Found 9 of 9 matches already played');
  expect(second.stdout).toBe(first.stdout);
});

describe('interruptions', () => {
  test('a run that is killed, interrupted and terminated ends with the digest of one that is not', async () => {
    const scratch = scratchFolder();
    const folder = join(scratch, 'stopped');
    // Idle bots play every round to its end, which leaves time to stop them.
    const args = ['tournament', '--bots', 'idle,idle,idle,random', '--seats', '2', '--matches', '3000', '--json'];

    for (const [signal, status] of [
      ['SIGKILL', null],
      ['SIGINT', 130],
      ['SIGTERM', 143],
    ]) {
      const { child, ended } = await startAndWait([...args, '--workers', '2'], folder);
      child.kill(signal);
      const end = await ended;
      const summary = await readRun(folder);
      expect(end.status).toBe(status);
      expect(summary).toMatchObject({ status: 'interrupted', matches: storedMatches(folder).length });
      if (signal === 'SIGKILL') continue;
      expect(JSON.parse(end.stdout)).toEqual({ ...summary, folder });
      expect(end.stderr).toMatch(/Stopped after [\d,]+ of 3,000 matches.* again to resume/);
    }

    const resumed = fizzlab(...args, '--workers', '2', '--out', folder).json();
    const straight = fizzlab(...args, '--workers', '1', '--out', join(scratch, 'straight')).json();
    expect(resumed).toEqual({ ...straight, folder });
    expect(resumed.digest).toMatch(/^[0-9a-f]{64}$/);
  });

  test('a second process is refused while the first plays on', async () => {
    const folder = join(scratchFolder(), 'run');
    const args = ['tournament', '--bots', 'idle,idle', '--matches', '100000000', '--workers', '1'];
    const { child, ended } = await startAndWait(args, folder);
    expectRefusal(fizzlab(...args, '--out', folder), new RegExp(`process ${child.pid} is playing this run`));
    expect((await readRun(folder)).status).toBe('running');
    child.kill('SIGINT');
    expect((await ended).stdout).toContain('(interrupted)');
    expect(storedMatches(folder).every(({ index }, line) => index === line)).toBe(true);
  });

  test('a match that always ends its worker ends the run, which can be resumed', () => {
    const scratch = scratchFolder();
    const [folder, preload] = [join(scratch, 'run'), join(scratch, 'die.cjs')];
    writeFileSync(
      preload,
      `const { stringify } = JSON;
      JSON.stringify = (value, ...rest) => (value?.index === 13 ? process.exit(9) : stringify(value, ...rest));`,
    );
    const args = [...quick, '--matches', '40', '--workers', '2', '--out', folder];
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
    const failed = fizzlab(...args);
    vi.unstubAllEnvs();

    expect(failed.status).toBe(2);
    expect(failed.stderr).toMatch(
      /^error: match 13 \(idle,random on \w+, seed "1:0"\) stopped its worker 3 times.*: 9$/m,
    );
    expect(storedMatches(folder)).toHaveLength(13);
    expect(fizzlab(...args, '--json').json()).toMatchObject({ status: 'finished', matches: 40 });
  });
});

describe('bad input', () => {
  test.each([
    [['--bots', 'idle,nobody'], /unknown bot "nobody"/],
    [['--set', 'fuse=3'], /unknown knob "fuse"/],
    [['--map', 'nowhere'], /unknown map "nowhere"/],
    [['--map', 'package.json'], /package\.json:\d+: /],
    [['--matches', '0'], /--matches/],
  ])('%j creates nothing', (flags, message) => {
    const folder = join(scratchFolder(), 'run');
    expectRefusal(fizzlab(...quick, ...flags, '--out', folder), message);
    expect(existsSync(folder)).toBe(false);
  });

  test('a folder that is in use for something else, or cannot be made, is left alone', () => {
    const folder = scratchFolder();
    const notes = join(folder, 'notes.txt');
    writeFileSync(notes, 'mine');
    expectRefusal(fizzlab(...quick, '--out', folder), /not empty and holds no run/);
    expectRefusal(fizzlab(...quick, '--out', notes), /cannot write it/);
    expectRefusal(fizzlab(...quick, '--out', join(notes, 'run')), /cannot write it/);
    expect([readdirSync(folder), readFileSync(notes, 'utf8')]).toEqual([['notes.txt'], 'mine']);
  });
});
