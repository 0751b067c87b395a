// What the rules, the bots and the pictures must agree on. Metres, kilograms and seconds; the table top is y = 0.
import { vector } from './vectors.ts';

export const STEPS_PER_SECOND = 60;
export const GRAVITY = 9.81;

export const TABLE = { halfWidth: 9, near: -4, far: 34, thickness: 0.8 };
export const ROOM = { halfWidth: 26, near: -16, far: 46, floor: -7, ceiling: 26 };

/** Where the plane's centre sits. The ranges are in degrees, and a heading counts to the right. */
export const LAUNCHER = { at: vector(0, 1.5, 0), mostHeading: 24, leastElevation: -8, mostElevation: 32 };

export const stepsOf = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);
