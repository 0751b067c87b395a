import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { ROOT, scratchFolder } from '../../cli/cli.testkit.ts';
import { readRules } from '../../files/rules-file.ts';
import { makeKeeper } from './keep.ts';

const SHIPPED = readFileSync(join(ROOT, 'fixtures/fizz/arenas/diner/maps/diner_crossroads.map'), 'utf8');
const mapWith = (weights) =>
  `; Café drop_weights: 1,2,3,4,5\r\n${SHIPPED.replace(/drop_weights.*/, ` Drop_Weights :${weights} ; was 9,9`)}`;
const OWN = mapWith('62, 12, 10, 6, 10');
const ICY = { knobs: { fuseSteps: 24 }, factors: { 'drop.iceCube': 2 } };

const configOf = (map, knobs = {}) => fizz.parseConfig({ seats: 4, map, knobs });
const shipped = (to, knobs?) =>
  makeKeeper(
    fizz,
    ['diner_crossroads', 'diner_pantry'].map((map) => configOf(map, knobs)),
    [],
    to,
  );

async function ownMap(bytes) {
  const path = join(scratchFolder(), 'my.map');
  writeFileSync(path, bytes);
  return { path, keeper: await makeKeeper(fizz, [configOf(fizz.parseMap(OWN, path))], [path], { editMaps: true }) };
}

it.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => Buffer.from(text.replace('—', '-'), 'latin1')],
  ['UTF-16LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('changes the weights of a map in %s, and no other byte', async (_, encode) => {
  const { path, keeper } = await ownMap(encode(OWN));
  expect(keeper.keep(ICY, [])).toEqual({ maps: [path], rules: null, leftOut: ['fuseSteps'] });
  expect(readFileSync(path)).toEqual(encode(mapWith('62, 12, 10, 12, 10')));
});

it('scales weights that are not whole, so that the odds are exactly those that were played', async () => {
  const { path, keeper } = await ownMap(OWN);
  keeper.keep({ knobs: {}, factors: { 'drop.iceCube': 1.25 } }, []);
  expect(readFileSync(path, 'utf8')).toBe(mapWith('124, 24, 20, 15, 20'));
});

it('leaves a map alone that was redrawn while the sweep ran', async () => {
  const redrawn = OWN.replace('diner_crossroads', 'another');
  const { path, keeper } = await ownMap(redrawn);
  expect(() => keeper.keep(ICY, [])).toThrow(/no longer the map that the sweep plays/);
  expect(readFileSync(path, 'utf8')).toBe(redrawn);
});

it("multiplies each map's own weight, and puts every other change in the rules file", async () => {
  const folder = scratchFolder();
  const keeper = await shipped({ mapsFolder: folder, rulesFile: join(folder, 'r.yaml') }, { speed: 3.5, shakerCap: 6 });
  keeper.keep({ knobs: {}, factors: { 'drop.shaker': 3 } }, []);
  const { maps, rules } = keeper.keep(ICY, []);
  expect(maps.map((path) => fizz.parseMap(readFileSync(path, 'utf8'), path).dropWeights)).toEqual([
    [62, 12, 10, 12, 10],
    [70, 10, 9, 8, 7],
  ]);
  expect((await readRules(rules)).knobs).toEqual({ speed: 3.5, fuseSteps: 24 });
});

it('puts a weight in the rules file only if all maps would have it', async () => {
  const rulesFile = join(scratchFolder(), 'r.yaml');
  const keeper = await shipped({ rulesFile });
  expect(() => keeper.check([ICY])).toThrow(/drop.iceCube would differ from map to map.*Write the maps too/);
  keeper.keep({ knobs: { 'drop.iceCube': 6 }, factors: {} }, []);
  expect((await readRules(rulesFile)).knobs).toEqual({ 'drop.iceCube': 6 });
});

it('writes nothing if one copy would replace other work', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'diner_pantry.map'), OWN);
  const keeper = await shipped({ mapsFolder: folder, rulesFile: join(folder, 'r.yaml') });
  expect(() => keeper.check([ICY])).toThrow(/is no copy of/);
  expect(() => keeper.keep(ICY, [])).toThrow(/is no copy of/);
  expect(['r.yaml', 'diner_crossroads.map'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});
