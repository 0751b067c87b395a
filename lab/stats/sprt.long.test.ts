import { expect, test } from 'vitest';
import { SHAPES, simulate } from './sprt.testkit.ts';

const TESTS = 5000;
/** Three standard errors of a rate of 5%. */
const SLACK = 3 * Math.sqrt((0.05 * 0.95) / TESTS);

const cases = Object.keys(SHAPES).flatMap((shape) => [10, 30, 100].map((elo1) => ({ shape, elo1 })));

// It prints the table in docs/sprt.md.
test.each(cases)('$shape, 0 against $elo1 Elo: no more errors than were asked for', ({ shape, elo1 }) => {
  const hypotheses = { elo0: 0, elo1, alpha: 0.05, beta: 0.05 };
  const [equal, better] = [0, elo1].map((elo) => simulate({ shape, elo, hypotheses, tests: TESTS }));
  const pairs = Math.round((equal.meanPairs + better.meanPairs) / 2);
  console.log(`${shape}, ${elo1}: wrong H1 ${equal.H1}, wrong H0 ${better.H0}, ${pairs} pairs`);
  expect(Math.max(equal.H1, better.H0)).toBeLessThan(0.05 + SLACK);
  // A short test overshoots its bound and errs less. A long one that did would be wasting matches.
  if (pairs > 500) expect(Math.min(equal.H1, better.H0)).toBeGreaterThan(0.05 - SLACK);
});
