import { describe, expect, it } from 'vitest';
import { fizz } from './game.ts';
import { fieldWith, framesOf, mapWith } from './play.testkit.ts';

const walker = (more) => ({ players: [{ at: [1, 1], inputs: 'right*20', ...more }], steps: 20 });
const dropper = { players: [{ at: [1, 1], inputs: 'drop, right*15, drop, down*20' }], steps: 40 };
const collector = (kind, holds) => ({ ...walker(), pickups: [{ at: [2, 1], kind, holds }], steps: 3 });
const kicker = (iceCubes) => ({ ...walker({ iceCubes }), cans: [{ at: [2, 1], burstsIn: 99 }], steps: 3 });
const digger = {
  grid: fieldWith({ '2,5': '1' }),
  ...{ dropWeights: [0, 1, 0, 0, 0], players: [{ at: [9, 1] }], cans: [{ at: [1, 5], burstsIn: 1 }], steps: 12 },
};
const onHazard = {
  ...{ grid: fieldWith({ '1,1': 'H' }), players: [{ at: [1, 1] }], steps: 50 },
  knobs: { 'hazard.periodSteps': 30, 'hazard.activeSteps': 5 },
};
const waiter = { knobs: { roundSteps: 40, suddenDeathSteps: 30, ringSteps: 5 }, players: [{ at: [1, 1] }], steps: 40 };

const last = (frames) => frames.at(-1);
const player = (key) => (frames) => last(frames).players[0][key];
const stepOf = (type) => (frames) => frames.findIndex((frame) => frame?.events.some((event) => event.type === type));
const canX = (frames) => last(frames).detail.cans[0].x;
const count = (isCounted) => (frames) => frames.slice(1).filter(isCounted).length;

/** By knob: a position, what to measure, its value as it is, and a turn of the knob with the value that follows. */
const EFFECTS = {
  speed: [walker(), player('x'), 5, [1.5, 3]],
  boxSize: [walker({ inputs: 'left*5' }), player('x'), 0.85, [0.5, 0.75]],
  cornerAssist: [
    { ...walker({ at: [1, 1.3] }), grid: fieldWith({ '2,2': '#' }), steps: 2 },
    player('y'),
    1.1,
    [0.2, 1.3],
  ],
  fuseSteps: [dropper, stepOf('burst'), 31, [20, 21]],
  foamSteps: [dropper, count(({ detail }) => detail.foam.length > 0), 3, [6, 6]],
  startCans: [dropper, (frames) => frames[20].cans.length, 1, [2, 2]],
  startRange: [dropper, (frames) => frames[31].foam.length, 3, [2, 5]],
  shakerCap: [collector('shaker'), player('shakers'), 1, [0, 0]],
  extraCanCap: [collector('extraCan'), player('extraCans'), 1, [0, 0]],
  iceCubeCap: [collector('iceCube'), player('iceCubes'), 1, [0, 0]],
  slideSpeed: [kicker(1), canX, 3.2, [15, 5]],
  slideSpeedPerIceCube: [kicker(3), canX, 4, [15, 5]],
  waxMultiplier: [walker({ wax: 99 }), player('x'), 3.4, [0.5, 3]],
  waxSteps: [collector('cube', 'wax'), player('wax'), 75, [9, 9]],
  coffeeMultiplier: [walker({ coffee: 99 }), player('x'), 7, [2, 9]],
  coffeeSteps: [collector('cube', 'coffee'), player('coffee'), 75, [9, 9]],
  glueSteps: [collector('cube', 'glue'), player('glue'), 45, [9, 9]],
  pickupDelaySteps: [digger, stepOf('spawn'), 9, [5, 6]],
  'hazard.periodSteps': [onHazard, stepOf('death'), 26, [40, 36]],
  'hazard.activeSteps': [onHazard, stepOf('death'), 26, [10, 21]],
  'hazard.warningSteps': [onHazard, count(({ detail }) => detail.hazards.phase === 'warning'), 15, [4, 4]],
  roundSteps: [waiter, stepOf('suddenDeath'), 11, [50, 21]],
  suddenDeathSteps: [waiter, stepOf('suddenDeath'), 11, [35, 6]],
  ringSteps: [waiter, stepOf('death'), 16, [9, 20]],
};

const names = fizz.knobs.map(({ name }) => name);
const weights = names.filter((name) => /^(drop|cube)\./.test(name));

describe('a knob', () => {
  it.each(names.filter((name) => !weights.includes(name)))('%s does what it says', (name) => {
    const [scenario, measure, usual, [turned, expected]] = EFFECTS[name];

    expect(measure(framesOf(scenario))).toBe(usual);
    expect(measure(framesOf({ ...scenario, knobs: { ...scenario.knobs, [name]: turned } }))).toBe(expected);
  });

  it.each(weights)('%s decides every roll when it alone has weight', (name) => {
    const [table, thing] = name.split('.');
    const others = weights.filter((other) => other.startsWith(table)).map((other) => [other, 0]);
    const knobs = { 'drop.nothing': 0, 'cube.shaker': 0, ...Object.fromEntries(others), [name]: 0.5 };

    const fields = fizz.fields(fizz.start(fizz.parseConfig({ seats: 2, knobs }), 'seed'));

    const rolls = Object.keys(fields).filter((key) => key.endsWith(`${table}Roll`));
    expect(new Set(rolls.map((key) => fields[key]))).toEqual(new Set([thing]));
  });
});

describe('a config', () => {
  it('takes drop weights from its map and the hazard timer from its pack, unless knobs are given', () => {
    const map = { ...mapWith({ '1,1': 'S', '9,11': 'S' }, [5, 4, 3, 2, 1]), pack: 'beach_kiosk' };
    const knobsOf = (setup) => fizz.parseConfig({ seats: 2, map, ...setup }).knobs;

    expect(knobsOf({})).toMatchObject({ 'drop.nothing': 5, 'drop.cube': 1, 'hazard.periodSteps': 135 });
    expect(knobsOf({ knobs: { 'drop.cube': 9 } })).toMatchObject({ 'drop.nothing': 5, 'drop.cube': 9 });
    expect(knobsOf({ map: { ...map, pack: null } })['hazard.activeSteps']).toBe(0);
  });

  const noWeights = (table) => Object.fromEntries(weights.filter((name) => name.startsWith(table)).map((n) => [n, 0]));

  it.each([
    [{ knobs: { fuse: 20 } }, /unknown knob "fuse". Did you mean "fuseSteps"/],
    [{ knobs: { fuseSteps: 1.5 } }, /fuseSteps must be a whole number from 0 to 1800, not 1.5/],
    [{ knobs: noWeights('drop') }, /drop weights are all 0/],
    [{ knobs: noWeights('cube') }, /a cube is never empty/],
    [{ rounds: 2 }, /rounds: .*1, 3 or 5/],
    [{ maxSteps: 0 }, /maxSteps/],
    [{ map: 'diner_crossroad' }, /Did you mean "diner_crossroads"/],
    [{ seats: 3, map: mapWith({ '1,1': 'S', '9,11': 'S' }) }, /2 spawns, too few for 3 seats/],
  ])('is refused, case %#', (setup, message) => {
    expect(() => fizz.parseConfig({ seats: 2, ...setup })).toThrow(message);
  });
});
