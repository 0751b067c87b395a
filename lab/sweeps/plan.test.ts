import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { describeDifference, formatPlan, hashPlan, parsePlan } from '../runs/plan-format.ts';
import { SWEEP } from './kind.ts';
import { SweepOrder } from './order.ts';
import { planSweep } from './plan.ts';
import { game, quickSweep } from './sweeps.testkit.ts';

const placesOf = async (changes) => {
  const { points, askedPoints } = await quickSweep(changes);
  return points.slice(0, askedPoints).map(({ at }) => at);
};

describe('points', () => {
  test.each([
    [{ knob: 'fuseSteps', values: [40, 20, 20] }, [40, 20, 20]],
    [{ knob: 'fuseSteps', from: 20, to: 45, step: 10 }, [20, 30, 40]],
    [{ knob: 'fuseSteps', from: 40, to: 20, step: 10 }, [40, 30, 20]],
    [{ knob: 'fuseSteps', from: 40, to: 20, step: -10 }, [40, 30, 20]],
    [{ knob: 'waxMultiplier', from: 0.1, to: 0.7, step: 0.2 }, [0.1, 0.3, 0.5, 0.7]],
    [{ knob: 'speed', from: 2, to: 3 }, [2, 2.25, 2.5, 2.75, 3]],
    [{ knob: 'shakerCap', from: 1, to: 3 }, [1, 2, 3]],
    [{ knob: 'speed', from: 2, to: 2 }, [2]],
  ])('%j takes the values %j', async (axis, values) => {
    expect((await placesOf({ axes: [axis] })).flat()).toEqual(values);
  });

  test('line-ups change slowest, and each has the baseline that is among its points', async () => {
    const axes = [
      { knob: 'fuseSteps', values: [20, 30] },
      { knob: 'drop.iceCube', relative: true, values: [1, 2] },
    ];
    const plan = await quickSweep({
      axes,
      lineUps: [
        ['random', 'idle'],
        ['Easy', 'hard', 'easy'],
      ],
    });
    expect(plan.points.map(({ lineUp, baseline }) => [lineUp, baseline]).join(' ')).toBe(
      '0,2 0,2 0,2 0,2 1,6 1,6 1,6 1,6',
    );
    expect(plan.points[1]).toMatchObject({
      name: 'fuseSteps 20, drop.iceCube ×2',
      knobs: { fuseSteps: 20 },
      factors: { 'drop.iceCube': 2 },
    });
    expect(plan.lineUps).toEqual([
      { entrants: [0, 1], strongest: 1 },
      { entrants: [2, 3, 2], strongest: 3 },
    ]);
  });

  test('a baseline that was not asked for is played too, and lies nowhere if its maps disagree', async () => {
    const table = [{ name: 'Icy', knobs: { 'drop.iceCube': 30, speed: 4 } }, { knobs: { 'drop.iceCube': 1 } }];
    const plan = await quickSweep({ axes: [], table });
    expect(plan).toMatchObject({ design: 'table', askedPoints: 2, matches: 36 });
    expect(plan.points.map(({ name, at, baseline }) => [name, at, baseline])).toEqual([
      ['Icy', [30, 4], 2],
      ['Row 2', [1, 3], 2],
      ['Baseline', [null, 3], 2],
    ]);
  });

  test('a sample covers every axis evenly, ends included, and repeats with its seed', async () => {
    const axes = [
      { knob: 'fuseSteps', from: 20, to: 39 },
      { knob: 'speed', from: 2, to: 4 },
      { knob: 'shakerCap', values: [2, 4] },
    ];
    const places = await placesOf({ axes, sample: 20 });
    const [fuses, speeds, caps] = [0, 1, 2].map((axis) => places.map((at) => at[axis]).sort((a, b) => a - b));
    expect(fuses).toEqual(Array.from({ length: 20 }, (_, at) => 20 + at));
    expect(speeds).toEqual(fuses.map((_, at) => expect.closeTo(2 + (2 * at) / 19, 2)));
    expect(caps.filter((cap) => cap === 2)).toHaveLength(10);
    expect(await placesOf({ axes, sample: 20 })).toEqual(places);
    expect(await placesOf({ axes, sample: 20, seed: 'other' })).not.toEqual(places);
  });

  test('every knob reaches the match, as a value and as a factor of what each map has', async () => {
    for (const { name, default: usual, whole } of game.knobs) {
      const turn = (value) => (whole ? Math.round(value * 0.5) : value * 0.5);
      for (const relative of [false, true]) {
        const plan = await quickSweep({ axes: [{ knob: name, relative, values: [relative ? 0.5 : turn(usual)] }] });
        const stage = await SWEEP.stage(plan, game);
        plan.configs.forEach(({ knobs }, map) => {
          const wanted = { ...knobs, [name]: turn(relative ? knobs[name] : usual) };
          expect(stage.configOf({ point: 0, map, entrants: [0, 1] }).knobs).toEqual(wanted);
        });
      }
    }
  });
});

test('the defaults are every map, and whole blocks of about 400 matches', async () => {
  const plan = await planSweep({ game: 'fizz', lineUps: [['hard', 'easy']], seed: '' });
  expect(plan).toMatchObject({ design: 'single', askedPoints: 1, matches: 396, configs: { length: 9 } });
});

