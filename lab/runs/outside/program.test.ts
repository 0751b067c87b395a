import { appendFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { loadContestants } from '../contestants.ts';
import { duelWith, expectGone, playOnce, programBot, versionOfBot, writeFiles } from './outside.testkit.ts';
import { parseAnswer, parseLine } from './protocol.ts';
import { formatWords, parseWords } from './words.ts';

const WALK = 'send({ step: frame.step, action: "down" });';
const NOTE_PID = 'send({ step: frame.step, action: null, note: String(process.pid) });';
const pidOf = ({ replay }) => Number(replay.notes[0].text);

describe('a program', () => {
  it('is told of its match, and of how that ended', async () => {
    const file = join(scratchFolder(), 'heard.jsonl');
    const script = writeFiles({
      'bot.sh': `echo '{"protocol":1}'; echo '{"step":0,"action":"UP + drop"}'; cat > "$1"`,
    });
    const { replay } = await playOnce(`exec:sh ${script} ${file}`, { maxSteps: 1 });
    const config = fizz.parseConfig({ seats: 2, maxSteps: 1 });
    expect(readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse)).toEqual([
      { type: 'start', protocol: 1, game: 'fizz', rulesVersion: 1, seat: 0, seed: expect.any(Number), config },
      { type: 'step', frame: fizz.frame(fizz.view(fizz.start(config, '1'), 0)) },
      { type: 'end', winner: null, places: [1, 1] },
    ]);
    expect(replay).toMatchObject({ actions: ['up+drop', null], faults: [] });
  });

  it("is not given the queue's password", async () => {
    vi.stubEnv('FIZZLAB_QUEUE_PASSWORD', 'secret');
    const tell = 'send({ step: frame.step, action: null, note: process.env.FIZZLAB_QUEUE_PASSWORD ?? "none" });';
    const { replay } = await playOnce(programBot(tell), { maxSteps: 1 }).finally(() => vi.unstubAllEnvs());
    expect(replay.notes[0].text).toBe('none');
  });

  it('may write as Windows does, with blank lines, and in pieces', async () => {
    const piecemeal = `for (const piece of '\\ufeff{"step":' + frame.step + ', "action":"down"}\\r\\n\\r\\n') fs.writeSync(1, piece);`;
    expect((await playOnce(programBot(piecemeal))).result).toEqual((await playOnce(programBot(WALK))).result);
  });

  it('is started anew for each match, unless it asks to be kept', async () => {
    const fresh = await duelWith(programBot(NOTE_PID));
    const pids = [pidOf(await fresh()), pidOf(await fresh())];
    expect(pids[0]).not.toBe(pids[1]);
    await expectGone(pids);

    const kept = await duelWith(programBot(NOTE_PID, { ready: '{ protocol: 1, reuse: true }' }));
    const pid = pidOf(await kept());
    expect(pidOf(await kept())).toBe(pid);
    process.kill(pid, 'SIGKILL');
    expect((await kept()).result.faults).toEqual([]);
  });

  it('samples, copies and steps simulations by request', async () => {
    const { result, replay } = await playOnce(
      programBot(`
        const simulate = (steps, from) => (send({ simulate: steps, from }), read());
        const now = await simulate([]);
        const armed = await simulate([['drop', null]], now.id);
        const burst = await simulate(Array(30).fill([null, null]), armed.id);
        const again = await simulate([], armed.id);
        const seen = [now, armed, burst, again].map(({ id, frame, payoffs }) => [id, frame.step, frame.cans.length, payoffs]);
        if (frame.step === 1) await simulate([], 4);
        send({ step: frame.step, action: null, note: JSON.stringify(seen) });`),
      { maxSteps: 50 },
    );
    const open = [null, null];
    expect(JSON.parse(replay.notes[0].text)).toEqual([
      [0, 0, 0, open],
      [1, 1, 1, open],
      [2, 31, 0, [0, 1]],
      [3, 1, 1, open],
    ]);
    expect(result.faults).toMatchObject([
      { step: 2, message: expect.stringMatching(/no simulation of this step has the id 4/) },
    ]);
  });

  it.each([
    ['crashes', 'throw new Error("boom");', /^It exited with status 1\.\n[^]*Error: boom/],
    ['is killed', 'process.kill(process.pid, "SIGKILL");', /^It was ended by SIGKILL\.$/],
    ['prints prose', 'console.log("thinking...");', /^It wrote "thinking\.\.\.", which is no JSON object/],
    ['answers twice', 'send({ step: 1, action: "up" });', /^It answered for step 1, when its frame's step was 2/],
    ['asks for a state', 'send({ sample: true });', /unknown key "sample"/],
    [
      'floods its output',
      'for (;;) await new Promise((go) => process.stdout.write("x".repeat(9999), go));',
      /^It flooded its output/,
    ],
    [
      'floods its log',
      'for (;;) await new Promise((go) => process.stderr.write("x\\n".repeat(9999), go));',
      /^It flooded its log\.(\nx){20}$/,
    ],
  ])('that %s idles from then on', async (_name, code, message) => {
    const { result, replay } = await playOnce(programBot(`if (frame.step === 2) { ${code} } ${WALK}`));
    expect(result).toMatchObject({
      steps: 20,
      faults: [{ seat: 0, step: 3, message: expect.stringMatching(message) }],
    });
    expect(replay.actions).toEqual(['down', null]);
  });

  it('of another version of the protocol is told both', async () => {
    const { result } = await playOnce(programBot(WALK, { ready: '{ protocol: 2 }' }));
    expect(result.faults[0].message).toMatch(/version 2 of the protocol, and this Fizzlab speaks version 1/);
  });

  it('that hangs is killed with its children, and soon not started again', async () => {
    const log = join(scratchFolder(), 'pids');
    const script = writeFiles({
      'bot.sh': `sleep 600 & echo $$ $! >> ${log}; echo '{"protocol":1}'; echo stuck >&2; wait`,
    });
    const play = await duelWith(`exec:sh ${script}`, { botTimeoutMs: 500 });
    const first = await play();
    expect(first.result.faults[0].message).toBe('It gave no answer in time. The limit is 500 ms.\nstuck');
    for (let match = 0; match < 30; match++) expect(await play()).toEqual(first);
    const pids = readFileSync(log, 'utf8').trim().split(/\s/).map(Number);
    expect(pids.length / 2).toBeLessThanOrEqual(12);
    await expectGone(pids);
  });

  it('whose file is edited between two matches stops the run', async () => {
    const name = programBot(WALK);
    const play = await duelWith(name);
    await play();
    appendFileSync(parseWords(name)[1], '\n// edited');
    await expect(play()).rejects.toThrow(/my bot\.mjs changed while its bot was playing/);
  });
});

describe('a command', () => {
  it("has a version that follows its words and its files' content, and a name that works from any folder", async () => {
    const named = (files, more = '') => {
      const path = writeFiles({ 'bot.sh': 'true\n', 'net.bin': '1', ...files });
      return `exec:sh ${path} ${dirname(path)}/net.bin ${more}`;
    };
    const version = await versionOfBot(named({}));
    expect(await versionOfBot(named({ 'bot.sh': 'true\r\n' }))).toBe(version);
    for (const other of [named({ 'bot.sh': 'false\n' }), named({ 'net.bin': '2' }), named({}, '--deep')]) {
      expect(await versionOfBot(other)).not.toBe(version);
    }
    expect(await loadContestants(fizz, ['exec:sh  "fixtures/fizz/starters/bot.py" 3'])).toMatchObject([
      {
        name: `exec:${formatWords(['sh', join(process.cwd(), 'fixtures/fizz/starters/bot.py'), '3'])}`,
        title: 'bot.py 3',
      },
    ]);
  });

  it.each([
    ['exec:', /the command is missing/],
    ['exec:no-such-program-here', /no program "no-such-program-here" on the PATH/],
    ['exec:sh gone.py', /there is no file .*gone\.py/],
    ['exec:./gone', /there is no file .*gone\./],
    ['exec:./package.json', /package\.json may not be run/],
    ['exec:sh -c "echo', /its " is never closed/],
    ['exec:sh | tee log', /no shell reads this command/],
    ['my-bot.py', /For a program, write "exec:python3 my-bot\.py"/],
  ])('%s is refused before any match', async (name, message) => {
    await expect(versionOfBot(name)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  it('is split at spaces outside quotes', () => {
    expect(parseWords(String.raw` C:\bots\a.exe "b c"'d' e\ f '' "it's" '|'`)).toEqual([
      'C:\\bots\\a.exe',
      'b cd',
      'e f',
      '',
      "it's",
      '|',
    ]);
    const words = fc.array(fc.string({ unit: fc.constantFrom(...'a \'"\\|>,$\n') }));
    fc.assert(
      fc.property(words, (some) => void expect(parseWords(formatWords(some))).toEqual(some)),
      { seed: 1 },
    );
  });
});

it('any line is an answer or a worded fault', () => {
  const keys = fc.constantFrom('step', 'action', 'note', 'simulate', 'from');
  const lines = fc.oneof(fc.string(), fc.json(), fc.dictionary(keys, fc.jsonValue()).map(JSON.stringify));
  const isHandled = (line) => {
    try {
      const answer = parseAnswer(parseLine(line));
      return Array.isArray(answer.simulate) || Number.isInteger(answer.step);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(lines, isHandled), { seed: 1, numRuns: 500 });
});
