import { expect, it } from 'vitest';
import { activityPath, pressesOf } from './lanes.ts';
import { markKinds } from './marks.ts';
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
