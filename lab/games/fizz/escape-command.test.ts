import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { settingOf } from '../../../sim/fizz/analysis/escape-proof.testkit.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { mapText, withTiles } from '../../../sim/fizz/maps/map.testkit.ts';
import { expectRefusal, fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { formatReport, proveMaps, saveLoss } from './escape-report.ts';

it('proves every shipped map by default, and writes nothing', () => {
  const out = join(scratchFolder(), 'loss.json');
  const { status, json } = fizzlab('escape', '--json', '--out', out);
  expect(json()).toMatchObject({ holds: true, marginSteps: 9, replay: null, formula: { holds: true } });
  expect(json().maps.map(({ map }) => map)).toEqual(fizz.maps);
  expect(json().maps[0].margins[1].slice(0, 3)).toEqual([null, 9, 17]);
  expect([status, existsSync(out)]).toEqual([0, false]);
});

it('takes a list of maps, as a sweep does', () => {
  const { maps } = fizzlab('escape', '--json', '--map', 'diner_pantry,beach_boardwalk').json();
  expect(maps.map(({ map }) => map)).toEqual(['diner_pantry', 'beach_boardwalk']);
});

it('finds the trap in a map that passes every rule, draws it, and writes a replay that verifies', () => {
  const [map, out] = ['trap.map', 'loss.json'].map((name) => join(scratchFolder(), name));
  writeFileSync(map, mapText({ grid: withTiles({ '3,2': '#', '2,3': '#' }) }));
  const { status, stdout } = fizzlab('escape', '--map', 'diner_pantry', '--map', map, '--out', out);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Margin +0\.33 s, 5 steps +-0\.53 s, -8 steps$/m);
  expect(stdout).toMatch(/^ 1 +### +-8 /m);
  expect(stdout).toContain(
    'On draft, a drop at (1,1) with range 4, waxed, takes 38 steps to escape: 8 steps too late.',
  );
  expect(stdout).toContain(`The losing replay is in ${out}.`);
  expect(fizzlab('replay', 'verify', out).status).toBe(0);
});

it('takes knobs from a rules file, under those of --set', () => {
  const rules = join(scratchFolder(), 'rules.yaml');
  writeFileSync(rules, 'fuseSteps: 40\nwaxMultiplier: 0.1\n');
  const args = ['--map', 'diner_pantry', '--rules', rules, '--set', 'waxMultiplier=0.5', '--json'];
  expect(fizzlab('escape', ...args).json().marginSteps).toBe(40 - 25);
});

it('refuses a misspelt knob or map', () => {
  expectRefusal(fizzlab('escape', '--set', 'fuseStep=20'), /fuseSteps/);
  expectRefusal(fizzlab('escape', '--map', 'diner_pantri'), /diner_pantry/);
});

it('never writes over another kind of file, and still gives the verdict if the user did not choose it', () => {
  const file = join(scratchFolder(), 'notes.txt');
  writeFileSync(file, 'mine');
  const report = proveMaps([fizz.parseConfig({ seats: 2, knobs: { speed: 0 } })]);
  expect(() => saveLoss(report, file, true)).toThrow(/not a replay/);
  const text = formatReport(report, saveLoss(report, file, false)).join('\n');
  expect(text).toMatch(/X is no way out[^]*Escape does not hold.*\nNo replay was written: .*--out/);
  expect(readFileSync(file, 'utf8')).toBe('mine');
});

it('says when the only loss is too fast for a replay', () => {
  // Five tiles a step always overshoot the long lane's exits.
  const knobs = { speed: 15, waxSteps: 0, coffeeMultiplier: 5, startRange: 12, shakerCap: 0 };
  const report = proveMaps([settingOf(['', '#.........', '##.#.', '##...'], knobs)]);
  expect(saveLoss(report, join(scratchFolder(), 'loss.json'), true).problem).toMatch(/speed/);
});
