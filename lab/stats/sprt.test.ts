import fc from 'fast-check';
import { expect, test } from 'vitest';
import statistics from '../../fixtures/statistics.json';
import { createRandom } from '../../sim/core/random.ts';
import { estimateLead, misfit } from './pentanomial.ts';
import { judge } from './sprt.ts';
import { SHAPES, chancesAt, drawKind, simulate } from './sprt.testkit.ts';

const USUAL = { elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05 };
const anyCount = fc.oneof(fc.constant(0), fc.nat(20), fc.nat(1e9));
const anyPairs = fc.tuple(anyCount, anyCount, anyCount, anyCount, anyCount);

test.each(statistics.sprt.cases)('$pairs has the known ratio', ({ pairs, elo0, elo1, llr }) => {
  expect(judge(pairs, { ...USUAL, elo0, elo1 })).toEqual({
    verdict: 'H0',
    llr: expect.closeTo(llr, 2),
    lowerBound: expect.closeTo(-2.944, 3),
    upperBound: expect.closeTo(2.944, 3),
  });
});

test('alpha moves the upper bound, and beta the lower', () => {
  expect(judge([0, 0, 0, 0, 0], { ...USUAL, alpha: 0.01, beta: 0.2 })).toEqual({
    verdict: 'open',
    llr: 0,
    lowerBound: expect.closeTo(-1.599, 3),
    upperBound: expect.closeTo(4.382, 3),
  });
});

test.each([
  [[0, 0, 0, 0, 15], 'open'],
  [[0, 0, 0, 0, 16], 'H1'],
  [[16, 0, 0, 0, 0], 'H0'],
  [[0, 0, 0, 40, 0], 'H1'],
  [[0, 0, 100, 0, 0], 'open'],
  [[0, 0, 300, 0, 0], 'H0'],
  [[0, 0, 0, 0, 1e9], 'H1'],
])('one-sided counts: %j is %s', (pairs, verdict) => {
  expect(judge(pairs, USUAL).verdict).toBe(verdict);
});

test('the misfit is that of the best distribution with that mean, found here by trying them all', () => {
  const parts = 80;
  for (const [pairs, quarters] of [
    [[1, 2, 3, 4, 5], 160],
    [[0, 0, 7, 0, 0], 200],
    [[3, 0, 1, 0, 0], 120],
    [[0, 4, 0, 1, 0], 240],
  ]) {
    const total = pairs.reduce((sum, count) => sum + count);
    const loss = (weights) =>
      pairs.reduce((sum, count, kind) => sum + (count && count * Math.log((count * parts) / total / weights[kind])), 0);
    let least = Infinity;
    for (let b = 0; b <= parts; b++) {
      for (let c = 0; b + c <= parts; c++) {
        for (let d = 0; b + c + d <= parts; d++) {
          const e = (quarters - b - 2 * c - 3 * d) / 4;
          if (e >= 0 && b + c + d + e <= parts) least = Math.min(least, loss([parts - b - c - d - e, b, c, d, e]));
        }
      }
    }
    expect(misfit(pairs, quarters / parts / 4)).toBeCloseTo(least, 1);
    expect(misfit(pairs, quarters / parts / 4)).toBeLessThanOrEqual(least + 1e-9);
  }
});

test('any counts give a finite ratio, which swapping the bots turns round', () => {
  const elo = fc.integer({ min: -1000, max: 999 });
  fc.assert(
    fc.property(anyPairs, elo, fc.integer({ min: 1, max: 2000 }), (pairs, elo0, width) => {
      const elo1 = Math.min(1000, elo0 + width);
      const { llr } = judge(pairs, { ...USUAL, elo0, elo1 });
      const swapped = judge(pairs.toReversed(), { ...USUAL, elo0: -elo1, elo1: -elo0 });
      expect(Math.abs(llr + swapped.llr)).toBeLessThan(1e-4 * (1 + Math.abs(llr)));
      expect(Object.values(estimateLead(pairs)).every((end) => end === null || Number.isFinite(end))).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a lead has no limit on the side of a clean sweep', () => {
  expect(estimateLead([0, 0, 0, 0, 0])).toEqual({ elo: 0, eloLow: null, eloHigh: null });
  expect(estimateLead([0, 0, 0, 0, 16])).toEqual({ elo: null, eloLow: expect.closeTo(358, 0), eloHigh: null });
  expect(estimateLead([0, 0, 0, 9, 0]).elo).toBeCloseTo(190.85, 2);
});

test.each(Object.keys(SHAPES))('the interval of 300 pairs covers the lead 95 times in 100: %s', (shape) => {
  const random = createRandom(shape);
  const chances = chancesAt(SHAPES[shape], 15);
  let covered = 0;
  for (let sample = 0; sample < 1000; sample++) {
    const pairs = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < 300; pair++) pairs[drawKind(random, chances)]++;
    const { eloLow, eloHigh } = estimateLead(pairs);
    if (eloLow < 15 && 15 < eloHigh) covered++;
  }
  expect(covered).toBeGreaterThan(930);
  expect(covered).toBeLessThan(970);
});

test('the error rates of long tests are alpha and beta', () => {
  const run = (elo) =>
    simulate({ shape: 'a third drawn', elo, hypotheses: { elo0: 0, elo1: 30, alpha: 0.05, beta: 0.15 }, tests: 2000 });
  expect(Math.abs(run(0).H1 - 0.05)).toBeLessThan(0.015);
  expect(Math.abs(run(30).H0 - 0.15)).toBeLessThan(0.025);
});

test.each([
  ['no draws', 150],
  ['near twins', 20],
  ['rare disasters', 60],
])('short tests, which know little of the variance, err no more often: %s', (shape, elo1) => {
  const run = (elo) => simulate({ shape, elo, hypotheses: { ...USUAL, elo1 }, tests: 2000 });
  expect(Math.max(run(0).H1, run(elo1).H0)).toBeLessThan(0.057);
});
