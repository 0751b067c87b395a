import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { duelWith, moduleBot, playOnce, versionOfBot, writeFiles } from './outside.testkit.ts';

const textsOf = ({ replay }) => replay.notes.map(({ text }) => text);

describe('a module', () => {
  it('loads from any folder, with its own files, packages and top-level await', async () => {
    const path = writeFiles({
      'a b/bot.mjs': `#!/usr/bin/env node
        import { basename } from 'node:path';
        import plain, { named } from 'plain';
        import modern from 'modern';
        import table from './table.json';
        import { read } from './deep/read.ts';
        const text = await read();
        export default async () => async () => ({
          action: 'right',
          note: [basename(import.meta.url), plain.named, named, modern, table.size, text].join(),
        });`,
      'a b/table.json': '{ "size": 3 }',
      'a b/deep/read.ts': `\ufeffimport { readFile } from 'node:fs/promises';\r
        export const read = (): Promise<string> => readFile(new URL('./words.txt', import.meta.url), 'utf8');`,
      'a b/deep/words.txt': 'hello',
      'node_modules/plain/index.js': 'exports.named = 1;',
      'node_modules/modern/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
      'node_modules/modern/main.js': 'export default 2;',
    });
    const played = await playOnce(path);
    expect(played.result.faults).toEqual([]);
    expect(textsOf(played)).toEqual(['bot.mjs,1,1,2,3,hello']);
    expect(played.replay).toMatchObject({ players: ['bot.mjs', 'idle'], actions: ['right', null] });
    expect(verifyReplay(fizz, played.replay).ok).toBe(true);
  });

  it('imports a package that awaits as it loads, and plays its first match like the next', async () => {
    const play = await duelWith(
      writeFiles({
        'bot.ts': `import './first.ts';
          import slow, { named } from 'slow';
          const note = [slow, named, globalThis.fromPackage, globalThis.runs].join();
          export default () => () => ({ action: null, note });`,
        'first.ts': 'globalThis.runs = (globalThis.runs ?? 0) + 1;',
        'node_modules/slow/package.json': '{ "type": "module", "main": "main.js" }',
        'node_modules/slow/main.js': 'globalThis.fromPackage = 5; export default await 3; export const named = 4;',
      }),
    );
    const first = await play();
    expect([first.result.faults, textsOf(first)]).toEqual([[], ['3,4,5,1']]);
    expect(await play()).toEqual(first);
  });

  it("is told its seat, the config and a seed of its own, and never the match's", async () => {
    const play = await duelWith(
      moduleBot(`export default (setup) => (frame) => {
        if (JSON.stringify([setup, frame]).includes('secret')) throw new Error('leaked');
        return { action: null, note: [Object.keys(setup), setup.seat, setup.config.maxSteps, setup.seed].join(' ') };
      };`),
    );
    const [[first], [second]] = [textsOf(await play('secret 1')), textsOf(await play('secret 2'))];
    expect(first).toMatch(/^game,seat,config,seed,random,simulate 0 20 \d+$/);
    expect(second).not.toBe(first);
  });

  it('remembers no match, in its files, in globals, in Math.random or by a timer', async () => {
    const path = writeFiles({
      'bot.ts': `import { next } from './count.ts';
        export default ({ random, seed }) => {
          if (seed % 7 === 0) setTimeout(() => { throw new Error('from another match'); }, 60_000);
          return () => {
            globalThis.calls = (globalThis.calls ?? 0) + 1;
            const note = [next(), globalThis.calls, Math.random(), process.getActiveResourcesInfo().length].join();
            return { action: ['down', 'right'][Math.floor(2 * random())], note };
          };
        };`,
      'count.ts': 'let count = 0; export const next = () => ++count;',
    });
    const alone = await playOnce(path);
    const play = await duelWith(path);
    const hashes = new Set();
    for (let match = 0; match < 50; match++) hashes.add((await play(`other ${match}`)).result.hash);
    expect(hashes.size).toBe(50);
    expect(await play()).toEqual(alone);
    expect(alone.replay.notes).toHaveLength(20);
  });

  it('is not blamed for a promise that it left rejected in the match before', async () => {
    const play = await duelWith(
      moduleBot(`import { readFile } from 'node:fs/promises';
        await readFile(import.meta.filename);
        export default () => ({ step }) => { if (step === 3) void Promise.reject(new Error('stray')); return 'down'; };`),
    );
    const first = await play();
    expect([first.result.faults, await play()]).toEqual([[], first]);
  });

  it('that waits for a file and leaves one timer gets a new process', async () => {
    const play = await duelWith(
      moduleBot(`import { readFile } from 'node:fs/promises';
        await readFile(import.meta.filename);
        setTimeout(() => undefined, 60_000);
        export default () => () => { console.log(process.pid); };`),
    );
    expect(textsOf(await play())).not.toEqual(textsOf(await play()));
  });

  it('keeps its process between matches', async () => {
    const play = await duelWith(moduleBot('export default () => () => { console.log(process.pid); };'));
    expect(textsOf(await play('1'))).toEqual(textsOf(await play('2')));
  });

  it('keeps it after a throw too, and each fault has its own log', async () => {
    const play = await duelWith(moduleBot('export default () => () => { console.log(process.pid); throw "no"; };'));
    const [first, second] = [(await play()).result.faults, (await play()).result.faults];
    expect(first[0].message).toMatch(/^It threw 'no'\n\d+\n'no'$/);
    expect(second).toEqual(first);
  });

  it('has what it prints and notes put in the replay, cut to size', async () => {
    const { replay } = await playOnce(
      moduleBot(`export default () => ({ step }) => {
        if (step === 0) console.log('\\x1b[31mstep %d\\x07', step);
        if (step === 1) return { action: 'up', note: { text: 'x'.repeat(999), goal: [1, 2], path: [[1, 1]] } };
      };`),
    );
    expect(replay.notes).toEqual([
      { step: 1, seat: 0, text: 'step 0\ufffd' },
      { step: 2, seat: 0, text: 'x'.repeat(200), goal: [1, 2], path: [[1, 1]] },
    ]);
  });

  it('foresees the match with the forward model, but not its rolls', async () => {
    const played = await playOnce(
      moduleBot(`export default ({ simulate }) => {
        let foreseen;
        return (frame) => {
          if (frame.roundStep > 0 && JSON.stringify(foreseen) !== JSON.stringify(frame)) throw new Error('foreseen wrongly');
          const now = simulate();
          const next = now.copy(simulate());
          next.step(['right', null]);
          foreseen = next.frame();
          if (now.frame().step !== frame.step) throw new Error('the copy moved its original');
          if (frame.step < 10) return 'right';

          const futures = new Set();
          for (let tries = 0; tries < 40; tries++) {
            const future = simulate();
            const plan = ['drop', ...Array(10).fill('left'), ...Array(5).fill('down'), ...Array(25).fill(null)];
            for (const action of plan) future.step([action, null]);
            futures.add(JSON.stringify(future.frame().pickups));
          }
          const open = now.payoff(0);
          for (let step = 0; step < 31; step++) now.step([step === 0 ? 'drop' : null, null]);
          return { action: 'right', note: JSON.stringify([futures.size > 1, next.actions(0), open, now.payoff(0), now.payoff(1)]) };
        };
      };`),
      { maxSteps: null, rounds: 1, knobs: { roundSteps: 100, suddenDeathSteps: 0 } },
    );
    expect(played.result.faults).toEqual([]);
    expect(JSON.parse(textsOf(played)[0])).toEqual([true, ['wait', 'up', 'down', 'left', 'right', 'drop'], null, 0, 1]);
  });

  const failingAt3 = (code) =>
    `export default ({ simulate }) => ({ step }) => {\nif (step === 2) { ${code} }\nreturn 'down'; };`;

  it.each([
    ['throws', failingAt3('null.x;'), 3, /^It threw TypeError: Cannot read.*\n[^]*bot\.ts:2:\d+\)$/],
    ['exits', failingAt3('console.error("bye"); process.exit(7);'), 3, /^It exited with status 7\.\nbye$/],
    ['floods', failingAt3('for (;;) console.log("x".repeat(999));'), 3, /^It flooded its log\.\n…x+/],
    ['names no action', failingAt3('return "jump";'), 3, /^It gave a bad answer: unknown input "jump"/],
    ['answers a number', failingAt3('return 4;'), 3, /^It gave a bad answer: action: an action is text/],
    ['misspells a key', failingAt3('return { acton: "up" };'), 3, /unknown key "acton"/],
    ['misuses the model', failingAt3('simulate().step(["up"]);'), 3, /takes a list of 2 actions/],
    ['throws as it loads', 'throw "no";', 1, /^It threw 'no'/],
    ['exports no bot', 'export const act = () => "up";', 1, /^It is no bot: its default export must/],
    [
      'simulates too early',
      'export default ({ simulate }) => simulate();',
      1,
      /^It called simulate\(\) outside a step/,
    ],
  ])('that %s idles from then on, and plays the next match', async (_name, text, step, message) => {
    const play = await duelWith(moduleBot(text));
    const { result, replay } = await play();
    expect(result).toMatchObject({ steps: 20, faults: [{ seat: 0, step, message: expect.stringMatching(message) }] });
    expect(replay.faults).toEqual(result.faults);
    expect(verifyReplay(fizz, replay).ok).toBe(true);
    expect((await play()).result).toMatchObject({ hash: result.hash, faults: [{ step }] });
  });

  it.each([
    [
      'loops in a step',
      'export default () => () => { console.log("stuck"); for (;;); };',
      /^It gave no answer in time.*300 ms\.\nstuck$/,
    ],
    ['never settles', 'export default () => () => new Promise(() => {});', /^It gave no answer in time/],
    ['loops as it loads', 'for (;;);', /^It was not ready in time\. The limit is 3000 ms/],
  ])('that %s is stopped', async (_name, text, message) => {
    const { result } = await playOnce(moduleBot(text), { botTimeoutMs: 300 });
    expect(result.faults).toEqual([{ seat: 0, step: 1, message: expect.stringMatching(message) }]);
  });
});

