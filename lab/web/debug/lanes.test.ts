import { expect, it } from 'vitest';
import { activityPath, pressesOf } from './lanes.ts';
import { markKinds, thinOut } from './marks.ts';
import { carelessReplay, studyOf } from './study.testkit.ts';

const { viewing } = await studyOf(carelessReplay());
const brief = (...range) => pressesOf(viewing, ...range).map(({ first, last, sign }) => [first, last, sign.text]);

it('joins a held input, and leaves out waiting', () => {
  expect(brief(0, 1, 35)).toEqual([
    [2, 2, 'K'],
    [5, 5, 'D'],
  ]);
  expect(brief(1, 1, 35)).toEqual([[1, 4, '←']]);
});

it('cuts inputs to a window, which may reach past either end', () => {
  expect(brief(1, -10, 2)).toEqual([[1, 2, '←']]);
  expect(brief(1, 39, 500)).toEqual([[39, 40, '←']]);
});

it('draws where a seat was pressing anything', () => {
  expect(activityPath(viewing, 1)).toBe('M0 0H4M36 0H40');
});

it('marks only the labelled events that happen', () => {
  expect([...markKinds(viewing).values()]).toMatchObject([{ type: 'death', label: 'Death', count: 2 }]);
});

it('thins out crowded marks lane by lane, and never a death', () => {
  const marks = (type, seat, steps) => steps.map((step) => ({ type, seats: [seat], step }));
  const crowd = [...marks('chain', 0, [1, 6, 11, 12]), ...marks('chain', 1, [13]), ...marks('death', 1, [14, 15])];
  expect(thinOut(crowd, 10).map(({ step }) => step)).toEqual([1, 11, 13, 14, 15]);
});
