import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fizz } from '../game.ts';
import { tileAt } from '../grid.ts';
import { parseScenario } from '../scenario/format.ts';
import { playScenario } from '../scenario/play.ts';
import { escapeFormula } from './escape-formula.ts';
import { NO_WAY_OUT, proveEscape } from './escape-proof.ts';
import { canSurvive, laneWithExit, settingOf } from './escape-proof.testkit.ts';

const proofOf = (knobs, map = 'diner_crossroads') => proveEscape(fizz.parseConfig({ seats: 2, map, knobs }));
const deadEnd = (along, knobs) => proveEscape(settingOf(laneWithExit(along), knobs)).tiles[tileAt(1, 1)];

/** Whether a waxed player at full range lives through these inputs, after a drop at the lane's dead end. */
function lives(along, inputs, fuseSteps) {
  const players = [{ at: [1, 1], shakers: 6, wax: 75, inputs: `drop, ${inputs}` }];
  const scenario = { grid: settingOf(laneWithExit(along)).map.grid, knobs: { fuseSteps }, players, steps: 60 };
  return playScenario(parseScenario(scenario), 'lane').frames.at(-1).players[0].alive;
}

describe('a waxed player at full range', () => {
  it.each([
    [2, 22, 17, 16],
    [3, 30, 25, 24],
    [4, 39, 34, 33],
  ])('reaches an exit %i tiles along in %i steps, or one fewer by cutting the corner', (along, steps, square, cut) => {
    expect([steps, steps - 1].map((fuse) => lives(along, `right*${square}, down*9`, fuse))).toEqual([true, false]);
    expect([steps - 1, steps - 2].map((fuse) => lives(along, `right*${cut}, down*9`, fuse))).toEqual([true, false]);
    expect(deadEnd(along)).toMatchObject({ speedState: 'wax', steps: steps - 1, marginSteps: 31 - steps });
  });

  it('lives at a margin of 0, and dies at -1 whatever they press', () => {
    const { worst, ...proof } = proofOf({ fuseSteps: 21 });
    expect(proof).toMatchObject({ holds: true, marginSteps: 0 });
    expect(proofOf({ fuseSteps: 20 })).toMatchObject({ holds: false, marginSteps: -1 });
    const config = fizz.parseConfig({ seats: 2 });
    expect([21, 20].map((fuse) => canSurvive(config, worst, fuse))).toEqual([true, false]);
  });
});

it.each(fizz.maps)('holds on %s, for every floor tile, range and speed state', (name) => {
  const config = fizz.parseConfig({ seats: 4, map: name });
  const { holds, marginSteps, isExact, tiles, cases } = proveEscape(config);
  expect({ holds, isExact }).toEqual({ holds: true, isExact: true });
  expect(marginSteps).toBe(Math.min(...tiles.flatMap((tile) => tile?.marginSteps ?? [])));
  expect(tiles.map((tile) => tile === null)).toEqual([...config.map.grid.join('')].map((one) => '#%@&'.includes(one)));
  expect(cases.map(({ range, speedState }) => `${range} ${speedState}`)).toEqual(
    [1, 2, 3, 4, 5, 6, 7].flatMap((range) => ['normal', 'wax', 'coffee'].map((state) => `${range} ${state}`)),
  );
});

