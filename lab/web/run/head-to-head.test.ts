import { expect, it } from 'vitest';
import { scoreOf, tintOf } from './head-to-head.ts';

it('counts a level finish as half, and has no score for strangers', () => {
  expect(scoreOf({ wins: 1, draws: 1, losses: 2 })).toBe(0.375);
  expect(scoreOf({ wins: 0, draws: 0, losses: 0 })).toBeNull();
});

it('tints wins and losses alike, and an even score not at all', () => {
  expect(tintOf(0.25)).toBe(tintOf(0.75).replace('--win', '--loss'));
  expect(tintOf(0.5)).toContain(' 0%');
});
