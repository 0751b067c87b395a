import { describe, expect, it } from 'vitest';
import { begin, flyFrom, frameOf, hold, holdUntil, isDown, positionOf, throwAfterHolding } from './play.testkit.ts';
import { stepsOf } from './room.ts';
import { isCityAtRest } from './stages/debris.ts';
import { GRACE_STEPS, REST_STEPS } from './stages/session.ts';
import { LEFT, rotate, vector } from './vectors.ts';
import { planeBody } from './world.ts';

const planeOf = (state) => frameOf(state).plane;
const typesOf = (events) => events.map(({ type }) => type);
/** High over the table's near end, with room on every side. */
const ALOFT = vector(0, 14, -10);

function flown(steps, controls = {}, { lost = [], speed = 12, knobs = {}, heldSteps = 100 } = {}) {
  const state = flyFrom(begin(knobs), ALOFT, speed, { heldSteps });
  state.plane.lost = lost;
  hold(state, steps, controls);
  return { ...planeOf(state), ...positionOf(state), state };
}

describe('the wind-up table', () => {
  // Each row at its first step and its last, in sixtieths of a second.
  const ROWS = [
    ['0 to 0.55 s', [1, 32], { winds: 0, speed: 6, fuelSeconds: 0 }],
    ['0.55 to 1.10 s', [33, 65], { winds: 1, speed: 9, fuelSeconds: 1 }],
    ['1.10 to 1.65 s', [66, 98], { winds: 2, speed: 12, fuelSeconds: 2 }],
    ['1.65 to 2.20 s', [99, 131], { winds: 3, speed: 15, fuelSeconds: 3 }],
    ['2.20 to 2.90 s', [132, 174], { winds: 3, speed: 16, fuelSeconds: 5, isOverwound: true }],
    ['past 2.90 s', [175, 600], { winds: 0, speed: 6, fuelSeconds: 0, isDud: true }],
  ];

  it.each(ROWS)('a hold of %s', (_, edges, row) => {
    for (const steps of edges) {
      const state = begin({ elevation: 0 });
      throwAfterHolding(state, steps);
      const plane = planeOf(state);
      expect(plane.throw).toEqual({ isOverwound: false, isDud: false, ...row });
      expect([plane.velocity[2], plane.fuelSeconds]).toEqual([expect.closeTo(row.speed, 3), row.fuelSeconds]);
    }
  });

  it('tells of each notch, the red zone and the slip, once each', () => {
    const state = begin();
    const told = Array.from({ length: 300 }, (_, at) =>
      typesOf(hold(state, 1, { launch: true })).map((type) => `${at + 1} ${type}`),
    );
    expect(told.flat()).toEqual(['33 wind', '66 wind', '99 wind', '132 redZone', '175 slip']);
  });

  it('multiplies the damage only in the red zone', () => {
    const [full, red, dud] = [131, 132, 175].map((heldSteps) => {
      const state = flyFrom(begin({ overwindDamage: 3 }), vector(0, 10, 44), 9, { heldSteps });
      holdUntil(state, ({ plane }) => plane.damage > 0);
      return state.plane.damage;
    });
    expect([red / full, dud / full]).toEqual([expect.closeTo(3), expect.closeTo(1)]);
  });
});

describe('on the launcher', () => {
  it('the stick trims heading and elevation within their ranges, and the throw follows them', () => {
    const state = begin({ elevation: 0 });
    hold(state, 20, { right: 10, up: 5 });
    expect(planeOf(state)).toMatchObject({ heading: 10, elevation: 5 });
    hold(state, 200, { right: -10, up: 10 });
    expect(planeOf(state)).toMatchObject({ heading: -24, elevation: 32 });
    throwAfterHolding(state, 100);
    const [x, y, z] = planeOf(state).velocity;
    expect(
      [Math.atan2(x, z), Math.atan2(y, Math.hypot(x, z))].map((turn) => Math.round((turn * 180) / Math.PI)),
    ).toEqual([24, 32 - 1]);
  });

  it('presses of boost and dive step through no call and the standing landmarks', () => {
    const state = begin();
    const [a, b, c] = state.city.structures.flatMap(({ isLandmark }, at) => (isLandmark ? at : []));
    const press = (button) => (hold(state, 5, { [button]: true }), hold(state, 1), state.plane.called);
    expect(['boost', 'boost', 'boost', 'boost', 'dive', 'dive'].map(press)).toEqual([a, b, c, null, c, b]);
    state.session.toppled = [c];
    expect(['boost', 'dive'].map(press)).toEqual([null, b]);
    hold(state, 5, { launch: true });
    hold(state, 1, { boost: true });
    expect([state.session.phase, state.plane.called]).toEqual(['flight', b]);
  });

  it('the clock lets go of the key', () => {
    const state = begin({ aimSeconds: 2 });
    hold(state, 50);
    expect(hold(state, 70, { launch: true }).at(-1)).toMatchObject({ type: 'launch', winds: 2 });
  });
});

