import { appendFileSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { follow, scratchFolder, startFizzlab } from '../../cli/cli.testkit.ts';
import { formatCheckpoint } from '../../learn/checkpoint.ts';
import { courseOf, planTraining } from '../../learn/plan.ts';
import { QUICK_RUN, openLab } from '../../serve/lab.testkit.ts';
import { planSweep } from '../../sweeps/plan.ts';
import { runSweep } from '../../sweeps/run.ts';
import { readMatches } from '../matches.ts';
import { planTournament } from '../plan.ts';
import { replayOf } from '../replays.ts';
import { runPlan } from '../run.ts';
import { PATIENT_MS, expectGone, moduleBot, writeFiles } from './outside.testkit.ts';

const knobs = { roundSteps: 100, suddenDeathSteps: 0 };
const planOf = (bots, matches) => planTournament({ game: 'fizz', bots, matches, seats: 2, rounds: 1, seed: '', knobs });
const pidsIn = (path) => (existsSync(path) ? readFileSync(path, 'utf8').split(/\s/).filter(Boolean).map(Number) : []);

describe('a run with an outside bot', () => {
  const options = { workers: 1, botTimeoutMs: PATIENT_MS };

  it('has one digest on any number of workers, and will not resume with a changed bot', async () => {
    const path = moduleBot(`let calls = 0;
      export default ({ random }) => () => (++calls % 9 ? ['up', 'right', 'down'][Math.floor(3 * random())] : 'drop');`);
    const [plan, folder] = [await planOf([path, 'random'], 12), scratchFolder()];
    const { digest } = await runPlan(plan, { ...options, folder });
    expect((await runPlan(plan, { ...options, workers: 2 })).digest).toBe(digest);

    appendFileSync(path, '\n// changed');
    await expect(runPlan(plan, { folder })).rejects.toThrow(/played by version \w+ of the bot .*bot\.ts/);
    await expect(runPlan(await planOf([path, 'random'], 12), { folder })).rejects.toThrow(/version of bot bot\.ts/);
  });

  it('plays a checkpoint as it was, though a training replaces it as the run starts', async () => {
    const { plan: training, start } = await planTraining({ hidden: [2] });
    const [course, path] = [await courseOf(training), join(scratchFolder(), 'latest.policy')];
    const save = (repeat) => writeFileSync(path, JSON.stringify(formatCheckpoint(course, { ...start, repeat })));
    save(1);
    const summary = await runPlan(await planOf([path, 'idle'], 2), { ...options, onProgress: () => save(2) });
    expect(summary).toMatchObject({ status: 'finished', matches: 2 });
  });

  it('tells two files of one name apart by their folders', async () => {
    const folder = scratchFolder();
    writeFiles({ 'new/bot.ts': '// 2', 'old/bot.ts': '// 1', 'old/other.ts': '' }, folder);
    const bots = ['new/bot.ts', 'old/bot.ts', 'old/other.ts', 'old/other.ts'].map((name) => join(folder, name));
    const { entrants } = await planOf(bots, 2);
    expect(entrants.map(({ label }) => label)).toEqual(['new/bot.ts', 'old/bot.ts', 'other.ts #1', 'other.ts #2']);
  });

  it('keeps its replays, with faults and standard error, though the bot is random and then gone', async () => {
    const path = moduleBot(`import { randomInt } from 'node:crypto';
      export default () => ({ step }) => {
        if (step === 20) throw (console.error('last words'), new Error('boom'));
        return ['up', 'down', 'left', 'right'][randomInt(4)];
      };`);
    const folder = scratchFolder();
    const summary = await runPlan(await planOf([path, 'idle', 'random'], 6), { ...options, folder });
    expect(summary.bots.map(({ faults }) => faults)).toEqual([4, 0, 0]);
    rmSync(path);

    const { matches } = await readMatches(folder);
    for (const { index, entrants, hash, faults } of matches) {
      const replay = await replayOf(folder, index);
      expect(verifyReplay(fizz, replay)).toMatchObject({ ok: true, hash });
      if (!entrants.includes(0)) continue;
      const fault = { seat: entrants.indexOf(0), step: 21 };
      expect(faults).toEqual([{ ...fault, message: 'It threw Error: boom' }]);
      expect(replay.faults).toEqual([{ ...fault, message: expect.stringMatching(/boom\nlast words\n/) }]);
    }

    const [first, ...rest] = readdirSync(join(folder, 'replays'));
    expect(rest).toHaveLength(3);
    const other = await replayOf(folder, matches.find(({ entrants }) => !entrants.includes(0)).index);
    const spoil = (content) => (
      writeFileSync(join(folder, 'replays', first), content),
      replayOf(folder, parseInt(first))
    );
    await expect(
      spoil(gzipSync(JSON.stringify({ ...other, result: { ...other.result, hash: '0'.repeat(16) } }))),
    ).rejects.toThrow(/is not the replay of/);
    await expect(spoil('torn')).rejects.toThrow(/json\.gz: this replay is damaged/);
  });

  it('that is a sweep measures its matches, and keeps their replays', async () => {
    const path = moduleBot(`export default () => ({ step }) => { if (step === 9) process.exit(3); return 'drop'; };`);
    const axes = [{ knob: 'fuseSteps', values: [30, 60] }];
    const plan = await planSweep({ game: 'fizz', lineUps: [[path, 'idle']], axes, matches: 2, rounds: 1, seed: '' });
    const folder = scratchFolder();
    const { points } = await runSweep(plan, { ...options, folder });
    const [short, long] = points.map(({ metrics }) => metrics.roundSeconds.mean);
    expect(long - short).toBeCloseTo(2);
    expect((await replayOf(folder, 3)).faults).toMatchObject([{ step: 10, message: 'It exited with status 3.' }]);
  });

  it('is shown by the lab, which neither starts nor resumes one', async () => {
    const lab = await openLab();
    const log = join(lab.folder, 'pids');
    const name = `exec:sh ${writeFiles({ 'bot.sh': `echo $$ >> ${log}` })}`;
    const plan = await planOf([name, 'idle'], 4);
    const folder = join(lab.runs, 'mine');
    await runPlan(plan, { ...options, folder });
    const results = join(folder, 'results.jsonl');
    writeFileSync(results, `${readFileSync(results, 'utf8').split('\n')[0]}\n`);
    rmSync(log);

    expect((await lab.get('/api/runs/mine/matches/0')).json.faults).toHaveLength(1);
    const resumed = await lab.post('/api/runs/mine/resume');
    expect(resumed).toMatchObject({ status: 400, text: expect.stringMatching(/the lab starts none/) });
    for (const bot of [name, moduleBot('')]) {
      expect((await lab.post('/api/runs', { ...QUICK_RUN, bots: [bot, 'idle'] })).status).toBe(400);
    }
    expect(pidsIn(log)).toEqual([]);
  });

  it('does not start a dead bot for each of a thousand matches', async () => {
    const log = join(scratchFolder(), 'pids');
    const script = writeFiles({ 'bot.sh': `echo $$ >> ${log}; echo '{"protocol":1}'; exec sleep 600` });
    const summary = await runPlan(await planOf([`exec:sh ${script}`, 'idle'], 1000), { workers: 1, botTimeoutMs: 20 });
    expect(summary).toMatchObject({ status: 'finished', bots: [{ faults: 1000 }, { faults: 0 }] });
    expect(pidsIn(log).length).toBeLessThanOrEqual(20);
    await expectGone(pidsIn(log));
  });
});

it.each([
  ['match', 'SIGINT'],
  ['tournament', 'SIGINT'],
  ['tournament', 'SIGKILL'],
])("a %s that is ended by %s leaves no bot, and no bot's child", async (command, signal) => {
  const folder = scratchFolder();
  const log = join(folder, 'pids');
  const script = writeFiles({
    'bot.sh': `trap '' INT TERM HUP; sleep 600 & echo $$ $! >> ${log}; echo '{"protocol":1}'; wait`,
  });
  const looping = moduleBot(`import { appendFileSync } from 'node:fs';
    export default () => () => { appendFileSync(${JSON.stringify(log)}, process.pid + '\\n'); for (;;); };`);
  const bots = ['--bots', `exec:sh ${script},${looping}`, '--bot-timeout', '600000', '--out', join(folder, 'out')];
  const run = follow(startFizzlab(command, ...bots, ...(command === 'match' ? [] : ['--workers', '1'])));
  await expect.poll(() => pidsIn(log).length, { timeout: 120_000 }).toBe(3);
  await run.kill(signal);
  await expectGone(pidsIn(log));
});
