import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratchFolder } from './cli/cli.testkit.ts';
import * as library from './index.ts';
import { examplesIn, makeProject } from './library/library.testkit.ts';
import { PATIENT_MS } from './runs/outside/outside.testkit.ts';

// Once released, none of these may go.
const VALUES =
  'InputError createEnvironment listGames loadGame playMatch playTournament readReplay replayFrames replayOf verifyReplay writeReplay'.split(
    ' ',
  );
const TYPES =
  'BotAnswer BotModule BotSetup Environment EnvironmentOptions EpisodeResult Frame Game GameConfig GameListing MatchOptions Outcome PlayedMatch Replay ReplayCheck RunOptions RunSummary Simulation TournamentOptions'.split(
    ' ',
  );

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const duel = { bots: ['random', 'easy'], rounds: 1 };

test('the library offers these names and no others, and the docs explain each value', () => {
  const names = [...read('lab/index.ts').matchAll(/\{([^}]*)\}/g)].flatMap(([, list]) =>
    list.match(/\b(?!type\b)\w+/g),
  );
  expect(names.toSorted()).toEqual([...VALUES, ...TYPES].toSorted());
  expect(VALUES.filter((name) => !read('docs/library.md').includes(`\`${name}`))).toEqual([]);
});

test('plain Node imports them all from within the checkout', () => {
  const script = `console.log(Object.entries(await import('fizzlab')).map(([name, value]) => value && name).join())`;
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
  expect(`${stderr}${stdout}`).toBe(`${VALUES}\n`);
  expect(Object.keys(library).sort()).toEqual(VALUES);
});

test("the docs' examples run in another project", () => {
  const examples = examplesIn('library.md');
  const pacer = examples.pop();
  examples.push(`import { playMatch } from 'fizzlab';
    const { faults, replay } = await playMatch({ bots: ['pacer.ts', 'easy'], rounds: 1, botTimeoutMs: ${PATIENT_MS} });
    console.log(faults.length, replay.notes[0].text);`);
  const node = makeProject({
    ...Object.fromEntries(examples.map((code, at) => [`${at}.ts`, code])),
    'all.ts': examples.map((_, at) => `await import('./${at}.ts');`).join('\n'),
    'pacer.ts': pacer,
  });
  expect(node('--import', join(ROOT, 'node_modules/tsx/dist/loader.mjs'), 'all.ts').split('\n')).toEqual(
    [
      /^Seat 0 won after \d+ steps\.$/,
      /^Verified: true\. Most cans at once: [1-9]\d*\.$/,
      /^easy won \d\.$/,
      /^normal won 1\d\.$/,
      /^Match 5 was normal against easy\.$/,
      /^The verdict is H1\.$/,
      /^Seat 0 stood on its own can, so seat 1 won\.$/,
      /^\d+ bytes an observation\. Endings: .*win/,
      /^0 pacing at \d/,
      /^$/,
    ].map((line) => expect.stringMatching(line)),
  );
});

test('a match is the one that the installed command plays', async () => {
  const bin = join('node_modules/fizzlab', JSON.parse(read('package.json')).bin.fizzlab);
  const printed = makeProject({})(bin, 'match', '--bots', 'random,easy', '--rounds', '1', '--seed', '0', '--json');
  const { replay, ...result } = await library.playMatch({ ...duel, seed: 0 });
  expect(result).toEqual(JSON.parse(printed));

  const steps = [];
  for await (const { step } of library.replayFrames(replay)) steps.push(step);
  expect(steps).toEqual([...Array(result.steps + 1).keys()]);
  expect((await library.verifyReplay({ ...replay, seed: 'another' })).ok).toBe(false);
});

test.each([
  [() => library.playMatch({ ...duel, round: 1 }), 'unknown key "round"'],
  [() => library.playMatch({ bots: ['easy'] }), 'seats'],
  [() => library.playMatch(), 'missing'],
  [() => library.playTournament({ ...duel, folder: 'x' }), 'unknown key "folder"'],
  [() => library.playTournament(duel, { out: 'x' }), 'unknown key "out"'],
  [() => library.verifyReplay('duel.json'), 'not a replay'],
  [async () => library.writeReplay(join(scratchFolder(), 'a.json'), await library.playMatch(duel)), 'not a replay'],
  [async () => library.writeReplay({}, 'duel.json'), 'path: '],
  [() => library.readReplay(), 'path: this is missing'],
  [() => library.replayOf('runs/a', '0'), 'index: '],
  [() => library.loadGame(), 'id: this is missing'],
  // A timer takes a longer wait than this for 1 ms.
  [() => library.playMatch({ ...duel, botTimeoutMs: 2 ** 31 }), 'botTimeoutMs: '],
  [() => library.playTournament(duel, { botTimeoutMs: 2 ** 31 }), 'botTimeoutMs: '],
])('bad input %# is an InputError', async (call, message) => {
  const error = await call().catch((thrown) => thrown);
  expect([error instanceof library.InputError, error.message]).toEqual([true, expect.stringContaining(message)]);
});
