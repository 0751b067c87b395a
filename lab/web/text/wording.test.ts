import { expect, it } from 'vitest';
import { counted, formatAge, formatDuration, formatRating, formatShare, lineUp, sentence } from './wording.ts';

it('never rounds a share to all or nothing', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map((share) => formatShare(share))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect(formatShare(0.9999, 1)).toBe('>99.9%');
});

it('signs ratings, and has no negative zero', () => {
  expect([120.4, -0.2, -35].map(formatRating)).toEqual(['+120', '0', '−35']);
});

it('words counts, durations and ages', () => {
  expect([counted(1, 'map'), counted(2000, 'match', 'matches')]).toEqual(['1 map', '2,000 matches']);
  expect([0.2, 119.5, 3725].map(formatDuration)).toEqual(['1 s', '2 min 0 s', '1 h 2 min']);
  const ages = [-5, 5, 90, 3000].map((minutes) => formatAge('1970-01-01T00:00:00Z', minutes * 60_000));
  expect(ages).toEqual(['just now', '5 min ago', '1 h ago', '2 days ago']);
});

it('makes a sentence of a message without changing a path or a name', () => {
  expect(['unknown bot', 'runs/a: no plan.', 'fuseSteps is odd?'].map(sentence)).toEqual([
    'Unknown bot.',
    'runs/a: no plan.',
    'fuseSteps is odd?',
  ]);
});

it('shortens a long line-up', () => {
  expect([lineUp([...'ab']), lineUp([...'abcdefg'])]).toEqual(['a vs b', 'a, b, c, d and 3 more']);
});
