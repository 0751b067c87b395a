import type { GameConfig } from '../core/game.ts';
import { resolveKnobs, type Knob, type KnobValues } from '../core/knobs.ts';
import { namedMap, setupParser } from '../core/setup.ts';
import { LAUNCHER } from './room.ts';

export const MAPS = ['playroom'];

const MOST_POINTS = 10_000_000;

/** The default, the least, the most, the meaning, and whether it is whole. */
const ROWS = {
  planes: [3, 1, 9, 'Planes in a session', true],
  aimSeconds: [30, 1, 120, 'On the launcher, before the key is let go anyway', true],
  flightSeconds: [20, 1, 60, 'From the launch, before the plane is taken back', true],
  heading: [0, -LAUNCHER.mostHeading, LAUNCHER.mostHeading, 'Degrees to the right at which each plane is set down'],
  elevation: [3, LAUNCHER.leastElevation, LAUNCHER.mostElevation, 'Degrees upward at which each plane is set down'],
  winds: [3, 0, 4, 'How far the `thrower` bot winds; 4 is the red zone', true],

  planeMass: [2.6, 0.1, 100, 'Kilograms'],
  planeMaxSpeed: [16, 1, 30, 'Metres a second'],
  planeBoostSpeed: [22, 1, 30, 'The same, while boosting'],
  impactThreshold: [90, 1, 100_000, 'Newtons from which a contact damages the plane'],
  overwindDamage: [1.75, 0, 10, 'Times the damage, after a throw from the red zone'],

  jointBreakMargin: [3, 0.1, 1000, 'Times its resting load that a joint bears'],
  minBreakForce: [12, 0.1, 10_000, 'Newtons that any joint bears'],
  torqueLeverScale: [1, 0.01, 100, "Times the joint's half width: the arm at which its force floors its torque"],
  debrisMaxSpeed: [14, 1, 30, 'Metres a second, for blocks and lost parts'],
  debrisMaxSpin: [12, 1, 60, 'Radians a second'],

  displaceDistance: [0.6, 0.05, 10, 'Metres from home at which a block counts as shoved'],
  toppleFraction: [0.5, 0.05, 1, 'Share of its blocks that a structure must lose to count as toppled'],
  perDisplacedKg: [100, 0, 10_000, 'Points for each kilogram shoved', true],
  offTable: [100, 0, 10_000, 'Points for a block off the table', true],
  topplePerTier: [500, 0, 10_000, 'Points for a topple, times its tier', true],
  landmark: [2, 1, 10, "Times the points, for a landmark's topple"],
  calledShot: [2, 1, 10, 'Times those, if it was called'],
  chainSeconds: [2.5, 0, 30, 'How long a topple keeps the chain alive'],
  chainStep: [0.5, 0, 10, 'What each topple adds to the multiplier'],
  oneStar: [7000, 0, MOST_POINTS, 'Points for one star', true],
  twoStars: [15_500, 0, MOST_POINTS, 'Points for two', true],
  threeStars: [25_500, 0, MOST_POINTS, 'Points for three', true],
} as const satisfies Record<string, readonly [number, number, number, string, true?]>;

type KnobName = keyof typeof ROWS;
export type Knobs = KnobValues<KnobName>;

export const KNOBS: readonly Knob<KnobName>[] = Object.entries(ROWS).map(
  ([name, [usual, min, max, meaning, whole = false]]) => ({
    name: name as KnobName,
    meaning,
    default: usual,
    min,
    max,
    whole,
  }),
);

export interface BlockbusterConfig extends GameConfig {
  readonly maxSteps: number | null;
  readonly knobs: Knobs;
}

const parseSetup = setupParser('Blockbuster', 1);

export function parseConfig(raw: unknown): BlockbusterConfig {
  const { seats, maxSteps, map, knobs } = parseSetup(raw);
  return { seats, maxSteps, map: namedMap(MAPS, map), knobs: resolveKnobs(KNOBS, knobs) };
}
