import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listOffers } from '../../../serve/catalog.ts';
import { planSweep } from '../../../sweeps/plan.ts';
import { firstDraft, keepMap, suggestAxis, withFile, withSeats } from './draft.ts';
import { readImport } from './import.ts';
import { readDraft } from './request.ts';

const [offer] = await listOffers();
const read = (change) => readDraft(offer, { ...firstDraft(offer), ...change });

it('suggests values that make a plan, for every knob', async () => {
  for (const knob of offer.knobs) {
    const { request, problems } = read({ axes: [suggestAxis(knob)] });
    expect(problems, knob.name).toEqual({});
    expect((await planSweep(request)).askedPoints, knob.name).toBeGreaterThan(1);
  }
});

it('takes fractions as factors of a whole knob, and shares in per cent', () => {
  const { request } = read({
    axes: [{ knob: 'fuseSteps', relative: true, values: '0,5; 1,5' }],
    targets: [{ metric: 'drawRate', min: '', max: '7 %', eachMap: false }],
    precision: [{ metric: 'roundSeconds', within: '0,5s' }],
  });
  expect(request).toMatchObject({
    axes: [{ knob: 'fuseSteps', relative: true, values: [0.5, 1.5] }],
    targets: [{ metric: 'drawRate', max: 0.07 }],
    precision: [{ metric: 'roundSeconds', within: 0.5 }],
  });
});

it('puts each problem by its field', () => {
  const { problems } = read({
    axes: [suggestAxis(offer.knobs[0]), { knob: 'fuseSteps', relative: false, values: '1.5, 2' }],
    sample: 'some',
    matches: '0',
    maps: [],
    targets: [{ metric: 'drawRate', min: '', max: '', eachMap: false }],
    precision: [{ metric: 'drawRate', within: '' }],
  });
  expect(Object.keys(problems).sort()).toEqual(['axes:1', 'maps', 'matches', 'precision:0', 'sample', 'targets:0']);
});

it('reads any typing without a crash', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'0123456789.,;:x%-e to') });
  fc.assert(
    fc.property(typed, fc.boolean(), (text, relative) => {
      const targets = [{ metric: 'drawRate', min: text, max: '1', eachMap: false }];
      const { request, problems } = read({ axes: [{ knob: 'speed', relative, values: text }], targets, matches: text });
      expect(request.axes.length === 0).toBe('axes:0' in problems);
      expect(JSON.stringify(request)).not.toContain('null');
    }),
    { seed: 1 },
  );
});

it('plans from a file what the file asks for', async () => {
  const file = await readImport(
    offer,
    `title: All of it
bots: [[hard, normal], [easy, easy, easy]]
maps: [${offer.maps[2]}, ${offer.maps[0]}]
rounds: 3
seed: x
matches: 500
knobs:
  fuseSteps: 20 to 40 step 10
  drop.iceCube: x0.5, x2
  speed: 2 to 4
sample: 7
tables: { Dry: { drop.cube: 0 } }
set: { waxMultiplier: 0.0000005 }
baseline: { shakerCap: 2 }
precision: draws within 2.9%
targets: median round 45 to 75 s, draws under 5.7% on each map`,
  );
  const { request, problems } = readDraft(offer, withFile(offer, firstDraft(offer), file));
  expect(problems).toEqual({});
  expect(await planSweep(request)).toEqual(await planSweep(file));
});

it.each([
  ['Name\tIce Cube\nMore\t20', { table: [{ name: 'More' }] }],
  ['Drops: second try\nName,Ice Cube\nMore,20', { table: [{ name: 'More' }] }],
  ['# A comment\nmatches: 8', { matches: 8 }],
  ['targets:\n  - draws under 5%\n', { targets: [{ max: 0.05 }] }],
  ['{"matches": 8}', { matches: 8 }],
])('tells what kind of text %j is', async (text, wanted) => {
  expect(await readImport(offer, text)).toMatchObject(wanted);
});

it('refuses a file with a bot that the lab does not offer', () => {
  expect(() => withFile(offer, firstDraft(offer), { lineUps: [['normal', 'nromal']] })).toThrow(
    /Did you mean "normal"/,
  );
});

it('changes the seats of every line-up', () => {
  const lineUps = [
    ['a', 'b'],
    ['a', 'b', 'c', 'd'],
  ];
  expect(withSeats(lineUps, 3)).toEqual([
    ['a', 'b', 'b'],
    ['a', 'b', 'c'],
  ]);
});

it('keeps two maps of one name apart, and one map once', () => {
  const own = {};
  const names = [1, 2, 1].map((rows) => keepMap(own, { name: 'mine', rows }));
  expect(names).toEqual(['mine (file)', 'mine (file 2)', 'mine (file)']);
});
