import { expect, it } from 'vitest';
import { describeImbalance, describeSetup } from './standings.ts';

it('describes a setup', () => {
  expect(describeSetup({ game: 'fizz', seats: 2, maps: ['a', 'b'], seed: '1' })).toEqual([
    'duels',
    '2 maps',
    'seed “1”',
  ]);
  expect(
    describeSetup({ game: 'scrapline', seats: 4, maps: ['a'], seed: '' }, { rounds: 5, changedKnobs: { speed: 4 } }),
  ).toEqual(['scrapline', '4 seats', 'best of 5', 'a', 'seed “”', 'speed = 4']);
});

it('warns only of a plan that ends within a block', () => {
  expect(describeImbalance({ plannedMatches: 216, blockMatches: 108 })).toBe('');
  expect(describeImbalance({ plannedMatches: 200, blockMatches: 108 })).toContain('a multiple of 108');
});
