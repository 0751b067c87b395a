import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, expectRefusal, fizzlab, follow, scratchFolder, startFizzlab } from '../../cli/cli.testkit.ts';
import { planSweep } from '../../sweeps/plan.ts';
import { PATIENT_MS, writeFiles } from '../outside/outside.testkit.ts';
import { planTournament } from '../plan.ts';
import { replayOf } from '../replays.ts';
import { runPlan } from '../run.ts';
import { findRedis, freePort, startRedis, startWorker } from './queue.testkit.ts';

const redisServer = findRedis();

const planOf = (bots, matches) => planTournament({ game: 'fizz', bots, matches, rounds: 1, seed: 'queue' });

const axes = [{ knob: 'fuseSteps', values: [20, 30, 40] }];
const SWEEP = { game: 'fizz', lineUps: [['normal', 'easy']], axes, matches: 540, rounds: 1, seed: 'queue' };

/** Starts a run on a queue in this process. */
function startRun(plan, queue, options) {
  const stopper = new AbortController();
  const notices = [];
  const onNotice = (text) => notices.push(text);
  const done = runPlan(plan, { queue, botTimeoutMs: PATIENT_MS, signal: stopper.signal, onNotice, ...options });
  const stop = () => (stopper.abort(), done);
  onTestFinished(stop);
  const says = (pattern) => expect.poll(() => notices.join('\n'), { timeout: 120_000 }).toMatch(pattern);
  return { done, notices, says, stop };
}

