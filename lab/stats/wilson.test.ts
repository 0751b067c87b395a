import { expect, test } from 'vitest';
import statistics from '../../fixtures/statistics.json';
import { jointZ95, student95 } from './student.ts';
import { wilson } from './wilson.ts';

test.each(statistics.wilson95.cases)('$wins of $of has the known interval', ({ wins, of, low, high }) => {
  expect(wilson({ wins, of })).toEqual({
    value: wins / of,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('no wins, all wins and no trials reach the ends exactly', () => {
  expect(wilson({ wins: 0, of: 7 }).low).toBe(0);
  expect(wilson({ wins: 7, of: 7 }).high).toBe(1);
  expect(wilson({ wins: 0, of: 0 })).toEqual({ value: 0, low: 0, high: 1 });
});

test.each([
  [5, 2.571],
  [8, 2.306],
  [30, 2.042],
  [Infinity, 1.96],
])("Student's t for %d degrees of freedom is %d", (degrees, quantile) => {
  expect(Math.abs(student95(degrees) - quantile)).toBeLessThan(0.001);
});

test('intervals that hold together have the normal quantiles of their share of 5%', () => {
  expect([1, 5, 50].map(jointZ95)).toEqual([1.96, 2.576, 3.291].map((z) => expect.closeTo(z, 2)));
});
