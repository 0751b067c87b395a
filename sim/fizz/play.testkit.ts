import fc from 'fast-check';
import { createRandom, randomIndex } from '../core/random.ts';
import { Button } from './actions.ts';
import { fizz } from './game.ts';
import { parseScenario } from './scenario/format.ts';
import { parseInputs } from './scenario/inputs.ts';
import { playScenario } from './scenario/play.ts';

export const OPEN_FIELD = ['###########', ...Array(11).fill('#.........#'), '###########'];

export const frameOf = (state) => fizz.frame(fizz.view(state, 'all'));

/** The open field with glyphs put on it, as in `{ '2,1': 'H' }`. */
export function fieldWith(glyphs) {
  return OPEN_FIELD.map((row, y) => [...row].map((glyph, x) => glyphs[`${x},${y}`] ?? glyph).join(''));
}

export function mapWith(glyphs, dropWeights = [1, 0, 0, 0, 0]) {
  return { name: 'test', pack: null, dropWeights, grid: fieldWith(glyphs) };
}

/** Plays a scenario, on the open field unless it has a grid. Gives the game's whole frames, by step from 1. */
export function framesOf(scenario) {
  const frames = [undefined];
  playScenario(parseScenario({ grid: OPEN_FIELD, ...scenario }), 'test', (state) => frames.push(frameOf(state)));
  return frames;
}

/** Plays a match to its end. `rounds` holds each round's inputs by seat; the last goes for any later round too. */
export function playRounds(setup, rounds = [[]]) {
  const state = fizz.start(fizz.parseConfig(setup), 'test');
  const lanes = rounds.map((round) => round.map((text) => parseInputs(text, Infinity)));
  const frames = [frameOf(state)];
  while (fizz.outcome(state) === undefined) {
    const { round, roundStep } = frames.at(-1);
    const actions = (lanes[round - 1] ?? lanes.at(-1)).map((lane) => lane[roundStep] ?? null);
    fizz.step(state, actions);
    frames.push(frameOf(state));
  }
  return { frames, outcome: fizz.outcome(state) };
}

/** Gives each step's actions. Arrows are held for a while, since a new one in every step gets nowhere. */
export function stickyInputs(seed, seats) {
  const random = createRandom('inputs', seed);
  const held = Array(seats).fill(0);
  return () =>
    held.map((_, seat) => {
      if (random() < 0.2) held[seat] = random() < 0.8 ? 1 << randomIndex(random, 4) : randomIndex(random, 16);
      return held[seat] | (random() < 0.06 ? Button.Drop : 0) | (random() < 0.1 ? Button.Kick : 0);
    });
}

function valuesOf({ name, min, max, whole, default: usual }) {
  const between = (top) => fc.integer({ min: 0, max: 1000 }).map((part) => min + ((top - min) * part) / 1000);
  const anywhere = fc.oneof(between(max), between(Math.min(max, 2 * usual + 1)));
  // One weight of each table stays above 0, as a config demands.
  const least = name === 'drop.cube' || name === 'cube.iceCube' ? 1 : min;
  return fc
    .oneof(fc.constantFrom(min, max), anywhere)
    .map((value) => Math.max(least, whole ? Math.round(value) : value));
}

const turns = fc.array(fc.oneof(...fizz.knobs.map((knob) => fc.tuple(fc.constant(knob.name), valuesOf(knob)))));

const ROOM = ['###########', '#S.1.S#', '#..H..#', '#1.#.1#', '#..1..#', '#S.1.S#'];
const crowdedMap = { ...mapWith({}, [1, 1, 2, 5, 3]), grid: OPEN_FIELD.map((_, y) => (ROOM[y] ?? '').padEnd(11, '#')) };

/** Random play kills itself early. These keep it alive for long enough to collect, kick and meet the ring. */
const LIVELY = { startCans: 3, fuseSteps: 45, 'drop.nothing': 0, 'drop.iceCube': 60, 'hazard.activeSteps': 1 };

/** Whole matches on any map, with any knobs but for the length of a round, which is kept short. */
export const matches = fc.noBias(
  fc
    .record({
      seats: fc.integer(fizz.seats),
      rounds: fc.constantFrom(1, 3, 5),
      map: fc.oneof(fc.constantFrom(...fizz.maps), fc.constant(crowdedMap)),
      base: fc.constantFrom({}, LIVELY),
      turns,
      seed: fc.string(),
    })
    .map(({ base, turns, seed, ...setup }) => {
      const knobs = { roundSteps: 200, suddenDeathSteps: 90, ringSteps: 20, ...base, ...Object.fromEntries(turns) };
      return { setup: { ...setup, knobs: { ...knobs, roundSteps: Math.min(knobs.roundSteps, 300) } }, seed };
    }),
);

const EXTREMES = [
  ...[{ speed: 0 }, { speed: 30, coffeeMultiplier: 5, waxMultiplier: 5 }, { fuseSteps: 0 }, { roundSteps: 1 }],
  ...[{ boxSize: 1 }, { boxSize: 0.1, speed: 30 }, { startCans: 8, fuseSteps: 1800, speed: 30 }, { startCans: 0 }],
  ...[0, 20].map((cap) => ({ shakerCap: cap, extraCanCap: cap, iceCubeCap: cap })),
].map((knobs) => ({
  setup: { seats: 4, map: crowdedMap, knobs: { roundSteps: 200, suddenDeathSteps: 90, ...LIVELY, ...knobs } },
  seed: 'extreme',
}));

/** Runs `check` on the extreme matches, and then on `count` random ones. */
export function forMatches(count, check) {
  const property = fc.property(matches, ({ setup, seed }) => {
    const config = fizz.parseConfig(setup);
    check({ config, seed, state: fizz.start(config, seed), nextInputs: stickyInputs(seed, config.seats) });
  });
  fc.assert(property, { seed: 2, numRuns: EXTREMES.length + count, examples: EXTREMES.map((match) => [match]) });
}