describe('against a brute-force search', () => {
  /** Every case that a tile's margin claims to cover can be survived with that fuse, and its worst with none shorter. */
  function expectTight(setting, worst) {
    const { startRange, shakerCap, waxSteps, coffeeSteps } = setting.knobs;
    const fuse = worst.steps ?? 14;
    expect(canSurvive(setting, worst, fuse - 1)).toBe(false);
    if (worst.steps === null) return;
    const lasting = (speedState, most) =>
      Array.from({ length: Math.min(most, fuse) }, (_, steps) => ({ speedState, effectSteps: steps + 1 }));
    for (const state of [{ speedState: 'normal' }, ...lasting('wax', waxSteps), ...lasting('coffee', coffeeSteps)]) {
      expect(canSurvive(setting, { ...state, tile: worst.tile, range: startRange + shakerCap }, fuse)).toBe(true);
    }
  }

  it('agrees on random mazes, speeds, boxes and effects', () => {
    const row = fc.array(fc.constantFrom(...'..1H##'), { minLength: 5, maxLength: 5 }).map((at) => `#${at.join('')}`);
    const knobs = fc.record({
      speed: fc.constantFrom(6, 7.5, 8.3, 11, 17, 30),
      waxMultiplier: fc.constantFrom(0, 0.6, 0.75),
      coffeeMultiplier: fc.constantFrom(1.5, 2.2, 5),
      waxSteps: fc.constantFrom(0, 2, 4),
      coffeeSteps: fc.constantFrom(1, 3, 75),
      boxSize: fc.constantFrom(0.4, 0.7, 0.7, 1),
      cornerAssist: fc.constantFrom(0, 0.35, 0.5),
      startRange: fc.integer({ min: 0, max: 2 }),
      shakerCap: fc.integer({ min: 0, max: 4 }),
    });
    const mazes = fc.array(row, { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(mazes, knobs, fc.nat(), (rows, chosen, pick) => {
        const setting = settingOf(['', ...rows, '#.'], chosen);
        const floors = proveEscape(setting).tiles.filter((tile) => tile !== null);
        expectTight(setting, floors[pick % floors.length]);
      }),
      { seed: 4, numRuns: 100 },
    );
  });

  it('finds an effect that is worst when it runs out on the way', () => {
    const setting = settingOf(fizz.parseConfig({ seats: 2, map: 'diner_long_counter' }).map.grid, { speed: 13.37 });
    const { worst } = proveEscape(setting);
    expect(worst.effectSteps).toBeLessThan(worst.steps);
    expect(canSurvive(setting, { ...worst, effectSteps: 75 }, worst.steps - 1)).toBe(true);
    expectTight(setting, worst);
  });
});

describe('knobs that break the game', () => {
  it.each([
    [{ speed: 0 }, NO_WAY_OUT],
    [{ fuseSteps: 0 }, -21],
    [{ fuseSteps: 1800 }, 1779],
    // Five waxed steps leave the can's own tile.
    [{ startRange: 0, shakerCap: 0 }, 25],
    [{ startRange: 12, shakerCap: 20 }, 9],
    // The wax is sat out, and 13 steps at normal speed follow.
    [{ waxMultiplier: 0 }, 30 - 75 - 13],
    [{ waxSteps: 0 }, 30 - 13],
    [{ coffeeMultiplier: 0.3 }, 30 - 40],
    [{ waxMultiplier: 0.5 }, 30 - 25],
  ])('%o gives a margin of %i', (knobs, marginSteps) => {
    const proof = proofOf(knobs);
    expect(proof).toMatchObject({ marginSteps, holds: marginSteps >= 0 });
    expect(JSON.parse(JSON.stringify(proof))).toEqual(proof);
  });

  it('ends a crawl that is too long to try in full, and says so', () => {
    const knobs = { speed: 0.02, fuseSteps: 1800, waxSteps: 500, waxMultiplier: 5, boxSize: 0.99, cornerAssist: 0 };
    expect(proofOf(knobs, 'beach_sandcastles')).toMatchObject({ isExact: false, holds: false });
  });
});

it('finds no way out of a pocket, and nothing to prove with no floor', () => {
  expect(proveEscape(settingOf(['', '#..'])).worst).toMatchObject({ range: 1, steps: null, marginSteps: NO_WAY_OUT });
  expect(proveEscape(settingOf([]))).toMatchObject({ holds: true, worst: null, cases: [] });
});

it('counts hazards as floor, and leaves out the ring and the clock', () => {
  const hostile = { 'hazard.activeSteps': 90, roundSteps: 5, suddenDeathSteps: 5, ringSteps: 1 };
  const hazards = laneWithExit(2).map((row) => row.replaceAll('.', 'H'));
  expect(proveEscape(settingOf(hazards, hostile))).toEqual(proveEscape(settingOf(laneWithExit(2))));
});

it("gives the document's formula, which a wax factor of 0.5 just fails", () => {
  const formulaOf = (knobs) => escapeFormula(fizz.parseConfig({ seats: 2, knobs }).knobs);
  expect(formulaOf({})).toMatchObject({ seconds: expect.closeTo(1.667), marginSeconds: expect.closeTo(0.333) });
  expect([0.51, 0.5].map((waxMultiplier) => formulaOf({ waxMultiplier }).holds)).toEqual([true, false]);
  expect(formulaOf({ speed: 0 })).toMatchObject({ seconds: null, holds: false });
});
