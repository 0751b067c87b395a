import { describe, expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { influenceOf } from './influence.ts';
import { inventResults, quickSweep } from './sweeps.testkit.ts';
import { describeTarget, formatDifference, formatEstimate } from './wording.ts';

/** Rounds last what `secondsAt` says for the point and the map, give or take a second. */
async function resultsWhere(changes, secondsAt, more = () => ({})) {
  const plan = await quickSweep({ lineUps: [['idle', 'idle']], matches: 40, ...changes });
  return inventResults(plan, ({ point, map, seed }) => {
    const noise = Math.floor(Number(seed.split(':')[1]) / 2) % 2 === 0 ? 1 : -1;
    return {
      values: { roundSeconds: [secondsAt(plan.points[point].at, map) + noise] },
      ...more(plan.points[point].at),
    };
  });
}

const fuses = (...values) => [{ knob: 'fuseSteps', values }];
const band = { metric: 'roundSeconds', min: 25, max: 45 };

describe('targets', () => {
  test('are met only when the whole interval is inside, and missed only when none of it is', async () => {
    const { points, best } = await resultsWhere({ axes: fuses(20, 25, 30, 36, 50), targets: [band] }, ([fuse]) => fuse);
    expect(points.map(({ verdict }) => verdict)).toEqual(['missed', 'undecided', 'met', 'met', 'missed']);
    expect(best).toEqual({ point: 3, atEnds: [] });
  });

  test('a best point at the end of its range is flagged, unless one inside does as well', async () => {
    const changes = { axes: fuses(50, 60, 70), targets: [band] };
    expect((await resultsWhere(changes, ([fuse]) => fuse)).best).toEqual({
      point: 0,
      atEnds: [{ knob: 'fuseSteps', end: 'low' }],
    });
    expect((await resultsWhere(changes, () => 30)).best).toEqual({ point: 1, atEnds: [] });
  });

  test('a point that breaks a proof is the best only if all do', async () => {
    const proofs = ([fuse]) => ({ proofs: [{ name: 'escape', holds: fuse > 35, marginSteps: fuse - 36 }] });
    expect((await resultsWhere({ axes: fuses(35, 44), targets: [band] }, ([fuse]) => fuse, proofs)).best.point).toBe(1);
  });

  test('the best setting is the one that suits every line-up, not the one that suits one of them best', async () => {
    const lineUps = [
      ['idle', 'idle'],
      ['random', 'random'],
    ];
    const plan = await quickSweep({ lineUps, axes: fuses(30, 40), targets: [band] });
    const { best } = await inventResults(plan, ({ point }) => ({
      values: { roundSeconds: [[35, 40, 90, 42][point]] },
    }));
    expect(best.point).toBe(1);
  });

  test('on each map, one bad map is a miss that the pool would hide', async () => {
    const targets = [band, { ...band, eachMap: true }, { metric: 'firstKillSeconds', max: 9 }];
    const [point] = (await resultsWhere({ axes: [], targets }, (_, map) => 30 + 20 * map)).points;
    expect(point.targets).toEqual(['met', 'missed', 'undecided']);
    expect(point.maps.map((map) => map.targets[1])).toEqual(['met', 'missed']);
  });

  test('one on skill does not count against equal bots', async () => {
    const targets = [band, { metric: 'skillWinRate', min: 0.4 }];
    const changes = {
      axes: [],
      lineUps: [
        ['idle', 'idle'],
        ['idle', 'easy'],
      ],
      targets,
    };
    const { points, best } = await resultsWhere(changes, () => 30);
    expect(points.map((point) => [point.targets, point.verdict])).toEqual([
      [['met', null], 'met'],
      [['met', 'undecided'], 'undecided'],
    ]);
    expect(best.point).toBe(0);
  });

  test('spawns are fair only if they are on every map', async () => {
    const plan = await quickSweep({ lineUps: [['idle', 'idle']], axes: [], matches: 2000 });
    let turn = 0;
    const invent = ({ map }) => ({ rounds: [{ winner: Number((turn++ >> 1) % (2 + map) === 0) }] });
    const [{ fairness, maps }] = (await inventResults(plan, invent)).points;
    expect([fairness, ...maps.map((map) => map.fairness)]).toEqual(['missed', 'met', 'missed']);
    expect(maps[1].metrics.spawnEdge.mean).toBeCloseTo(1 / 6, 2);
  });

  test('among 900 small samples of even spawns, chance calls none unfair', async () => {
    const axes = [{ knob: 'waxSteps', from: 1, to: 100, step: 1 }];
    const plan = await quickSweep({ lineUps: [Array(4).fill('idle')], maps: [], axes, matches: 360 });
    const random = createRandom('even');
    const { points } = await inventResults(plan, () => ({ rounds: [{ winner: Math.floor(4 * random()) }] }));
    const cells = points.flatMap(({ maps }) => maps);
    expect(cells.filter(({ metrics }) => metrics.spawnEdge.low > 0.05).length).toBeGreaterThan(0);
    expect(new Set(cells.map(({ fairness }) => fairness))).toEqual(new Set(['undecided']));
  });
});

describe('influence', () => {
  const axes = [
    { knob: 'waxSteps', from: 0, to: 40 },
    { knob: 'fuseSteps', from: 20, to: 60 },
    { knob: 'glueSteps', from: 0, to: 40 },
  ];
  const secondsAt = ([, fuse, glue]) => 100 - fuse / 2 + (glue - 10) ** 2 / 100;

  test.each([[{}], [{ sample: 41 }]])('ranks knobs by their effects, bent ones too: %j', async (design) => {
    const [fuse, glue, wax] = influenceOf(
      await resultsWhere({ axes, matches: 8, ...design }, secondsAt),
      'roundSeconds',
    );
    expect(fuse).toMatchObject({ knob: 'fuseSteps', from: 20, to: 60, change: { mean: expect.closeTo(-20) } });
    expect(glue).toMatchObject({ knob: 'glueSteps', from: 10, to: 40, change: { mean: expect.closeTo(9) } });
    expect(wax.change.low * wax.change.high).toBeLessThan(0);
  });

  test('says nothing of knobs that only moved together', async () => {
    const table = [10, 20, 30, 40].map((steps) => ({ knobs: { waxSteps: steps, glueSteps: 100 - steps } }));
    expect(influenceOf(await resultsWhere({ axes: [], table }, ([wax]) => wax), 'roundSeconds')).toEqual([]);
  });
});

test('figures are worded in their units', () => {
  expect(formatEstimate({ mean: 0.2, low: 0.1234, high: 0.3 }, 'share')).toBe('20.0% (12.3 to 30.0)');
  expect(formatDifference({ mean: -0.01, low: -2, high: 1.96 }, 'seconds')).toBe('0.0 s (−2.0 to +2.0)');
  const metrics = [{ name: 'drawRate', label: 'Draws', unit: 'share' }];
  expect(describeTarget({ metric: 'drawRate', max: 0.07, eachMap: true }, metrics)).toBe(
    'Draws at most 7% on each map',
  );
});