describe("a module's version", () => {
  const files = { 'bot.ts': "import './part.ts';\nexport default 1;\n", 'part.ts': '// one\n', 'other.ts': '' };

  it('follows the files that it imports, and neither their folder nor their line endings', async () => {
    const version = await versionOfBot(writeFiles(files));
    expect(await versionOfBot(writeFiles({ ...files, 'part.ts': '// one\r\n', 'other.ts': '1' }))).toBe(version);
    expect(await versionOfBot(writeFiles({ ...files, 'part.ts': '// two\n' }))).not.toBe(version);
  });

  it.each([
    [{ 'bot.ts': '\nexport default (;' }, /bot\.ts:2: Unexpected ";"\.$/],
    [{ 'bot.ts': "import './gone.ts';" }, /bot\.ts:1: Could not resolve "\.\/gone\.ts"/],
    [{ 'bot.js': "import 'left-out';" }, /bot\.js:1: it imports "left-out", and no such package/],
  ])('is refused for %j', async (broken, message) => {
    await expect(versionOfBot(writeFiles(broken))).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  it('is refused for a Python file, with the command that runs it', async () => {
    await expect(versionOfBot('my bot.py')).rejects.toThrow(`write 'exec:python3 "my bot.py"'.`);
  });

  it('is refused for a missing file', async () => {
    await expect(versionOfBot(`${dirname(writeFiles(files))}/gone.ts`)).rejects.toThrow(/gone\.ts: cannot read it/);
  });
});
