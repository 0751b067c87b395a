import { describe, expect, test } from 'vitest';
import statistics from '../../fixtures/statistics.json';
import { medianOf, poolHistograms } from './median.ts';
import { Ratio, Stratum } from './ratio.ts';

function stratumOf(samples, twins = []) {
  const stratum = new Stratum();
  samples.forEach((sample, at) => stratum.add(sample, twins[at]));
  return stratum;
}

const singles = (values) => values.map((value) => [value, 1]);
const trials = (wins, of) => Array.from({ length: of }, (_, at) => Number(at < wins));
const close = (value, low, high) => ({
  value: expect.closeTo(value, 9),
  low: expect.closeTo(low, 2),
  high: expect.closeTo(high, 2),
});

// Student's own figures of 1908: the hours of sleep that ten patients gained from each of two drugs.
const [FIRST_DRUG, SECOND_DRUG] = [
  [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2],
  [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
];

describe('with one observation in each sample', () => {
  test.each(statistics.wilson95.cases)('$wins of $of has the Wilson interval', ({ wins, of, low, high }) => {
    expect(new Ratio([stratumOf(singles(trials(wins, of)))]).asShare()).toEqual({
      value: wins / of,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test("a mean has Student's interval, and a difference the paired one", () => {
    const ratio = new Ratio([stratumOf(singles(SECOND_DRUG), singles(FIRST_DRUG))]);
    expect(ratio.asMean()).toEqual(close(2.33, 0.898, 3.762));
    expect(ratio.minusTwin(false)).toEqual(close(1.58, 0.7, 2.46));
    expect(ratio.correlation()).toBeCloseTo(0.795, 3);
  });

  test("a median lies between the binomial's ranks", () => {
    const intervalOf = (count) => {
      const values = Array.from({ length: count }, (_, at) => at + 1);
      const distribution = poolHistograms([new Map(values.map((value) => [value, 1]))]);
      return medianOf(distribution, new Ratio([stratumOf(singles(values))]));
    };
    expect(intervalOf(20)).toEqual({ value: 10.5, low: 6, high: 15 });
    expect(intervalOf(100)).toEqual({ value: 50.5, low: 40, high: 61 });
    expect(intervalOf(3).high).toBeGreaterThan(3);
  });
});

test('copies within a sample add nothing', () => {
  const once = new Ratio([stratumOf(singles(SECOND_DRUG))]).asMean();
  const fourfold = new Ratio([stratumOf(SECOND_DRUG.map((value) => [4 * value, 4]))]).asMean();
  expect(fourfold).toEqual(close(once.value, once.low, once.high));

  const share = new Ratio([stratumOf(trials(81, 263).map((win) => [4 * win, 4]))]).asShare();
  expect(share).toEqual(close(81 / 263, 0.2553, 0.3662));
});

test('a difference between strata is no noise', () => {
  const strata = [10, 90].map((level) => stratumOf(singles([level - 1, level, level + 1])));
  expect(new Ratio(strata).asMean()).toEqual(close(50, 48.868, 51.132));
});

test('an event that neither side has shown yet leaves room for a difference', () => {
  const none = singles(trials(0, 100));
  expect(new Ratio([stratumOf(none, none)]).minusTwin(true)).toEqual(close(0, -0.027, 0.027));
});

test.each([
  [[[5, 1]]],
  [[[0, 4]]],
  [
    [
      [3, 3],
      [0, 0],
    ],
  ],
  [singles([1, 1, 1])],
])('%j gives finite intervals', (samples) => {
  const ratio = new Ratio([stratumOf(samples, samples), new Stratum()]);
  const isShare = ratio.value <= 1;
  for (const { value, low, high } of [isShare ? ratio.asShare() : ratio.asMean(), ratio.minusTwin(isShare)]) {
    expect(low <= value && value <= high && Number.isFinite(high - low) && low < high).toBe(true);
  }
});
