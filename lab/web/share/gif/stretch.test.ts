import { expect, it } from 'vitest';
import { moveEnd, stretchAround, withSpeed } from './stretch.ts';

const reel = { steps: 2000, stepsPerSecond: 15, roundEnds: [] };
const stretch = { from: 500, to: 600, speed: 1 };

it('starts as six seconds around the step, slid to fit the replay', () => {
  expect(stretchAround(reel, 1000)).toEqual({ from: 940, to: 1030, speed: 1 });
  expect(stretchAround(reel, 0)).toMatchObject({ from: 0, to: 90 });
  expect(stretchAround(reel, 2000)).toMatchObject({ from: 1910, to: 2000 });
  expect(stretchAround({ ...reel, steps: 20 }, 10)).toMatchObject({ from: 0, to: 20 });
});

it.each([
  ['from', 550.4, 550, 600],
  ['from', 700, 700, 700],
  ['from', -5, 0, 450],
  ['to', 100, 100, 100],
  ['to', 1e9, 1550, 2000],
  ['to', NaN, 500, 600],
])('moves %s to %d, which gives %d to %d', (end, step, from, to) => {
  expect(moveEnd(reel, stretch, end, step)).toEqual({ from, to, speed: 1 });
});

it('keeps its end when a slower speed would take it over the limit', () => {
  expect(withSpeed(reel, { from: 0, to: 450, speed: 1 }, 0.5)).toEqual({ from: 225, to: 450, speed: 0.5 });
});