test('a game with knobs set is not called the game as it stands', async () => {
  expect((await quickSweep({ axes: [], knobs: {} })).title).toBe('The game as it stands');
  expect((await quickSweep({ axes: [], knobs: { speed: 4 } })).title).toBe('The game with knobs set');
});

test('no row of a table passes for another, or for the baseline', async () => {
  const table = ['Baseline', 'Icy', 'Icy', 'Rich'].map((name, at) => ({ name, knobs: { waxSteps: at } }));
  const names = (await quickSweep({ axes: [], table })).points.map(({ name }) => name);
  expect(names).toEqual(['Baseline (table)', 'Icy (row 2)', 'Icy (row 3)', 'Rich', 'Baseline']);
});

const sweeping = (...axes) => ({ axes });
const ten = (knob) => ({ knob, from: 1, to: 10, step: 1 });

test.each([
  [sweeping({ knob: 'fuseStep', values: [1] }), /unknown knob "fuseStep"\. Did you mean "fuseSteps"/],
  [{ table: [{ name: 'A', knobs: { 'drop.icecub': 1 } }] }, /at "A, fuseSteps 20": .*Did you mean "drop.iceCube"/],
  [{ baseline: { sped: 1 } }, /at "Baseline": .*Did you mean "speed"/],
  [sweeping({ knob: 'fuseSteps', values: [20.5] }), /^at "fuseSteps 20.5": knob fuseSteps must be a whole number/],
  [sweeping({ knob: 'speed', relative: true, values: [11] }), /at "speed ×11" on diner_crossroads: .* not 33/],
  [sweeping({ knob: 'speed', from: 1, to: 2, step: 0 }), /a step of 0 never gets from 1 to 2/],
  [sweeping({ knob: 'speed', from: 1 }), /axes\[0\]: give either/],
  [sweeping({ knob: 'speed', values: [] }), /it needs a value/],
  [sweeping(ten('speed'), ten('speed')), /speed is swept twice/],
  [{ table: [{ knobs: { fuseSteps: 1 } }] }, /fuseSteps is swept and is in the table too/],
  [{ axes: [], knobs: { speed: 4 }, baseline: { speed: 2 } }, /a baseline needs something to be compared with/],
  [{ targets: [{ metric: 'spawn3WinRate', max: 1 }] }, /spawn3WinRate cannot show with 2 players/],
  [{ axes: [], sample: 5 }, /a sample needs knobs/],
  [
    sweeping(...['speed', 'fuseSteps', 'foamSteps', 'waxSteps'].map(ten)),
    /10,000 points \(10 × 10 × 10 × 10\).* sample/,
  ],
  [sweeping({ knob: 'speed', from: 0, to: 30, step: 1e-12 }), /too large: it has 30,000,000,000,001 points/],
  [{ matches: 5_000_000 }, /too large: 3 × 5,000,000 matches would take one core about \d.* hours/],
  [{ lineUps: [['idle']] }, /2 to 4 seats, and one has 1/],
  [{ lineUps: [['idle', 'randum']] }, /Did you mean "random"/],
  [{ targets: [{ metric: 'drawRat', max: 1 }] }, /unknown metric "drawRat"\. Did you mean "drawRate"/],
  [{ targets: [{ metric: 'drawRate', min: 2, max: 1 }] }, /targets\[0\]: its "min" is above/],
  [{ lineUps: [['idle', 'idle']], precision: [{ metric: 'skillWinRate', within: 1 }] }, /between equal bots/],
])('%j is refused', async (changes, message) => {
  const error = await quickSweep(changes).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

describe('plan.json', () => {
  test.each([
    [{ matches: 13 }, /^matches for each point: 12 there, 13 here$/],
    [
      sweeping({ knob: 'fuseSteps', values: [20, 41] }),
      /^at point 1, name: "fuseSteps 40" there, "fuseSteps 41" here$/,
    ],
    [
      sweeping({ knob: 'fuseSteps', values: [20, 30] }),
      /^at point 1, name: "fuseSteps 40" there, "fuseSteps 30" here$/,
    ],
    [{ targets: [{ metric: 'drawRate', max: 0.05 }] }, /^targets: /],
    [{ baseline: { speed: 2 } }, /^at point 2, knobs\.speed: none there, 2 here$/],
  ])('%j is named as the difference, and changes the hash', async (changes, message) => {
    const [plan, wanted] = [await quickSweep(), await quickSweep(changes)];
    const stored = parsePlan(JSON.parse(formatPlan(plan)));
    expect([hashPlan(stored), describeDifference(stored, plan)]).toEqual([hashPlan(plan), undefined]);
    expect(describeDifference(stored, wanted)).toMatch(message);
    expect(hashPlan(wanted)).not.toBe(hashPlan(stored));
  });

  test('with any value under any key it is refused, or can be put in order', async () => {
    const plan = await quickSweep();
    const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 6 }), fc.constant([]));
    const property = fc.property(fc.constantFrom(...Object.keys(plan)), values, (key, value) => {
      let parsed;
      try {
        parsed = parsePlan({ ...plan, [key]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(new SweepOrder(parsed).pairingAt(parsed.matches - 1).entrants).toHaveLength(2);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
