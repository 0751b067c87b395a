import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readRules } from '../../files/rules-file.ts';
import { readRun } from '../../runs/store.ts';
import { fizzlab, ROOT, scratchFolder, startFizzlab } from '../cli.testkit.ts';
import { addSweepCommands } from './sweep.ts';

/** Idle bots play to the end of the clock, so a round's length is known: `roundSteps` / 15 seconds. */
const IDLE = ['--bots', 'idle,idle', '--rounds', '1', '--set', 'suddenDeathSteps=0', '--workers', '1'];
const SMALL = [...IDLE, '--map', 'diner_crossroads,diner_pantry', '--matches', '12'];

function scratch() {
  const folder = scratchFolder();
  return (name) => join(folder, name);
}

it('prints each point with its change and its verdict, and lets the targets set the status', async () => {
  const at = scratch();
  const args = ['sweep', ...SMALL, '--knob', 'roundSteps=150:450:150', '--baseline', 'roundSteps=150'];
  args.push('--target', 'round length at least 25 s', '--out', at('run'));

  const { status, stdout } = fizzlab(...args, '--write-rules', at('r.yaml'), '--csv', at('r.csv'));
  expect(stdout).toMatch(/^0 +roundSteps 150 +10\.0 s .* Baseline +Missed$/m);
  expect(stdout).toMatch(/^2 +roundSteps 450 +30\.0 s .* \+20\.0 s .*\* +Met$/m);
  expect(stdout).toMatch(/^diner_pantry +30\.0 s /m);
  expect(stdout).toContain('Warning: The best point is at the high end of roundSteps.');
  expect([status, /^PASSED.*/m.exec(stdout)[0]]).toEqual([0, 'PASSED: 1 of 3 settings met every target.']);
  expect(stdout).toContain('Kept #2, roundSteps 450.');
  expect((await readRules(at('r.yaml'))).knobs).toEqual({ roundSteps: 450, suddenDeathSteps: 0 });

  const strict = fizzlab(...args, '--require', 'all', '--json');
  const { digest, passed, points } = strict.json();
  expect([strict.status, passed]).toEqual([1, false]);
  expect(points[1]).toMatchObject({ knobs: { roundSteps: 300 }, matches: 12, metrics: { roundSeconds: { mean: 20 } } });

  const shown = fizzlab('run', 'show', at('run'), '--metric', 'draws', '--by-map', '--csv', at('again.csv'));
  expect(shown.stdout).toContain(`Digest: ${digest}`);
  expect(shown.stdout.match(/^diner_pantry +100\.0%/gm)).toHaveLength(3);
  expect(readFileSync(at('again.csv'))).toEqual(readFileSync(at('r.csv')));
});

it('passes no setting that breaks the escape proof, and writes none', () => {
  const at = scratch();
  const args = ['--knob', 'fuseSteps=3', '--set', 'roundSteps=150', '--target', 'round under 20 s'];
  const { status, stdout } = fizzlab('sweep', ...SMALL, ...args, '--write-rules', at('r.yaml'), '--out', at('run'));
  expect(stdout).toMatch(/^0 +fuseSteps 3 +BROKEN .* Met$/m);
  expect([status, existsSync(at('r.yaml'))]).toEqual([1, false]);
});

