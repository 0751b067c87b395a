import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';
import { mapText, withTiles } from '../../../sim/fizz/maps/map.testkit.ts';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { ARENAS_FOLDER } from './map-files.ts';
import { buildShippedModule, SHIPPED_MODULE } from './shipped-data.ts';

/** Builds a copy of the arenas with one file added or replaced. */
function buildWith(path, content) {
  const folder = scratchFolder();
  cpSync(ARENAS_FOLDER, folder, { recursive: true });
  writeFileSync(join(folder, path), content);
  return buildShippedModule(folder);
}

const manifestWith = (changes) =>
  JSON.stringify({ ...JSON.parse(readFileSync(join(ARENAS_FOLDER, 'diner/pack.json'), 'utf8')), ...changes });

describe('the shipped module', () => {
  it('is up to date', () => {
    expect(readFileSync(SHIPPED_MODULE, 'utf8'), 'run `npm run data`').toBe(buildShippedModule(ARENAS_FOLDER));
  });

  it("takes in a new map, after its pack's first", () => {
    expect(buildWith('diner/maps/a.map', mapText({ name: 'a' }))).toMatch(/"diner_crossroads".*"a".*"beach_kiosk"/s);
  });

  it.each([
    ['diner/maps/draft.map', mapText({ grid: withTiles({ '0,5': '.' }) }), /draft\.map:16: rule 7/],
    ['beach_kiosk/maps/draft.map', mapText(), /draft\.map:4: rule 5/],
    ['diner/maps/twin.map', mapText({ name: 'diner_crossroads' }), /twin\.map:3: rule 5/],
    ['diner/maps/other.map', mapText(), /Call its file draft\.map/],
    ['diner/maps/a.b.map', mapText({ name: 'a.b' }), /cannot be an id/],
    ['beach_kiosk/maps/diner_pantry.map', mapText({ name: 'diner_pantry', pack: 'beach_kiosk' }), /the same name/],
    ['diner/pack.json', manifestWith({ format: 2 }), /pack\.json: format: .*format 1/],
    ['diner/pack.json', manifestWith({ solidVariants: 1 }), /rule 6/],
    ['diner/pack.json', manifestWith({ firstMap: 'gone' }), /pack\.json: firstMap/],
    ['diner/pack.json', manifestWith({ colour: 'red' }), /unknown key "colour"/],
    ['diner/pack.json', manifestWith({ hazard: { periodSteps: 30, activeSteps: 30 } }), /less than periodSteps/],
  ])('refuses a faulty %s (%#)', (path, content, message) => {
    const build = () => buildWith(path, content);
    expect(build).toThrow(InputError);
    expect(build).toThrow(message);
  });
});
