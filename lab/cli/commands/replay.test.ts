import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { record } from '../../../sim/core/replay/replay.testkit.ts';
import { expectRefusal, fizzlab, scratchFolder } from '../cli.testkit.ts';

const GOLDEN = 'replays/fizz/stock-hazards';
const duel = record('hard,easy', { rounds: 1 });

function save(content, name = 'a.json', folder = scratchFolder()) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : formatReplay(content));
  return join(folder, name);
}

/** A golden replay and its trace, as they would look to rules whose fuse is a step longer. */
function brokenGolden() {
  const file = save(readFileSync(`${GOLDEN}.json`, 'utf8').replace('"fuseSteps":30', '"fuseSteps":31'));
  copyFileSync(`${GOLDEN}.trace.gz`, file.replace('.json', '.trace.gz'));
  return file;
}

describe('replay verify', () => {
  it('reports on every file, in JSON and in JUnit, and its status is that of the worst', () => {
    const [good, bad, empty] = [save(duel), brokenGolden(), save('', 'a<&>".json')];
    const junit = join(scratchFolder(), 'report.xml');
    const { status, json, stderr } = fizzlab('replay', 'verify', good, bad, empty, '--json', '--junit', junit);

    expect({ status, stderr }).toEqual({ status: 2, stderr: `error: ${empty}: the file is empty.\n` });
    expect(json()).toMatchObject([{ ok: true, hash: duel.result.hash }, { ok: false }, { file: empty, ok: false }]);
    const xml = readFileSync(junit, 'utf8');
    expect(xml).toContain('tests="3" failures="1" errors="1"');
    expect(xml).toMatch(/<failure message="play parts[^<]*cans\[1\]\.burstStep/);
    expect(xml).toContain('a&#60;&#38;&#62;&#34;.json');
  });

  it('fails with status 1, and names the step and the field from the trace', () => {
    const { status, stdout } = fizzlab('replay', 'verify', brokenGolden());
    expect(status).toBe(1);
    expect(stdout).toMatch(/first difference is in step \d+ \(recorded → now\):\n +cans\[1\]\.burstStep: \d+ → \d+/);
  });

  it('refuses a file over the limit', () => {
    const file = save(duel);
    truncateSync(file, 17 * 1024 * 1024);
    expectRefusal(fizzlab('replay', 'verify', file), /larger than the limit of 16 MB/);
  });
});

it('replay diff gives the first step, or null', () => {
  const [file, slower] = [save(duel), save(record('hard,easy', { rounds: 1, knobs: { speed: 2 } }))];
  const same = fizzlab('replay', 'diff', file, save(JSON.stringify(duel, null, 2)), '--json');
  const apart = fizzlab('replay', 'diff', file, slower, '--json');
  expect([same.status, same.json().firstDifferentStep]).toEqual([0, null]);
  expect([apart.status, apart.json().firstDifferentStep]).toEqual([1, 1]);
  expect(apart.json().fields[0].name).toMatch(/^players\[0\]\.[xy]$/);
  expect(apart.json().causes).toContainEqual({ name: 'knobs.speed', left: 3, right: 2 });
});

describe('replay frames', () => {
  const framesOf = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  it('prints a line for each frame', () => {
    const frames = framesOf(fizzlab('replay', 'frames', save(duel)));
    expect(frames.map(({ step }) => step)).toEqual([...Array(duel.result.steps + 1).keys()]);
    expect(frames.at(-1)).toMatchObject({ result: duel.result.winner, grid: expect.any(Array) });
  });

  it('shows a cut file up to its last good step, and says so', () => {
    const text = formatReplay(duel);
    const run = fizzlab('replay', 'frames', save(text.slice(0, text.indexOf('{"step":300') + 20)), '--from', '149');
    expect([run.status, framesOf(run).map(({ step }) => step)]).toEqual([1, [149, 150]]);
    expect(run.stderr).toMatch(/the file ends before its JSON does\. It is shown up to step 150 of \d+\.\n$/);
  });
});

describe('from a report to a test', () => {
  it('explain leads to a scenario that passes, and fails once the death is not expected', () => {
    const file = save({ ...duel, players: ['hard', 'easy\u001b[2J'] });
    const { stdout } = fizzlab('replay', 'explain', file, '--seat', '1');
    expect(stdout).toContain(`Seat 1 (easy\ufffd[2J) dies in step ${duel.result.steps}`);
    expect(stdout).toMatch(/drops can \d+[^]*The last chance was step \d+/);

    const scenario = join(scratchFolder(), 'bug.json');
    const args = /To make it a test: (.*) FILE/.exec(stdout)[1].split(' ');
    expect(fizzlab(...args, scenario).status).toBe(0);
    expect(fizzlab('scenario', scenario).status).toBe(0);
    writeFileSync(scenario, readFileSync(scenario, 'utf8').replace('"alive":false', '"alive":true'));
    expect(fizzlab('scenario', scenario).stdout).toContain('players[1].alive is false, expected true');
    expectRefusal(fizzlab(...args, scenario), /already exists/);
  });

  it('names the deaths that there are', () => {
    expectRefusal(
      fizzlab('replay', 'explain', save(duel), '--step', '3'),
      /nobody dies in step 3\. Steps with a death: \d+/,
    );
  });
});

it('replay rerecord shows what changed, and writes only when it is no dry run', () => {
  const file = brokenGolden();
  const before = readFileSync(file, 'utf8');
  const { stdout } = fizzlab('replay', 'rerecord', file, '--dry-run');
  expect(stdout).toMatch(/^changed .*[^]*burstStep[^]*was: \d+ steps[^]*now: \d+ steps[^]*same rules version/);
  expect(readFileSync(file, 'utf8')).toBe(before);

  expect(fizzlab('replay', 'rerecord', file, '--json').json()).toMatchObject([{ changed: true, traced: true }]);
  expect(fizzlab('replay', 'rerecord', file).stdout).toBe(`same     ${file}\n`);
});
