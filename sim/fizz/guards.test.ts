import { describe, expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { hashState } from '../core/hash.ts';
import { fizz } from './game.ts';
import { mapWith, OPEN_FIELD, playRounds } from './play.testkit.ts';
import { parseScenario } from './scenario/format.ts';
import { playScenario } from './scenario/play.ts';

const map = () => mapWith({ '1,1': 'S', '9,11': 'S' });

describe("writing into a view's rules", () => {
  it.each([
    ['knobs', (rules) => (rules.knobs.fuseSteps = 0)],
    ['walkSpeed', (rules) => (rules.walkSpeed = 0)],
    ['startTerrain', (rules) => rules.startTerrain.fill(4, 30, 40)],
    ['closingSteps', (rules) => rules.closingSteps.fill(0)],
    ['spawns', (rules) => rules.spawns.reverse()],
  ])('changes nothing: %s', (_, scribble) => {
    const play = (write) => {
      const config = fizz.parseConfig({ seats: 2, map: map(), knobs: { roundSteps: 20, suddenDeathSteps: 10 } });
      const state = fizz.start(config, 'seed');
      write(fizz.view(state, 0).rules);
      while (fizz.outcome(state) === undefined) fizz.step(state, ['drop+right', 'wait'].map(fizz.actions.parse));
      return hashState(fizz, state);
    };

    expect(play(scribble)).toBe(play(() => {}));
  });
});

describe('a scenario with a deeply nested value', () => {
  const nested = JSON.parse('['.repeat(50_000) + ']'.repeat(50_000));

  it.each([
    ['format', { format: nested }],
    ['a knob', { knobs: { speed: nested } }],
  ])('as %s is an input error', (_, change) => {
    const raw = { grid: OPEN_FIELD, players: [{ at: [1, 1] }], steps: 1, ...change };

    expect(() => playScenario(parseScenario(raw), 'deep')).toThrow(InputError);
  });
});

it('refuses a changed word of a saved state, or shows it in the fields', () => {
  const config = fizz.parseConfig({ seats: 2, map: map() });
  const state = fizz.start(config, 'seed');
  const words = new Int16Array(fizz.save(state).buffer);
  const isUnseen = (word) => {
    try {
      const changed = fizz.load(config, new Uint8Array(words.with(word, words[word] ^ 1).buffer));
      return JSON.stringify(fizz.fields(changed)) === JSON.stringify(fizz.fields(state));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };

  expect([...words.keys()].filter(isUnseen).join()).toBe('');
});

it('counts a round that maxSteps cut short along with its Shakers', () => {
  const blocked = mapWith({ '1,1': 'S', '9,11': 'S', '1,2': '1' }, [0, 1, 0, 0, 0]);

  const { outcome } = playRounds({ seats: 2, map: blocked, maxSteps: 60 }, [
    ['drop, right*10, wait*30, left*10, down*5'],
  ]);

  expect(outcome.metrics.shakersCollected).toEqual({ total: 1, count: 1 });
});
