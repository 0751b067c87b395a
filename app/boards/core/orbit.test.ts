import { expect, it } from 'vitest';
import { eyeOf, orbitFrom, panOrbit, turnOrbit, zoomOrbit } from './orbit.ts';

const near = ({ x, y, z }) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
const target = { x: 1, y: 2, z: 3 };
const behind = orbitFrom({ x: 1, y: 2, z: -7 }, target);

it('stands where it was taken from', () => {
  const eye = { x: -4, y: 9, z: 11 };
  expect(eyeOf(orbitFrom(eye, target))).toEqual(near(eye));
});

// Looking along z, the left is +x.
it('moves the scene with the hand, so the camera goes the other way', () => {
  expect(eyeOf(turnOrbit(behind, 0.5, 0))).toEqual(near({ x: 11, y: 2, z: 3 }));
  expect(panOrbit(behind, 0.1, 0.2).target).toEqual(near({ x: 2, y: 2, z: 5 }));
});

it('never goes over the top, into its target or out of sight', () => {
  expect(turnOrbit(behind, 0, 9).pitch).toBeLessThan(Math.PI / 2);
  expect([2, 1000, 0.001].map((closer) => zoomOrbit(behind, closer).distance)).toEqual([5, 1.5, 90]);
});
