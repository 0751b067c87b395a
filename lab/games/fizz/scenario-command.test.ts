import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_SCENARIO_BYTES } from '../../../sim/fizz/scenario/format.ts';
import { expectRefusal, fizzlab, ROOT, scratchFolder } from '../../cli/cli.testkit.ts';

const FIXTURES = 'fixtures/fizz/scenarios';

const SCENARIO = {
  name: 'café',
  grid: ['#', '#...S2'],
  players: [{ at: [1, 1], inputs: 'drop, right' }],
  pickups: [{ at: [4, 1], kind: 'shaker' }],
  steps: 2,
  expect: [{ after: 2, players: [{ x: 1.2 }] }],
};
const TEXT = JSON.stringify(SCENARIO, null, 2);
const WRONG = TEXT.replace('1.2', '7');

function saved(content, name = 'case.json') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');

describe('scenario', () => {
  it('passes every fixture', () => {
    const files = readdirSync(join(ROOT, FIXTURES)).map((name) => `${FIXTURES}/${name}`);

    const run = fizzlab('scenario', ...files);

    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(linesOf(run).at(-1)).toBe(`${files.length} of ${files.length} scenarios hold.`);
  });

  it('exits with 1 and says what was expected, when and where', () => {
    const [right, wrong] = [saved(TEXT), saved(WRONG)];

    const run = fizzlab('scenario', wrong, right);

    expect(run.status).toBe(1);
    expect(linesOf(run).map((line) => line.trim())).toEqual([
      `FAIL  ${wrong}`,
      'after 2: players[0].x is 1.2, expected 7',
      `ok    ${right}`,
      '',
      '1 of 2 scenarios hold.',
    ]);
  });

  it('reports as JSON, and names a nameless scenario after its file', () => {
    const file = saved(WRONG.replace('"name"', '"about"'), 'bug report.json');

    const run = fizzlab('scenario', file, '--json');

    const failures = [{ after: 2, path: 'players[0].x', expected: 7, actual: 1.2 }];
    expect(run.status).toBe(1);
    expect(run.json()).toEqual([{ file, name: 'bug report', ok: false, failures }]);
  });
});

describe('scenario --frames', () => {
  const frame = (step, x, cans) => ({
    scenario: 'café',
    step,
    grid: ['###########', '#....1#####', ...Array(11).fill('###########')],
    players: [{ x, y: 1, alive: true, shakers: 0, extraCans: 0, iceCubes: 0, wax: 0, coffee: 0, glue: 0 }],
    cans,
    foam: [],
    pickups: [[4, 1, 'shaker']],
    result: null,
  });
  const FRAMES = [frame(0, 1, []), frame(1, 1, [[1, 1]]), frame(2, 1.2, [[1, 1]])].map((one) => JSON.stringify(one));

  it('prints step 0 and each step after it, and keeps failures out of the frames', () => {
    const run = fizzlab('scenario', saved(WRONG), '--frames');

    expect(linesOf(run)).toEqual(FRAMES);
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('expected 7') });
  });

  it('reads a file however it was saved or typed', () => {
    const utf16 = Buffer.from(`\uFEFF${TEXT}`, 'utf16le');
    const contents = [
      ...[TEXT, `\uFEFF${TEXT}`, TEXT.replaceAll('\n', '\r\n'), TEXT.replaceAll('\n', '\r')],
      ...[utf16, Buffer.from(utf16).swap16(), Buffer.from(TEXT, 'latin1')],
      `// What if?\n${TEXT.replace('"steps"', '/* two will do */ "steps"')}`,
      TEXT.replace(/\n *[\]}]/g, ',$&'),
      TEXT + ' '.repeat(MAX_SCENARIO_BYTES - Buffer.byteLength(TEXT)),
    ];

    const run = fizzlab('scenario', '--frames', ...contents.map((content) => saved(content)));

    expect(run).toMatchObject({ status: 0, stderr: '' });
    expect(linesOf(run)).toEqual(contents.flatMap(() => FRAMES));
  });
});

describe('scenario refuses', () => {
  it.each([
    ['broken JSON', TEXT.replace('"grid":', '"grid"'), /case\.json:3: this is not valid JSON/],
    ['a bad position', TEXT.replace('#...S2', '##'), /case\.json: players\[0\]: \(1,1\) is on a solid tile/],
    ['a file over the limit', TEXT.padEnd(MAX_SCENARIO_BYTES + 1), /case\.json: .*limit of 256 KB/],
  ])('%s', (_, content, message) => {
    expectRefusal(fizzlab('scenario', saved(content)), message);
  });

  it('a replay, and still reports on the other files', () => {
    const good = saved(TEXT, 'good.json');
    const run = fizzlab('scenario', 'replays/fizz/step-cap.json', good);
    expect(run).toMatchObject({
      status: 2,
      stdout: `ok    ${good}\n`,
      stderr: expect.stringMatching(/this is a replay/),
    });
  });

  it('a file that is not there', () => {
    expectRefusal(fizzlab('scenario', join(scratchFolder(), 'lost.json')), /lost\.json/);
  });
});
