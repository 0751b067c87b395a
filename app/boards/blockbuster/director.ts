// Where the camera stands, from one frame alone, so that a seek shows what play showed.
import type { BlockbusterFrame } from '../../../sim/blockbuster/frame.ts';
import { LAUNCHER, STEPS_PER_SECOND, TABLE } from '../../../sim/blockbuster/room.ts';
import {
  add,
  AHEAD,
  between,
  clamp,
  lengthOf,
  rotate,
  scale,
  UP,
  vector,
  type Vector,
} from '../../../sim/blockbuster/vectors.ts';

export interface Viewpoint {
  readonly eye: Vector;
  readonly target: Vector;
}

const CITY = vector(0, 2, 25.5);
/** Radians a second. */
const SWING_RATE = 0.11;
const PULL_BACK_SECONDS = 0.7;
/** A plane that is still flying this long after its last hit gets the camera back. */
const LINGER_SECONDS = 2;

export const pointOf = ([x, y, z]: readonly number[]): Vector => vector(x, y, z);
const ease = (share: number): number => clamp(share, 0, 1) ** 2 * (3 - 2 * clamp(share, 0, 1));

export function blendViewpoints(from: Viewpoint, to: Viewpoint, share: number): Viewpoint {
  return { eye: between(from.eye, to.eye, share), target: between(from.target, to.target, share) };
}

/** `lingerSeconds` is how long play has stood at the frame, as under the end card. */
export function direct(frame: BlockbusterFrame, lingerSeconds = 0): Viewpoint {
  if (frame.phase === 'over') return swingAround(CITY, 24, 0.5 * Math.sin(0.5 + SWING_RATE * 2 * lingerSeconds));
  const { crash, pose, speed, isGrounded } = frame.plane;
  if (frame.phase === 'wind') return chase(frame);

  const position = pointOf(pose);
  const secondsSince = (step: number): number => (frame.step - step) / STEPS_PER_SECOND;
  const lostHeight = ease((0.1 - position.y) / 1.5);
  if (crash === null) return blendViewpoints(chase(frame), swingAround(CITY, 21, 0), lostHeight);

  // From inside a collapse one sees nothing of it, so the camera stands off and rises.
  const site = add(between(pointOf(crash.at), CITY, 0.35), scale(AHEAD, 1));
  const side = crash.at[0] > 0 ? -1 : 1;
  const wreckage = swingAround(
    { ...site, y: 2.4 },
    16,
    side * 0.4 * Math.tanh(0.2 + 2 * SWING_RATE * secondsSince(crash.firstStep)),
  );
  const isFlying = isGrounded || frame.phase !== 'flight' ? 0 : ease((speed - 6) / 3) * (1 - lostHeight);
  const back = isFlying * ease(secondsSince(crash.lastStep) - LINGER_SECONDS);
  return blendViewpoints(chase(frame), wreckage, ease(secondsSince(crash.firstStep) / PULL_BACK_SECONDS) * (1 - back));
}

/** For the title: past the toy on its launcher, to the untouched city. */
export function showOff(seconds: number): Viewpoint {
  const turn = 0.42 + 0.14 * Math.sin(0.25 * seconds);
  const eye = add(LAUNCHER.at, vector(5.2 * Math.sin(turn), 1.2, -5.2 * Math.cos(turn)));
  return { eye, target: add(LAUNCHER.at, vector(-1.3 * Math.sin(turn), 0.05, 2.6)) };
}

function chase({ plane, phase }: BlockbusterFrame): Viewpoint {
  const [, , , x, y, z, w] = plane.pose;
  const position = pointOf(plane.pose);
  const nose = rotate(AHEAD, { x, y, z, w });
  // A tumbling plane's nose says nothing, so at speed its path counts, and at rest the way down the table.
  const flat = phase === 'wind' ? { ...nose, y: 0 } : vector(plane.velocity[0], 0, plane.velocity[2] + 1.5);
  const way = scale(flat, 1 / Math.max(0.1, lengthOf(flat)));
  const climb = phase === 'wind' ? nose.y : plane.velocity[1] / 16;
  const eye = add(add(position, scale(way, -6 - 0.03 * plane.speed)), scale(UP, 2 - 1.5 * climb));
  const target = add(add(position, scale(way, 6)), scale(UP, 0.85 + 3.2 * climb));
  return { eye: { ...eye, y: Math.max(eye.y, TABLE.thickness) }, target };
}

/** At a turn of 0 it looks down the table. */
function swingAround(target: Vector, away: number, turn: number): Viewpoint {
  return { eye: add(target, vector(away * Math.sin(turn), 0.56 * away, -away * Math.cos(turn))), target };
}
