import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { hashState } from '../core/hash.ts';
import { fizz } from './game.ts';
import { Phase } from './kinds.ts';
import { forMatches, frameOf, OPEN_FIELD, stickyInputs } from './play.testkit.ts';
import { crowdedPositions } from './positions.testkit.ts';
import { parseScenario } from './scenario/format.ts';
import { parseInputs } from './scenario/inputs.ts';
import { setUp } from './scenario/position.ts';

const hashOf = (state) => hashState(fizz, state);
const reloaded = (state) => fizz.load(state.rules.config, fizz.save(state));

/** Plays `state` beside a twin that `renew` replaces before every step, and gives the step in which they part. */
function firstDifference(state, nextInputs, renew, goesOn = () => fizz.outcome(state) === undefined) {
  let twin = fizz.copy(state);
  for (let step = 1; goesOn(step); step++) {
    const inputs = nextInputs(step);
    twin = renew(twin);
    fizz.step(state, inputs);
    fizz.step(twin, inputs);
    const [ours, theirs] = [state, twin].map((one) => hashOf(one) + JSON.stringify(one.events.records()));
    if (ours !== theirs) return step;
  }
  return undefined;
}

/** Cans sliding, waiting and owned by two, live foam, a drop to come, a cube and timed effects. */
function busyState() {
  const state = setUp(
    parseScenario({
      grid: OPEN_FIELD.with(9, '#..11..H..#'),
      dropWeights: [0, 1, 1, 1, 1],
      knobs: { roundSteps: 60, suddenDeathSteps: 58, ringSteps: 8 },
      players: [
        { at: [3, 3], iceCubes: 1, wax: 9 },
        { at: [5, 7], glue: 1, shakers: 1 },
        { at: [5, 7], coffee: 9 },
      ],
      cans: [
        { at: [4, 3], burstsIn: 20, owner: 0 },
        { at: [3, 8], burstsIn: 1 },
      ],
      pickups: [{ at: [6, 7], kind: 'cube' }],
      steps: 0,
    }),
  );
  fizz.step(state, ['right+kick', 'wait', 'wait'].map(fizz.actions.parse));
  fizz.step(state, ['wait', 'drop', 'drop'].map(fizz.actions.parse));
  return state;
}

// A loaded state has a fresh agenda and runs every stage, so these also show that skipping stages changes nothing.
describe('a state that is saved and loaded before every step', () => {
  it('plays any match as the original does', () => {
    forMatches(20, ({ state, nextInputs }) => expect(firstDifference(state, nextInputs, reloaded)).toBeUndefined());
  });

  it('plays any crowded position as the original does', () => {
    const property = fc.property(crowdedPositions, ({ scenario }) => {
      const lanes = scenario.players.map(({ inputs }) => parseInputs(inputs, scenario.steps));
      const state = setUp(parseScenario(scenario));
      const inputsOf = (step) => lanes.map((lane) => lane[step - 1] ?? null);
      const isInRound = (step) => step <= scenario.steps && state.board.phase === Phase.Playing;
      expect(firstDifference(state, inputsOf, reloaded, isInRound)).toBeUndefined();
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});

describe('a copy', () => {
  it('plays any match as the original does, even when it is made into a state with another past', () => {
    forMatches(20, ({ config, state, nextInputs }) => {
      let spare = fizz.start(config, 'another match');
      const strayInputs = stickyInputs('stray', config.seats);
      const copied = (twin) => {
        fizz.step(spare, strayInputs());
        const copy = fizz.copy(twin, spare);
        spare = twin;
        return copy;
      };
      expect(firstDifference(state, nextInputs, copied)).toBeUndefined();
    });
  });

  it('is whole when the state offered for reuse has another config', () => {
    const state = busyState();
    const other = fizz.start(fizz.parseConfig({ seats: 2 }), 'other');

    const copy = fizz.copy(state, other);

    expect(hashOf(copy)).toBe(hashOf(state));
    expect(frameOf(copy)).toEqual(frameOf(state));
  });
});

describe('load', () => {
  const { config } = busyState().rules;
  const saved = fizz.save(busyState());

  it('refuses every shortened or lengthened state', () => {
    for (let length = 0; length < saved.length + 40; length++) {
      const bytes = Uint8Array.from({ length }, (_, at) => saved[at] ?? 0);
      if (length !== saved.length) expect(() => fizz.load(config, bytes)).toThrow(InputError);
    }
  });

  it('names both versions, and both numbers of players', () => {
    expect(() => fizz.load(config, saved.with(0, 99))).toThrow(new RegExp(`version 99.*version ${fizz.rulesVersion}`));
    expect(() => fizz.load({ ...config, seats: 2 }, saved)).toThrow(/3 players, not 2/);
  });

  it('reads bytes that lie at an odd place in a larger buffer', () => {
    expect(fizz.save(fizz.load(config, Uint8Array.of(0, ...saved, 0).subarray(1, -1)))).toEqual(saved);
  });

  it('takes a state into a config with lower caps', () => {
    const knobs = { ...config.knobs, startCans: 0, extraCanCap: 0, shakerCap: 0 };
    expect(fizz.save(fizz.load({ ...config, knobs }, saved))).toEqual(saved);
  });

  it('refuses damage to any word, or gives a state that plays to its end', () => {
    const verdicts = { refused: 0, played: 0 };
    for (let word = 0; word < saved.length / 2; word++) {
      for (const value of [-1, 0, 4, 143, 32767]) {
        const words = new Int16Array(saved.slice().buffer).with(word, value);
        verdicts[playDamaged(config, new Uint8Array(words.buffer))]++;
      }
    }
    expect(Math.min(verdicts.refused, verdicts.played)).toBeGreaterThan(100);
  });
});

function playDamaged(config, bytes) {
  let state;
  try {
    state = fizz.load(config, bytes);
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
  const nextInputs = stickyInputs('damaged', config.seats);
  fizz.step(state, nextInputs());
  frameOf(state);
  for (let step = 0; step < 1000 && fizz.outcome(state) === undefined; step++) fizz.step(state, nextInputs());
  expect(fizz.outcome(state)).toBeDefined();
  return 'played';
}

describe('fields', () => {
  it('differ between two states of a match whenever their bytes do', () => {
    forMatches(10, ({ config, state, nextInputs }) => {
      const strayInputs = stickyInputs('stray', config.seats);
      for (let step = 0; step < 30; step++) {
        const sibling = fizz.copy(state);
        fizz.step(state, nextInputs());
        fizz.step(sibling, strayInputs().fill(0, 1));
        const [ours, theirs] = [state, sibling].map((one) => JSON.stringify(fizz.fields(one)));
        expect(ours === theirs).toBe(hashOf(state) === hashOf(sibling));
      }
    });
  });
});
