import { describe, expect, it } from 'vitest';
import { hashState } from '../core/hash.ts';
import { fizz } from './game.ts';
import { frameOf, stickyInputs } from './play.testkit.ts';

const start = (seed, setup = {}) => fizz.start(fizz.parseConfig({ seats: 2, ...setup }), seed);

function rollsOf(state, kind = 'Roll') {
  return Object.fromEntries(Object.entries(fizz.fields(state)).filter(([name]) => name.endsWith(kind)));
}

function nextRound(state) {
  const { round } = state.board;
  while (state.board.round === round) fizz.step(state, []);
  return state;
}

/** Every object that can be reached from `root`. */
function reachable(root) {
  const found = new Set([root]);
  for (const object of found) {
    const parts = ArrayBuffer.isView(object) ? [object.buffer] : Object.values(object);
    for (const part of parts) if (typeof part === 'object' && part !== null) found.add(part);
  }
  return [...found];
}

describe('the rolls', () => {
  it('differ by seed, by map name and by round', () => {
    const { map } = fizz.parseConfig({ seats: 2 });
    const states = [
      start(''),
      start('0'),
      start('00'),
      start('0', { map: { ...map, name: 'x' } }),
      nextRound(start('0')),
    ];

    expect(new Set(states.map((state) => JSON.stringify(rollsOf(state)))).size).toBe(states.length);
  });

  it('are the same in every round whatever the seats, the length of the match or a knob that is no weight', () => {
    const [first, second] = [rollsOf(start('luck')), rollsOf(nextRound(start('luck')))];
    const turned = fizz.knobs
      .filter(({ name }) => !/^(drop|cube)\./.test(name))
      .map(({ name, min }) => ({ knobs: { [name]: min } }));

    for (const setup of [{ seats: 4 }, { rounds: 5 }, ...turned]) {
      expect(rollsOf(start('luck', setup))).toEqual(first);
      expect(rollsOf(nextRound(start('luck', setup)))).toEqual(second);
    }
  });

  it('of cubes do not depend on the drop weights, nor those of drops on the cube weights', () => {
    const rolls = (knobs, kind) => rollsOf(start('luck', { knobs: { 'drop.nothing': 0, ...knobs } }), kind);

    expect(rolls({ 'drop.shaker': 500 }, 'cubeRoll')).toEqual(rolls({}, 'cubeRoll'));
    expect(rolls({ 'cube.glue': 500 }, 'dropRoll')).toEqual(rolls({}, 'dropRoll'));
  });

  it('follow their weights', () => {
    const weights = { 'drop.nothing': 0, 'drop.shaker': 3, 'drop.extraCan': 0, 'drop.iceCube': 1, 'drop.cube': 0 };
    const states = Array.from({ length: 40 }, (_, seed) => start(`${seed}`, { knobs: weights }));
    const share = (kind, name) => {
      const rolls = states.flatMap((state) => Object.values(rollsOf(state, kind)));
      return rolls.filter((roll) => roll === name).length / rolls.length;
    };

    expect(share('dropRoll', 'shaker')).toBeCloseTo(0.75, 1);
    expect(share('dropRoll', 'shaker') + share('dropRoll', 'iceCube')).toBeCloseTo(1, 9);
    for (const name of ['shaker', 'glue']) expect(share('cubeRoll', name)).toBeCloseTo(1 / 6, 1);
  });
});

describe('a view', () => {
  it('is the same for two seeds until a drop appears, though blocks have broken', () => {
    const config = fizz.parseConfig({ seats: 4, rounds: 5, knobs: { pickupDelaySteps: 1800 } });
    const [one, other] = [fizz.start(config, 'one'), fizz.start(config, 'other')];
    const nextInputs = stickyInputs('dig', 4);
    let breaks = 0;

    for (let step = 0; step < 200; step++) {
      const inputs = nextInputs();
      for (const state of [one, other]) fizz.step(state, inputs);
      const seat = [0, 1, 2, 3, 'all'][step % 5];
      expect(fizz.view(one, seat).board.cells.join()).toBe(fizz.view(other, seat).board.cells.join());
      if (step % 50 === 0) expect(fizz.view(one, seat)).toEqual(fizz.view(other, seat));
      expect(JSON.stringify(frameOf(one))).toBe(JSON.stringify(frameOf(other)));
      breaks += frameOf(one).events.filter(({ type }) => type === 'break').length;
    }

    expect(breaks).toBeGreaterThan(0);
    expect(rollsOf(one)).not.toEqual(rollsOf(other));
  });

  it('leads to neither the state, its memory nor the seed', () => {
    const state = start('a telltale seed');

    const objects = reachable(fizz.view(state, 0));

    for (const own of [state, state.secrets, state.board, state.events, state.cells.buffer]) {
      expect(objects.includes(own)).toBe(false);
    }
    expect(objects.flatMap(Object.values).includes('a telltale seed')).toBe(false);
  });

  it('can have its board and events written over without effect on the match or on later views', () => {
    const [state, untouched] = [start('seed'), start('seed')];
    const nextInputs = stickyInputs('seed', 2);

    while (fizz.outcome(untouched) === undefined) {
      const view = fizz.view(state, 0);
      view.board.cells.fill(-1);
      view.events.add(1, 2, 3, 4, 5);
      const inputs = nextInputs();
      for (const one of [state, untouched]) fizz.step(one, inputs);
    }

    expect(hashState(fizz, state)).toBe(hashState(fizz, untouched));
    expect(fizz.frame(fizz.view(state, 0))).toEqual(frameOf(untouched));
  });
});