describe.skipIf(!redisServer)('a run on a queue', () => {
  it.each([
    ['tournament', () => planOf(['normal', 'easy', 'random'], 1800)],
    ['sweep', () => planSweep(SWEEP)],
  ])(
    'gives the local digest of a %s, though one of two workers is killed and Redis restarts',
    async (_kind, makePlan) => {
      const [plan, redis] = [await makePlan(), await startRedis(redisServer)];
      const [victim, survivor] = await Promise.all([startWorker(redis.url), startWorker(redis.url)]);
      let blows;
      const onProgress = ({ matches }) => {
        const areBothPlaying = matches > 0 && run.notices.filter((text) => text.includes('joined')).length === 2;
        if (areBothPlaying)
          blows ??= victim
            .kill()
            .then(() => redis.ask('save'))
            .then(redis.restart);
      };
      const run = startRun(plan, redis.url, { onProgress });

      const summary = await run.done;
      await blows;
      expect(run.notices.join('\n')).toMatch(/Lost Redis[^]*is back/);
      expect(summary).toEqual(await runPlan(plan));
      expect(await survivor.kill('SIGINT')).toBe(0);
    },
  );

  it('waits for a worker, survives an emptied Redis, and leaves nothing there', async () => {
    const [plan, redis] = [await planOf(['random', 'idle'], 40), await startRedis(redisServer)];
    const run = startRun(plan, redis.url);
    await run.says(`Waiting for a worker. To start one: fizzlab worker --queue ${redis.url}`);
    await redis.ask('flushall');
    const worker = await startWorker(redis.url);
    expect((await run.done).digest).toBe((await runPlan(plan)).digest);
    await worker.says(/Left it after \d+ matches/);
    await expect.poll(() => redis.ask('keys', '*'), { timeout: PATIENT_MS }).toEqual([]);
  });

  it('refuses a worker with different code', async () => {
    const [copy, redis] = [scratchFolder(), await startRedis(redisServer)];
    const filter = (path) => !/\.svelte-kit|app.(android|ios)/.test(path);
    for (const name of ['sim', 'bots', 'lab', 'app', 'server', 'package.json', 'tsconfig.json']) {
      cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
    }
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    const args = ['lab/cli/bin.js', 'worker', '--queue', redis.url, '--workers', '1'];
    const worker = follow(spawn(process.execPath, args, { cwd: copy }));
    const plan = await planOf(['random', 'idle'], 4);
    expect((await startRun(plan, redis.url).done).status).toBe('finished');

    appendFileSync(join(copy, 'bots/fizz/random.ts'), '// changed\n');
    const run = startRun(plan, redis.url);
    await run.says(/Worker .* was refused: the worker has different code/);
    await worker.says(/Refused for a run: the worker has different code/);
    expect((await run.stop()).matches).toBe(0);

    // This one runs the changed code for as long as it lives, whatever the files come to say.
    await worker.kill();
    const stale = follow(spawn(process.execPath, args, { cwd: copy }));
    await stale.says(/is waiting for runs/);
    cpSync(join(ROOT, 'bots/fizz/random.ts'), join(copy, 'bots/fizz/random.ts'));
    const later = startRun(plan, redis.url);
    await later.says(/was refused: the worker's code has changed since it started/);
    expect((await later.stop()).matches).toBe(0);
  });

  it("plays an outside bot only on a worker whose command line names it, from that worker's copy", async () => {
    const [redis, folder] = [await startRedis(redisServer), scratchFolder()];
    const text = `import { writeFileSync } from 'node:fs';
      writeFileSync(import.meta.filename + '.ran', '');
      export default () => ({ step }) => { if (step === 3) throw new Error('boom'); return 'drop'; };`;
    const [original, copy, other] = [text, text, `${text} `].map((code) => writeFiles({ 'bot.ts': code }));
    const plan = await planOf([original, 'idle'], 6);
    const run = startRun(plan, redis.url, { folder });

    await startWorker(redis.url, '--bots', other);
    await run.says(/was refused: the run has the bot "bot\.ts" \(\w+\), and the worker's --bots names bot\.ts/);
    await startWorker(redis.url, '--bots', copy);
    const { digest } = await run.done;
    expect([original, copy, other].map((path) => existsSync(`${path}.ran`))).toEqual([false, true, false]);
    expect((await replayOf(folder, 5)).faults).toMatchObject([{ message: expect.stringMatching(/boom[^]*bot\.ts:3/) }]);
    expect(digest).toBe((await runPlan(plan, { workers: 1, botTimeoutMs: PATIENT_MS })).digest);
  });

  it('hands on the match of a worker that dies in it, and those of one whose bot is edited', async () => {
    const redis = await startRedis(redisServer);
    const script = `case $0 in *stuck.sh) : > "$0.playing"; sleep 600;; *edited.sh) echo >> "$0";; esac`;
    const [stuck, edited, sound] = ['stuck', 'edited', 'sound'].map((name) => writeFiles({ [`${name}.sh`]: script }));
    const run = startRun(await planOf([`exec:sh ${sound}`, 'idle'], 6), redis.url, { botTimeoutMs: 600_000 });

    const victim = await startWorker(redis.url, '--bots', `exec:sh ${stuck}`);
    await expect.poll(() => existsSync(`${stuck}.playing`), { timeout: 120_000 }).toBe(true);
    await victim.kill();
    await startWorker(redis.url, '--bots', `exec:sh ${edited}`);
    await run.says(/was refused: the run has the bot "sound\.sh"/);
    await run.says(/has gone/);
    await startWorker(redis.url, '--bots', `exec:sh ${sound}`);
    expect(await run.done).toMatchObject({ status: 'finished', matches: 6 });
  });

  it('works from the command line, and neither prints nor stores a password', async () => {
    const [{ port }, folder] = [await startRedis(redisServer, '--requirepass', 'ses/ame'), scratchFolder()];
    const url = `redis://default:ses%2Fame@127.0.0.1:${port}/2`;
    const args = ['tournament', '--bots', 'random,idle', '--matches', '8', '--out', folder, '--json', '--queue'];
    const [worker, run] = [await startWorker(url), follow(startFizzlab(...args, url))];
    expect(await run.status()).toBe(0);
    expect(JSON.parse(run.stdout)).toMatchObject({ status: 'finished', matches: 8 });
    const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    expect([run.stdout, run.stderr, worker.stderr, ...stored].join()).not.toMatch(/ses.{1,3}ame/);

    const refusal = (queue) => runPlan(planned, { queue }).catch(({ message }) => message);
    const planned = await planOf(['random', 'idle'], 4);
    const place = `cannot use Redis at redis://127.0.0.1:${port}`;
    expect(await refusal(`redis://:wrong@127.0.0.1:${port}`)).toBe(`${place}: the user or the password is wrong.`);
    expect(await refusal(`redis://127.0.0.1:${port}`)).toMatch(`${place}: it wants a password.`);
  });
});

it('without Redis, a run and a worker say so and make nothing', async () => {
  const [url, folder] = [`redis://127.0.0.1:${await freePort()}`, join(scratchFolder(), 'run')];
  expectRefusal(fizzlab('tournament', '--bots', 'easy,idle', '--out', folder, '--queue', url), /nothing listens there/);
  expectRefusal(fizzlab('worker', '--queue', url), /cannot use Redis at redis:.*nothing listens there/);
  expect(existsSync(folder)).toBe(false);
});

it('a misspelt flag is refused without its password', () => {
  const refused = fizzlab('tournament', '--bots', 'easy,idle', '--queu=redis://:ses@ame@127.0.0.1:1');
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("'--queu=redis://…@127.0.0.1:1'")]);
});
