// On games made here, which shows that it needs nothing but the forward model.
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { createMcts } from './mcts.ts';

const SETTINGS = { budgetSteps: 6000, repeatSteps: 1, horizonSteps: 12, exploration: 0.7 };

const modelOf = (rules) => ({
  seatOf: ({ seat }) => seat,
  seatsOf: () => 2,
  sample: (view) => ({ ...view }),
  ...rules,
});
const playerOf = (model, seed, settings) => createMcts(model, { ...SETTINGS, ...settings }).create(createRandom(seed));
const choices = (model, view, settings) => new Set([1, 2, 3].map((seed) => playerOf(model, seed, settings).act(view)));

/** Seats take one to three sticks in turn, and whoever takes the last one wins. */
const nim = modelOf({
  actions: ({ sticks, turn }, seat) => (seat === turn ? [1, 2, 3].filter((taken) => taken <= sticks) : [0]),
  step(state, actions) {
    state.sticks -= actions[state.turn];
    state.turn ^= 1;
  },
  payoff: ({ sticks, turn }, seat) => (sticks > 0 ? undefined : Number(seat !== turn)),
});

/** Seat 0 takes a draw, or bets on a hidden coin that falls its way with the view's `chance`. */
const wager = modelOf({
  sample: (view, random) => ({ isLucky: random() < view.chance }),
  actions: (_, seat) => (seat === 0 ? ['pass', 'bet'] : ['pass']),
  step: (state, [action]) => (state.result = action === 'bet' ? Number(state.isLucky) : 0.5),
  payoff: ({ result }, seat) => (seat === 0 ? result : 1 - result),
});

describe('mcts', () => {
  it.each([5, 6, 7, 9])('finds the one winning move of Nim with %d sticks, from either seat', (sticks) => {
    for (const seat of [0, 1]) expect(choices(nim, { seat, turn: seat, sticks })).toEqual(new Set([sticks % 4]));
  });

  it('weighs what is hidden by its chances, and not by one sample', () => {
    const settings = { budgetSteps: 1000 };
    expect(choices(wager, { seat: 0, chance: 0.65 }, settings)).toEqual(new Set(['bet']));
    expect(choices(wager, { seat: 0, chance: 0.35 }, settings)).toEqual(new Set(['pass']));
  });

  it('expects a rival who moves at the same time to choose well too', () => {
    // "Greedy" is the better against a random rival, and loses to their best answer.
    const table = { greedy: { a: 1, b: 1, best: 0 }, safe: { a: 0.6, b: 0.6, best: 0.5 } };
    const model = modelOf({
      actions: (_, seat) => Object.keys(seat === 0 ? table : table.safe),
      step: (state, [own, other]) => (state.result = table[own][other]),
      payoff: wager.payoff,
    });
    expect(choices(model, { seat: 0 }, { budgetSteps: 1000 })).toEqual(new Set(['safe']));
  });

  it('holds an action without simulating, and stops at its horizon in a game that never ends', () => {
    let steps = 0;
    const endless = modelOf({ actions: () => [1, 2, 3, 4], step: () => steps++, payoff: () => undefined });
    const player = playerOf(endless, 1, { budgetSteps: 40, repeatSteps: 3 });
    const played = Array.from({ length: 4 }, () => ({ action: player.act({ seat: 0 }), steps }));
    expect(played.map((one) => one.steps)).toEqual([120, 120, 120, 240]);
    expect(new Set(played.slice(0, 3).map(({ action }) => action)).size).toBe(1);
    expect(player.note().text).toMatch(/of 10 playouts, and scored 50%/);
  });
});