it("finds a file's maps, tables and rules beside it, lets flags override it, and edits a map", () => {
  const at = scratch();
  const original = join(ROOT, 'fixtures/fizz/arenas/diner/maps/diner_crossroads.map');
  copyFileSync(original, at('own.map'));
  writeFileSync(at('drops.csv'), Buffer.from('\ufeffIdeas\r\nName;Ice Cube\r\nIcy;12,5\r\n', 'utf16le'));
  writeFileSync(at('short.yaml'), 'roundSteps: 60\nspeed: 4');
  const keys = 'maps: own.map\ntables: drops.csv\nrules: short.yaml\nseed: mine\nmatches: 99';
  writeFileSync(at('s.yaml'), `${keys}\nknobs: {fuseSteps: [20, 25], Shaker: x2}`);

  const flags = ['--knob', 'fuseSteps=35', '--matches', '2', '--edit-maps', '--out', at('run'), '--json'];
  flags.push('--set', 'Fuse steps=28', '--baseline', 'Ice Cube=3');
  const { points, ...results } = fizzlab('sweep', at('s.yaml'), ...IDLE, ...flags).json();
  expect(points.map(({ name, matches }) => [name, matches])).toEqual([['Icy, drop.shaker ×2, fuseSteps 35', 2]]);
  expect(results).toMatchObject({ seed: 'mine', changedKnobs: { roundSteps: 60, speed: 4, suddenDeathSteps: 0 } });
  expect(results).toMatchObject({ changedKnobs: { fuseSteps: 28 }, kept: { point: 0 } });
  expect(results.extraBaselines[0].knobs).toEqual({ 'drop.iceCube': 3 });
  const edited = readFileSync(original, 'utf8').replace('62,12,10,6,10', '124,48,20,25,20');
  expect(readFileSync(at('own.map'), 'utf8')).toBe(edited);
});

it('tunes to the same answer on any number of workers, even if stopped on the way', async () => {
  const at = scratch();
  const args = ['tune', ...SMALL, '--knob', 'roundSteps=520:720:20', '--target', 'round 41 to 42 s', '--json'];
  args.push('--confirm', '120');
  const child = startFizzlab(...args, '--out', at('stopped'), '--write-rules', at('r.yaml'));
  onTestFinished(() => child.kill('SIGKILL'));
  const ended = once(child, 'exit');
  await vi.waitFor(() => readRun(join(at('stopped'), 'confirmation')), { timeout: 150_000, interval: 10 });
  child.kill('SIGINT');
  expect([(await ended)[0], existsSync(at('r.yaml'))]).toEqual([130, false]);

  const resumed = fizzlab(...args, '--out', at('stopped'), '--write-rules', at('r.yaml'));
  const straight = fizzlab(...args, '--out', at('straight'), '--workers', '2').json();
  expect(resumed.status).toBe(0);
  expect(straight).toMatchObject({ passed: true, knobs: { roundSteps: 620 }, confirmation: { seed: '1/fresh' } });
  expect(resumed.json()).toMatchObject({ stages: straight.stages, confirmation: straight.confirmation });
  expect((await readRules(at('r.yaml'))).knobs.roundSteps).toBe(620);
});

it('says so when tuning finds nothing, and writes nothing', () => {
  const at = scratch();
  const args = ['--knob', 'roundSteps=30,60', '--target', 'round 41 to 42 s', '--write-rules', at('r.yaml')];
  const { status, stdout } = fizzlab('tune', ...SMALL, ...args, '--out', at('run'));
  expect(stdout).toContain('FAILED: No setting was found that meets the targets. The nearest, roundSteps 60, missed');
  expect([status, existsSync(at('r.yaml'))]).toEqual([1, false]);
});

it.each([
  [['--knob', 'fuseStep=20,30'], /unknown knob "fuseStep". Did you mean "fuseSteps"/],
  [['--knob', 'fuseSteps=1:1000:1', '--knob', 'speed=1,2'], /too large: it has 2,000 points/],
  [['--metric', 'drawz'], /unknown metric "drawz"/],
  [['--target', ''], /--target is empty/],
  [['--csv', 'package.json'], /package.json: this already exists and is not a sweep's results/],
  [['--knob', 'speed=2,3', '--edit-maps'], /say which point to write/],
])('refuses %j before it plays', async (args, message) => {
  const folder = scratchFolder();
  const program = new Command();
  addSweepCommands(program);
  const ended = program.parseAsync(['sweep', ...SMALL, ...args, '--out', folder], { from: 'user' });
  await expect(ended).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  expect(readdirSync(folder)).toEqual([]);
});
