import { expect, it } from 'vitest';
import { describeOutcome, formatValues, nameCause, newsOf } from './wording.ts';

it('names a cause', () => {
  const paths = ['seed', 'inputs[1]', 'knobs.drop.cube', 'maxSteps'];
  expect(paths.map(nameCause)).toEqual(['Seed', 'Input of seat 1', 'Knob drop.cube', 'maxSteps']);
});

it('never shows two values that differ as alike', () => {
  expect(formatValues({ left: 1 / 3, right: null })).toEqual(['0.3333', '–']);
  expect(formatValues({ left: 1.00001, right: 1.00002 })).toEqual(['1.00001', '1.00002']);
  expect(formatValues({ left: 1, right: '1' })).toEqual(['1', '"1"']);
});

it('says how a match ends', () => {
  const say = (winner, winners) =>
    describeOutcome({ winner, rounds: winners.map((winner) => ({ winner })) }, ['a', 'b', 'c']);
  expect([say(1, [1]), say(0, [0, null, 0]), say(null, [0, 1])]).toEqual(['b wins', 'a wins 2–0', 'Drawn']);
  expect(say(2, [2, 0, 1, 2])).toBe('c wins 2–1–1');
  expect(describeOutcome(undefined, [])).toBe('Unfinished');
});

it("puts a round's result before an alert", () => {
  const news = (result) => newsOf({ stage: 'Round 2', alert: 'Sudden death', result }, ['a']);
  expect([null, { winner: 0 }, { winner: null }].map(news)).toEqual([
    'Sudden death',
    'a wins round 2',
    'Nobody wins round 2',
  ]);
});
