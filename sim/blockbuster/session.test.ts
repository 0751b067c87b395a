import { describe, expect, it } from 'vitest';
import { playBots } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import { KNOBS } from './config.ts';
import { blockbuster } from './game.ts';
import { begin, frameOf, hold, holdUntil } from './play.testkit.ts';
import { stepsOf } from './room.ts';
import { scoreBlocks } from './stages/scoring.ts';
import { AWAKE } from './state.ts';
import { add, vector } from './vectors.ts';

/** Moves blocks by hand, and gives what that scores. */
function shift(state, blocks, by) {
  state.events = [];
  for (const block of blocks) {
    const { home, turn } = state.city.blocks[block];
    state.motion.setPose(block, add(home, by), turn);
    state.marks[block] |= AWAKE;
  }
  scoreBlocks(state);
  return state.events.map(({ type, points }) => [type, points]);
}

function topple(state, name) {
  const index = state.city.structures.findIndex((one, at) => one.name === name && !state.session.toppled.includes(at));
  const { first, end } = state.city.structures[index];
  const blocks = Array.from({ length: end - first }, (_, at) => first + at);
  return shift(state, blocks, vector(1, 0, 0)).flatMap(([type, points]) => (type === 'towerToppled' ? points : []));
}

describe('scoring', () => {
  it('pays for a block by its mass once it has left home, and once more off the table', () => {
    const state = begin();
    expect(shift(state, [0], vector(0.59, 0, 0))).toEqual([]);
    expect(shift(state, [0], vector(0.61, 0, 0))).toEqual([
      ['blockDisplaced', Math.round(100 * state.city.blocks[0].kilograms)],
    ]);
    expect(shift(state, [0], vector(3, 0, 0))).toEqual([]);
    expect(shift(state, [0], vector(3, -2, 0))).toEqual([['blockOff', 100]]);
    expect(shift(state, [0], vector(3, -4, 0))).toEqual([]);
  });

  it('counts a topple when half of a structure has gone', () => {
    const state = begin({ perDisplacedKg: 0 });
    const { first, end, tier } = state.city.structures.find(({ name }) => name === 'an office');
    const half = Array.from({ length: Math.ceil((end - first) / 2) }, (_, at) => first + at);
    shift(state, half.slice(1), vector(1, 0, 0));
    expect(state.session.total.towers).toBe(0);
    shift(state, half, vector(1, 0, 0));
    expect(state.session.total).toMatchObject({ towers: 1, score: 500 * tier });
  });

  it('doubles a landmark, and doubles it again if it was called', () => {
    const [plain, called, miscalled] = [null, 'the Big Spire', 'the Old Tank'].map((name) => {
      const state = begin();
      state.plane.called = name && state.city.structures.findIndex((one) => one.name === name);
      return topple(state, 'the Big Spire');
    });
    expect([plain, called, miscalled]).toEqual([[3000], [6000], [3000]]);
  });

  it('raises the multiplier with each topple, until the chain lapses', () => {
    const state = begin({ perDisplacedKg: 0 });
    expect([topple(state, 'a mast'), topple(state, 'a mast')]).toEqual([[1000], [1500]]);
    hold(state, stepsOf(2.5));
    expect(frameOf(state)).toMatchObject({ chain: 2, multiplier: 2 });
    hold(state, 1);
    expect(frameOf(state)).toMatchObject({ chain: 0, multiplier: 1, bestChain: 2 });
  });

  it('gives each star at its threshold', () => {
    const state = begin({ oneStar: 10, twoStars: 20, threeStars: 30 });
    const starsAt = (score) => ((state.session.total.score = score), frameOf(state).stars);
    expect([9, 10, 19, 20, 29, 30].map(starsAt)).toEqual([0, 1, 1, 2, 2, 3]);
  });
});

describe('a session', () => {
  it('is three planes, and its score is the sum of its awards', () => {
    const state = begin({ aimSeconds: 2, elevation: 0 });
    const events = holdUntil(state, () => false, { launch: true });
    const beats = events.map(({ type }) => type).filter((type) => /roundStart|launch|wreck|roundEnd/.test(type));
    expect(beats.join(' ')).toBe('launch wreck roundStart launch wreck roundStart launch wreck roundEnd');
    const sum = events.reduce((total, { points = 0 }) => total + points, 0);
    expect(sum).toBeGreaterThan(0);
    expect(blockbuster.outcome(state).scores).toEqual([sum]);
  });

  it('is not changed by writing to a view', () => {
    const state = begin();
    const [before, view] = [blockbuster.fields(state), blockbuster.view(state, 0)];
    view.session.total.score =
      view.plane.heldSteps =
      view.marks[3] =
      view.motion.numbers[0] =
      view.restingLoads[2] =
        99;
    expect(blockbuster.fields(state)).toEqual(before);
  });

  it('feels every knob', async () => {
    const [aimer, thrower, idle] = await loadBots('blockbuster', ['aimer', 'thrower', 'idle']);
    const usual = { planes: 1, flightSeconds: 3, oneStar: 1, twoStars: 1, threeStars: 1 };
    const play = (bot, knobs) => {
      const config = blockbuster.parseConfig({ seats: 1, knobs: { ...usual, ...knobs } });
      const { steps, outcome } = playBots({ game: blockbuster, config, seed: 'a', bots: [bot] });
      return JSON.stringify([steps, outcome]);
    };
    const bots = { aimSeconds: idle, heading: thrower, elevation: thrower, winds: thrower };
    const plain = new Map([aimer, thrower, idle].map((bot) => [bot, play(bot, {})]));
    const unfelt = KNOBS.filter(({ name, min, max }) => {
      const bot = bots[name] ?? aimer;
      return [min, max].every((value) => play(bot, { [name]: value }) === plain.get(bot));
    });
    expect(unfelt.map(({ name }) => name)).toEqual([]);
  });
});
