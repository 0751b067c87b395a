import { expect, it } from 'vitest';
import { findSwings, swingBeside } from './swings.ts';

/** A lead that changes by these amounts at these steps. */
const leadsOf = (changes) =>
  Array.from({ length: 300 }, (_, step) =>
    Object.entries(changes).reduce((lead, [at, by]) => lead + (step >= at ? by : 0), 0),
  );

it('finds the five largest moves of the lead, once each, in the order of the match', () => {
  const swings = findSwings(leadsOf({ 20: 0.125, 60: -0.5, 62: -0.125, 100: 0.25, 140: 0.5, 180: -0.25, 220: 0.375 }));
  expect(swings.map(({ to, seat }) => [to, seat])).toEqual([
    [62, 1],
    [100, 0],
    [140, 0],
    [180, 1],
    [220, 0],
  ]);
  expect([0, 54, 300].map((step) => swingBeside(swings, step, 1)?.to)).toEqual([62, 100, undefined]);
  expect([0, 95, 101].map((step) => swingBeside(swings, step, -1)?.to)).toEqual([undefined, 62, 100]);
});

it('finds none in a lead that only drifts', () => {
  expect(findSwings(Array.from({ length: 300 }, (_, step) => step / 300))).toEqual([]);
});
