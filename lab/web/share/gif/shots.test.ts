import fc from 'fast-check';
import { expect, it } from 'vitest';
import { durationMs, planShots, REST_MS, shotAt } from './shots.ts';

const reel = { steps: 1000, stepsPerSecond: 15, roundEnds: [101, 1000] };
const positions = (stretch) => planShots(reel, stretch).map(({ position }) => position);

it('plays 15 steps in exactly a second, though no delay is a fifteenth of one', () => {
  const delays = planShots(reel, { from: 0, to: 15, speed: 1 }).map(({ delayMs }) => delayMs);
  expect(delays).toEqual([...Array(5).fill([70, 60, 70]).flat(), REST_MS]);
});

it('blends steps in slow motion, and skips steps at speed but never the end of a round', () => {
  expect(positions({ from: 4, to: 6, speed: 0.5 })).toEqual([4, 4.5, 5, 5.5, 6]);
  expect(positions({ from: 98, to: 105, speed: 4 })).toEqual([98, 100, 101, 102, 104, 105]);
  expect(positions({ from: 7, to: 7, speed: 1 })).toEqual([7]);
});

it('lasts as long as the play and its rests, in delays that browsers obey', () => {
  const [speeds, rates] = [fc.constantFrom(0.25, 0.5, 1, 2, 4), fc.constantFrom(2, 15, 60)];
  fc.assert(
    fc.property(fc.nat(200), fc.nat(200), speeds, rates, (from, length, speed, stepsPerSecond) => {
      const shots = planShots({ ...reel, stepsPerSecond }, { from, to: from + length, speed });
      const rests = from < 101 && from + length > 101 ? 2 : 1;
      const trueMs = (1000 * length) / (stepsPerSecond * speed) + rests * REST_MS;
      expect(Math.abs(durationMs(shots) - trueMs)).toBeLessThan(5.001);
      expect(shots.filter(({ delayMs }) => delayMs < 20 || delayMs % 10 !== 0)).toEqual([]);
    }),
  );
});

it('finds the shot on show, around the loop', () => {
  const shots = planShots(reel, { from: 0, to: 2, speed: 1 });
  expect([0, 69, 70, 130, 1129, 1130].map((timeMs) => shotAt(shots, timeMs).position)).toEqual([0, 0, 1, 2, 2, 0]);
});
