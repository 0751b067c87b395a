import { expect, it } from 'vitest';
import { formatFilter, formatScore, pageCount, parseFilter, queryOf } from './match-filter.ts';

const run = { bots: [{}, {}, {}], maps: ['a', 'b'] };

it.each(['', '?bot=0', '?bot=2&bot=0&map=0&page=3'])('reads and writes %j', (search) => {
  expect(formatFilter(parseFilter(search, run))).toBe(search);
});

it('drops what does not fit the run', () => {
  expect(formatFilter(parseFilter('?bot=3&bot=1&bot=1&bot=x&map=-1&page=0', run))).toBe('?bot=1');
});

it('turns pages into offsets', () => {
  expect(queryOf(parseFilter('?page=3', run))).toMatchObject({ offset: 20, limit: 10 });
  expect([0, 10, 11].map(pageCount)).toEqual([1, 1, 2]);
});

it('counts rounds won by seat', () => {
  expect(formatScore({ entrants: [2, 0], rounds: [1, null, 0, 1].map((winner) => ({ winner })) })).toBe('1–2');
});
