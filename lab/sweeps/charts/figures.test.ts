import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { focusOn } from '../report/focus.ts';
import { inventResults, quickSweep } from '../sweeps.testkit.ts';
import { drawDistribution } from './distribution.ts';
import { mapFigures, spawnFigures, sweepFigures } from './figures.ts';
import { sceneOf } from './scene.ts';
import { PALETTE } from './shapes.ts';
import { formatSvgFile } from './svg.ts';

const FUSES = { knob: 'fuseSteps', values: [20, 30, 40] };
const SPEEDS = { knob: 'speed', values: [3, 4] };
const RANGES = [
  { knob: 'fuseSteps', from: 25, to: 40 },
  { knob: 'drop.cube', relative: true, from: 0, to: 2 },
];
const tableOf = (rows) => Array.from({ length: rows }, (_, row) => ({ knobs: { 'drop.cube': row } }));

/** A round lasts as many seconds as the fuse has steps, 100 more on the second map, give or take one. */
async function invent(changes, isMeasured = true) {
  const plan = await quickSweep(changes);
  return inventResults(plan, ({ point, map, seed }) => {
    const seconds = (plan.points[point].knobs.fuseSteps ?? 30) + 100 * map + ((seed.at(-1).charCodeAt(0) % 3) - 1);
    return isMeasured ? { rounds: [{ winner: 0 }], values: { roundSeconds: [seconds] } } : {};
  });
}

const sceneFor = (results, choice = {}) => sceneOf(focusOn(results, choice), choice);
const flatten = (shapes) => shapes.flatMap((shape) => [shape, ...flatten(shape.children ?? [])]);
const marksOf = ({ shapes }) => flatten(shapes).filter(({ attributes }) => attributes['data-point'] !== undefined);
const figureOf = (scene, name) => sweepFigures(scene).find((figure) => figure.name === `roundSeconds-${name}`);

describe.each([
  ['one point', { axes: [] }, []],
  ['one value', { axes: [{ knob: 'fuseSteps', values: [40] }] }, ['curves', 'curves-change']],
  [
    'line-ups',
    {
      axes: [],
      lineUps: [
        ['idle', 'idle'],
        ['hard', 'idle', 'idle'],
      ],
    },
    ['points', 'points-change'],
  ],
  ['a grid', { axes: [FUSES, SPEEDS] }, ['heat', 'heat-change', 'curves', 'curves-change', 'knobs']],
  ['a sample', { axes: RANGES, sample: 9 }, ['knobs', 'heat', 'heat-change', 'scatter', 'scatter-change']],
  ['a sample of two', { axes: RANGES, sample: 2 }, ['knobs', 'heat', 'heat-change', 'scatter', 'scatter-change']],
  ['a short table', { axes: [], table: tableOf(3) }, ['points', 'points-change']],
  ['a long table', { axes: [], table: tableOf(70) }, ['points', 'points-change']],
])('%s', (_, changes, names) => {
  it('has its charts, in which every point can be chosen', async () => {
    const results = await invent({ ...changes, targets: [{ metric: 'roundSeconds', max: 80 }] });
    const figures = sweepFigures(sceneFor(results));
    expect(figures.map(({ name }) => name.replace('roundSeconds-', ''))).toEqual(names);
    for (const { name, draw } of figures.filter((figure) => !figure.name.endsWith('knobs'))) {
      const chosen = marksOf(draw(500)).map(({ attributes }) => attributes['data-point']);
      expect(chosen, name).toEqual(expect.arrayContaining(results.points.map(({ id }) => id)));
    }
  });

  it.each([true, false])('draws nothing undefined at any width, measured: %s', async (isMeasured) => {
    const results = await invent(changes, isMeasured);
    for (const choice of [{}, { map: 1, point: 0, across: 1 }, { point: -1, down: 9 }]) {
      const scene = sceneFor(results, choice);
      for (const figure of [...sweepFigures(scene), ...mapFigures(scene), ...spawnFigures(scene)]) {
        const drawn = [280, 1100].flatMap((width) => flatten(figure.draw(width).shapes));
        const values = drawn.flatMap(({ attributes, text }) => [...Object.values(attributes), text]);
        expect(values.join() + formatSvgFile(figure, scene), figure.name).not.toMatch(/NaN|Infinity|undefined|null/);
      }
    }
  });
});

it.each([
  ['curves', undefined, [70, 80, 90]],
  ['curves', 1, [120, 130, 140]],
  ['curves-change', 1, [-10, 0, 10]],
])('puts the dots of %s on map %s where its axis says', async (name, map, wanted) => {
  const results = await invent({ axes: [FUSES] });
  const drawing = figureOf(sceneFor(results, { map }), name).draw(500);
  const ticks = drawing.shapes
    .filter(({ attributes }) => attributes['text-anchor'] === 'end')
    .map(({ text, attributes }) => ({ value: parseFloat(text.replace('−', '-')), y: attributes.y - 11 * 0.35 }));
  const [first, last] = [ticks[0], ticks.at(-1)];
  const valueAt = (y) => first.value + ((y - first.y) * (last.value - first.value)) / (last.y - first.y);
  const read = marksOf(drawing).map(({ children }) => valueAt(children[0].attributes.cy));
  read.forEach((value, index) => expect(Math.abs(value - wanted[index])).toBeLessThan(1.1));
  expect(read).toHaveLength(3);
});

it('colours only the clear changes of a heat map', async () => {
  const scene = sceneFor(await invent({ axes: [FUSES, SPEEDS] }));
  const isColoured = marksOf(figureOf(scene, 'heat-change').draw(500)).map(({ children }) =>
    children[0].attributes.fill.startsWith('rgb'),
  );
  expect(isColoured).toEqual([true, true, false, false, true, true]);
});

it('counts every value of a distribution once, those on the edge of a bar too', async () => {
  const values = [0, 0.3, 0.6, 0.7, 2.4];
  const own = { distributions: [{ metric: 'roundSeconds', values, counts: [1, 1, 1, 1, 1] }] };
  const { shapes } = drawDistribution(sceneFor(await invent({})), { own, baseline: null }, 'roundSeconds', 500);
  const bars = shapes.flatMap(({ attributes }) => /^From (\S+) s .*\n20.0%/.exec(attributes['data-tip'])?.[1] ?? []);
  expect(bars.map(Number)).toEqual(values);
});

it("has the colours of the lab's light theme", () => {
  const theme = readFileSync(new URL('../../web/shell/theme.css', import.meta.url), 'utf8');
  for (const [name, colour] of Object.entries(PALETTE)) expect(theme).toContain(`--${name}: light-dark(${colour},`);
});
