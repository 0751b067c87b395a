import { expect, it } from 'vitest';
import { blankDraft } from '../../../../sim/fizz/maps/draft.ts';
import { describeFairness, playOf } from './fairness.ts';

const draft = blankDraft();
const pointOf = (fairness, shares) => ({
  fairness,
  metrics: Object.fromEntries(shares.map((mean, seat) => [`spawn${seat + 1}WinRate`, { mean }])),
});

it.each([
  ['met', [0.26, 0.25, 0.25, 0.24], /^Every spawn wins within 5 points of an even 25%/],
  ['missed', [0.3, 0.3, 0.1, 0.3], /^The spawn at \(1,11\) wins 10%, which is not/],
  ['undecided', [0.24, 0.29, 0.23, 0.24], /^The spawn at \(9,1\) wins 29%\. It takes more matches/],
  ['undecided', [], /^No round had a winner/],
])('puts %s with %j into words', (fairness, shares, words) => {
  expect(describeFairness(pointOf(fairness, shares), draft.grid)).toMatch(words);
});

it('lets a result outlast a new name, but no change to the play', () => {
  const changes = [{ name: 'other' }, { pack: 'beach_kiosk' }, { dropWeights: [...'11111'] }, blankDraft(true)];
  expect(changes.map((change) => playOf({ ...draft, ...change }) === playOf(draft))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
