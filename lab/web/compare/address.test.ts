import { expect, it } from 'vitest';
import { compareHref, stepIn, withStep } from './address.ts';

it('names the sides that are chosen', () => {
  expect(compareHref({ left: 'run:a&b:1', right: 'file:c' })).toBe('/compare?left=run%3Aa%26b%3A1&right=file%3Ac');
  expect(compareHref({ left: null, right: 'x' })).toBe('/compare?right=x');
});

it('holds a step to the replay, and ignores one that is no number', () => {
  expect(['?step=0', '?step=7', '?step=99'].map((query) => stepIn(query, 10))).toEqual([0, 7, 10]);
  for (const query of ['', '?step=', '?step=-1', '?step=1.5', '?step=x']) expect(stepIn(query, 10)).toBeUndefined();
});

it('changes the step alone', () => {
  expect(withStep('?step=1&left=x', 2)).toBe('?step=2&left=x');
});