describe('in flight', () => {
  const level = flown(60);

  it('the wings carry it, and it follows the stick', () => {
    expect([level.x, level.y - ALOFT.y]).toEqual([expect.closeTo(0, 3), expect.closeTo(-0.2, 0)]);
    expect(flown(60, { right: 10 }).x).toBeLessThan(-3);
    expect(flown(60, { right: -10 }).x).toBeGreaterThan(3);
    expect(flown(60, { up: 10 }).y).toBeGreaterThan(level.y + 2.5);
    expect(flown(60, { up: -10 }).y).toBeLessThan(level.y - 2.5);
  });

  it('dive spoils the lift, and so does going slowly', () => {
    expect(flown(60, { dive: true })).toMatchObject({ isDiving: true, y: expect.toSatisfy((y) => y < level.y - 3) });
    expect(flown(60, {}, { speed: 4 }).y).toBeLessThan(level.y - 2);
  });

  it('boost passes the usual cap, burns fuel only while held, and dies with the tank', () => {
    const { state, speed, fuelSeconds } = flown(60, { boost: true });
    expect([speed > 20, speed <= 22, fuelSeconds]).toEqual([true, true, 2]);
    hold(state, 1);
    expect(planeOf(state)).toMatchObject({ speed: expect.closeTo(16, 2), fuelSeconds: 2 });
    expect(flown(61, { boost: true }, { heldSteps: 40 })).toMatchObject({ isBoosting: false, fuelSeconds: 0 });
    expect(flown(60, { boost: true }, { heldSteps: 1 }).speed).toBe(level.speed);
  });

  it.each([
    ['leftWing', 1],
    ['rightWing', -1],
  ])('without its %s it sinks, and rolls toward the hole', (wing, side) => {
    const { x, y, state } = flown(60, {}, { lost: [wing] });
    expect(side * x).toBeGreaterThan(0.5);
    expect(side * rotate(LEFT, state.motion.rotation(planeBody(state.city))).y).toBeLessThan(-0.3);
    expect(y).toBeLessThan(level.y - 1.5);
  });

  it('without an engine it has half the thrust and half the room above the cap', () => {
    const gainOf = (lost) => flown(20, { boost: true }, { lost }).speed - flown(20).speed;
    expect(gainOf(['leftEngine']) / gainOf([])).toBeCloseTo(0.5, 1);
    expect(flown(100, { boost: true }, { lost: ['leftEngine'] }).speed).toBeCloseTo(19, 1);
  });

  it('without its tail it hardly pitches or turns', () => {
    const lost = ['tail'];
    expect(flown(40, { right: 10 }, { lost }).x / flown(40, { right: 10 }).x).toBeLessThan(0.35);
    expect(flown(40, { up: 10 }, { lost }).velocity[1] / flown(40, { up: 10 }).velocity[1]).toBeLessThan(0.5);
  });
});

describe('a crash', () => {
  it.each([
    ['leftWing', -1],
    ['rightWing', 1],
  ])('sheds the part that it struck, %s, as a loose piece until the next plane', (wing, side) => {
    const state = begin({ jointBreakMargin: 1000, minBreakForce: 10_000 });
    const { at } = state.city.structures.findLast(({ archetype }) => archetype === 'skyscraper');
    holdUntil(flyFrom(state, vector(at.x + side * 1.2, 1, at.z - 1.9), 16), ({ plane }) => plane.lost.length > 0);
    expect(state.plane.lost[0]).toBe(wing);
    expect(frameOf(state).looseParts.filter(Boolean)).toHaveLength(state.plane.lost.length);
    holdUntil(state, ({ session }) => session.planeNumber === 2);
    expect([planeOf(state).lost, frameOf(state).looseParts.filter(Boolean)]).toEqual([[], []]);
  });

  it('ends once the plane has lain still for half a second', () => {
    const state = begin();
    throwAfterHolding(state, 1);
    holdUntil(state, isDown);
    expect(state.plane).toMatchObject({ restingSteps: REST_STEPS, downfall: 'table' });
    expect(planeOf(state).isGrounded).toBe(true);
  });

  it('waits for a city that is still falling, but only so long', () => {
    const state = begin();
    const { at } = state.city.structures.findLast(({ archetype }) => archetype === 'skyscraper');
    holdUntil(flyFrom(state, vector(at.x, 1, at.z - 1.9), 8), isDown);
    expect([state.plane.restingSteps > REST_STEPS, isCityAtRest(state)]).toEqual([true, true]);

    const restless = begin({ minBreakForce: 10_000 });
    const { first, end } = restless.city.structures[0];
    throwAfterHolding(restless, 1);
    holdUntil(restless, () => {
      for (let block = first; block < end; block++) restless.physics.body(block).setLinvel(vector(0, 0.6, 0), true);
      return isDown(restless);
    });
    expect(restless.plane.restingSteps).toBe(REST_STEPS + GRACE_STEPS);
  });

  it('is not waited for past the clock', () => {
    const { state, downfall } = flown(stepsOf(1), {}, { knobs: { flightSeconds: 1 } });
    expect([state.session.phase, downfall]).toEqual(['wreck', 'clock']);
  });
});
