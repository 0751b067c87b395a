import { expect, it } from 'vitest';
import { Patience } from './patience.ts';
import { NoteAllowance } from './wording.ts';

/** The total wait over 1,000 matches of a bot that answers in 2 ms, and hangs in those that `hangs` picks. */
function waitedMs(hangs) {
  const patience = new Patience(1000);
  let total = 0;
  for (let match = 0; match < 1000; match++) {
    patience.noteMatch();
    patience.noteAnswer('step', 2);
    if (!hangs(match)) continue;
    total += patience.waitMs('step');
    patience.noteLateness('step');
    patience.noteFault('late', 1000);
  }
  expect(patience.verdict).toBeUndefined();
  return total;
}

it('a bot that often hangs is not waited for in full, and one that is seldom late always is', () => {
  expect(waitedMs(() => true)).toBe(2 * 1000 + 998 * 50);
  expect(waitedMs((match) => match % 2 === 0)).toBe(2 * 1000 + 498 * 50);
  expect(waitedMs((match) => match % 100 === 50)).toBe(10 * 1000);
});

it('one bad start does not make a bot dead', () => {
  const patience = new Patience();
  patience.noteMatch();
  patience.noteFault('late', 10_000);
  expect(patience.verdict).toBeUndefined();
  patience.noteMatch();
  patience.noteFault('late', 10_000);
  expect(patience.verdict).toBe('late');
});

it('nor does a map on which it hangs at once, but twenty quick failures do', () => {
  const verdictAfter = (matches, ms) => {
    const patience = new Patience();
    for (let match = 0; match < matches; match++) {
      patience.noteMatch();
      patience.noteFault('failed', ms);
    }
    return patience.verdict;
  };
  expect([verdictAfter(4, 1100), verdictAfter(19, 5), verdictAfter(20, 5)]).toEqual([undefined, undefined, 'failed']);
});

it('notes stop, and say so, once they would swell the replay; repeats are free', () => {
  const allowance = new NoteAllowance();
  const last = (textOf) => Array.from({ length: 5000 }, (_, step) => allowance.spend(textOf(step).padEnd(200))).at(-1);
  expect(last(() => 'same').text).toMatch(/^same/);
  expect(last(String).text).toMatch(/^No more notes/);
});
