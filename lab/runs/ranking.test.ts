import { expect, it } from 'vitest';
import { rank } from './ranking.ts';

it('ranks by rating, and keeps equals in their order', () => {
  expect(rank([{ elo: -5 }, { elo: 10 }, { elo: -5 }]).map(({ entrant }) => entrant)).toEqual([1, 0, 2]);
});

it('puts an entrant who has not played below one who has only lost', () => {
  const bots = [
    { elo: 0, matches: 0 },
    { elo: -95, matches: 1 },
    { elo: 95, matches: 1 },
  ];
  expect(rank(bots).map(({ entrant }) => entrant)).toEqual([2, 1, 0]);
});
