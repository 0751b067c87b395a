import fc from 'fast-check';
import { expect, test } from 'vitest';
import statistics from '../../fixtures/statistics.json';
import { ELO_PER_LOGIT, expectedScores, fitBradleyTerry } from './bradley-terry.ts';
import { makeMatrix, sum } from './matrix.ts';

test.each(statistics.bradleyTerry.cases)('the fit has the known ratings $elo', ({ wins, elo }) => {
  const { strengths, hasPrior } = fitBradleyTerry(wins);
  const aboveLast = strengths.map((strength) => (strength - strengths.at(-1)) * ELO_PER_LOGIT);
  expect(aboveLast).toEqual(elo.map((rating) => expect.closeTo(rating, 1)));
  expect(hasPrior).toBe(false);
});

test('a duel has the closed-form lead and variance', () => {
  const { strengths, covariance } = fitBradleyTerry(makeMatrix(2, (a, b) => (a === b ? 0 : [75, 25][a])));
  expect(strengths[0] - strengths[1]).toBeCloseTo(Math.log(3), 9);
  expect(4 * covariance[0][0]).toBeCloseTo(1 / 75 + 1 / 25, 9);
});

test('a circle of wins has a maximum, and a chain has none', () => {
  expect(fitBradleyTerry(makeMatrix(3, (a, b) => (b === (a + 1) % 3 ? 5 : 0))).hasPrior).toBe(false);
  const chain = fitBradleyTerry(makeMatrix(3, (a, b) => (b === a + 1 ? 5 : 0)));
  expect(chain.hasPrior).toBe(true);
  expect(chain.strengths).toEqual(chain.strengths.toSorted((left, right) => right - left));
});

test('any counts, however lopsided, give a finite fit that solves the likelihood equations', () => {
  const count = fc.oneof(fc.constant(0), fc.constantFrom(0.5, 1, 1e4, 1e7), fc.nat(100));
  const counts = fc.array(count, { minLength: 49, maxLength: 49 });
  const property = fc.property(fc.integer({ min: 2, max: 7 }), counts, (size, cells) => {
    const wins = makeMatrix(size, (a, b) => (a === b ? 0 : cells[a * 7 + b]));
    const { strengths, covariance, hasPrior } = fitBradleyTerry(wins);
    expect(sum(strengths)).toBeCloseTo(0, 6);
    covariance.forEach((row, player) => expect(row[player]).toBeGreaterThan(0));

    const expected = expectedScores(
      makeMatrix(size, (a, b) => wins[a][b] + wins[b][a]),
      strengths,
    );
    // The prior is one draw for each player, so it moves a score by at most half a win.
    const slack = (hasPrior ? 0.5 : 0) + 1e-4;
    wins.forEach((row, player) => expect(Math.abs(sum(row) - expected[player])).toBeLessThan(slack));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
