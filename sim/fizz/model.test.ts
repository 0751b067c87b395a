import { describe, expect, it } from 'vitest';
import { hashState } from '../core/hash.ts';
import { createRandom } from '../core/random.ts';
import { Button } from './actions.ts';
import { fizz } from './game.ts';
import { tileAt } from './grid.ts';
import { Effect, Pickup } from './kinds.ts';
import { fizzModel } from './model.ts';
import { OPEN_FIELD, fieldWith, forMatches, frameOf } from './play.testkit.ts';
import { parseScenario } from './scenario/format.ts';
import { setUp } from './scenario/position.ts';

const PLAYERS = [{ at: [1, 1] }, { at: [9, 11] }];
const position = (parts) => setUp(parseScenario({ steps: 1, grid: OPEN_FIELD, players: PLAYERS, ...parts }));
const sampleOf = (state, seed) => fizzModel.sample(fizz.view(state, 0), createRandom(seed));
const revealsRoll = (state) =>
  frameOf(state).events.some(({ type, pickup }) => type === 'spawn' || (type === 'pickup' && pickup === 'cube'));

describe('a sampled state', () => {
  it('has the frame of its view, and steps as the real one does until a roll is revealed', () => {
    const random = createRandom('samples');
    let [sample, compared, partings] = [undefined, 0, 0];
    forMatches(60, ({ state, nextInputs }) => {
      for (let step = 0, isStale = true; fizz.outcome(state) === undefined; step++) {
        if (isStale || step % 37 === 0) {
          sample = fizzModel.sample(fizz.view(state, 1), random, sample);
          expect(frameOf(sample)).toEqual(frameOf(state));
        }
        const inputs = nextInputs();
        for (const one of [state, sample]) fizzModel.step(one, inputs);
        isStale = state.board.cells.some((word, at) => word !== sample.board.cells[at]);
        if (isStale) expect(revealsRoll(state) || revealsRoll(sample)).toBe(true);
        partings += Number(isStale);
        compared++;
      }
    });
    expect(partings).toBeGreaterThan(20);
    expect(compared).toBeGreaterThan(5000);
  });

  it('rolls blocks, drops that are about to appear and lying cubes by their weights', () => {
    const state = position({
      grid: fieldWith({ '5,5': '1', '7,7': '1' }),
      dropWeights: [1, 2, 0, 0, 1],
      knobs: { 'cube.wax': 5 },
      cans: [{ at: [5, 4], burstsIn: 1, range: 1 }],
      pickups: [{ at: [3, 3], kind: 'cube', holds: 'glue' }],
    });
    fizz.step(state, []);
    expect(state.board.revealStep(tileAt(5, 5))).toBeGreaterThan(1);
    const samples = Array.from({ length: 3000 }, (_, seed) => sampleOf(state, seed).secrets);
    const expectShare = (among, test, share) =>
      expect(Math.abs(among.filter(test).length / among.length - share)).toBeLessThan(1.5 / Math.sqrt(among.length));

    for (const tile of [tileAt(5, 5), tileAt(7, 7)]) {
      [0.25, 0.5, 0, 0, 0.25].forEach((share, drop) => expectShare(samples, (one) => one.dropAt(tile) === drop, share));
    }
    for (const tile of [tileAt(3, 3), tileAt(5, 5), tileAt(7, 7)]) {
      const cubes = samples.filter((one) => one.dropAt(tile) === Pickup.Cube);
      expectShare(cubes, (one) => one.cubeContentAt(tile) === Effect.Wax, 0.5);
      expectShare(cubes, (one) => one.cubeContentAt(tile) === Effect.Glue, 0.1);
    }
  });

  it('has later rounds of its own', () => {
    const state = fizz.start(fizz.parseConfig({ seats: 2, knobs: { roundSteps: 1, suddenDeathSteps: 0 } }), 'seed');
    const rolls = [sampleOf(state, 1), sampleOf(state, 2), state].map((one) => {
      while (one.board.round === 0) fizz.step(one, []);
      return one.rules.blockTiles.map((tile) => one.secrets.dropAt(tile)).join();
    });
    expect(new Set(rolls).size).toBe(3);
  });

  it('reuses a state that fits, and only such a one', () => {
    const cans = Array.from({ length: 9 }, (_, index) => ({ at: [index + 1, 5], burstsIn: 9, range: 1 }));
    const [plain, crowded] = [position({}), position({ cans })];
    const first = sampleOf(plain, 1);
    expect(fizzModel.sample(fizz.view(plain, 1), createRandom(2), first)).toBe(first);
    const second = fizzModel.sample(fizz.view(crowded, 0), createRandom(3), first);
    expect(frameOf(second)).toEqual(frameOf(crowded));
    expect(hashState(fizz, second)).toBe(hashState(fizz, sampleOf(crowded, 3)));
  });
});

describe('the actions worth trying', () => {
  it('have a drop exactly when the rules would allow it', () => {
    forMatches(5, ({ state, nextInputs }) => {
      while (fizz.isActive(state, 0)) {
        const tried = fizz.copy(state);
        fizz.step(tried, [Button.Drop]);
        const drops = frameOf(tried).events.some(({ type }) => type === 'drop');
        expect(fizzModel.actions(state, 0).includes(Button.Drop)).toBe(drops);
        fizz.step(state, nextInputs());
      }
      expect(fizzModel.actions(state, 0)).toEqual([Button.Wait]);
    });
  });
});

describe('a payoff', () => {
  it('is a loss for a seat that is out while two others play on', () => {
    const state = position({ players: [...PLAYERS, { at: [5, 5] }], cans: [{ at: [2, 1], burstsIn: 1, range: 1 }] });
    fizz.step(state, []);
    expect([0, 1, 2].map((seat) => fizzModel.payoff(state, seat))).toEqual([0, undefined, undefined]);
  });
});
