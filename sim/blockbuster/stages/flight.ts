// The plane is flown by force and torque, each within a budget, and reads its speed back from the solver. So a block
// that hits it moves it.
import { handlingWithout, PLANE_GYRATION, type Handling } from '../airframe.ts';
import { FULL_STICK, type Controls } from '../controls.ts';
import { GRAVITY, stepsOf, STEPS_PER_SECOND } from '../room.ts';
import type { BlockbusterState, BlockbusterView } from '../state.ts';
import { add, AHEAD, clamp, dot, LEFT, lengthOf, limit, rotate, scale, subtract, UP, type Vector } from '../vectors.ts';
import { planeBody } from '../world.ts';

/** Accelerations, in metres a second squared. */
const DRAG = 1.1;
const THRUST = 13;
const MOST_CONTROL = 34;
/** The share of gravity along the nose that a climb costs, and that a dive gains. */
const CLIMB_COST = 0.7;
const LIFT_SHARE = 0.94;
/** The wings and the stick do nothing below the first speed, and all that they can above the second. */
const STALL_SPEED = 3;
const FLYING_SPEED = 8.5;
const FOLLOW_SECONDS = 0.22;
/** A blow that slows the plane by more than this has taken its speed for good. */
const SLACK_SPEED = 1;

/** Radians a second, at full stick. */
const PITCH_RATE = 1.15;
const TURN_RATE = 1.3;
/** How fast the nose sinks when nothing carries it. */
const DROOP_RATE = 0.9;
/** The sine of the bank in a full turn. */
const FULL_BANK = 0.6;
const BANK_SECONDS = 0.2;
const SPIN_SECONDS = 0.09;
/** Radians a second squared. */
const MOST_SPIN_CONTROL = 26;
export const GROUNDED_STEPS = stepsOf(0.3);

export function fly(state: BlockbusterState, controls: Controls): void {
  const { plane, motion, physics, config } = state;
  const isFlown = plane.groundedSteps < GROUNDED_STEPS;
  const handling = handlingWithout(plane.lost);
  plane.isBoosting = isFlown && controls.boost && plane.fuelSteps > 0 && handling.thrust > 0;
  if (!isFlown) return;
  if (plane.isBoosting) plane.fuelSteps--;

  const index = planeBody(state.city);
  const [velocity, nose] = [motion.velocity(index), rotate(AHEAD, motion.rotation(index))];
  const airflow = clamp((dot(velocity, nose) - STALL_SPEED) / (FLYING_SPEED - STALL_SPEED), 0, 1);
  const lift = controls.dive ? 0 : airflow * handling.lift;
  const thrust = plane.isBoosting ? THRUST * handling.thrust : 0;
  const gain = (thrust - DRAG - CLIMB_COST * GRAVITY * nose.y) / STEPS_PER_SECOND;
  plane.targetSpeed = clamp(Math.min(plane.targetSpeed, lengthOf(velocity) + SLACK_SPEED) + gain, 0, speedCap(state));

  const follow = scale(
    subtract(scale(nose, plane.targetSpeed), velocity),
    (airflow * handling.authority) / FOLLOW_SECONDS,
  );
  const push = plane.targetSpeed < speedCap(state) ? thrust : 0;
  const carried = add(scale(UP, GRAVITY * LIFT_SHARE * lift), scale(nose, push));
  const perStep = config.knobs.planeMass / STEPS_PER_SECOND;
  physics.body(index).applyImpulse(scale(limit(add(follow, carried), MOST_CONTROL), perStep), true);

  const spinUp = scale(subtract(wantedSpin(state, controls, handling, lift), motion.spin(index)), 1 / SPIN_SECONDS);
  const torque = scale(limit(spinUp, MOST_SPIN_CONTROL), airflow * handling.authority * PLANE_GYRATION);
  physics.body(index).applyTorqueImpulse(scale(torque, perStep), true);
}

/** The nose follows the stick, and the wings bank into the turn, or toward a hole. */
function wantedSpin({ motion, city }: BlockbusterView, controls: Controls, handling: Handling, lift: number): Vector {
  const rotation = motion.rotation(planeBody(city));
  const [nose, left] = [rotate(AHEAD, rotation), rotate(LEFT, rotation)];
  const right = controls.right / FULL_STICK + handling.lean / 2;
  const droop = DROOP_RATE * (1 - lift) * (1 + nose.y) * rotate(UP, rotation).y;
  const pitch = (PITCH_RATE * handling.pitch * controls.up) / FULL_STICK - droop;
  const roll = (clamp(FULL_BANK * right + handling.lean / 4, -0.9, 0.9) - left.y) / BANK_SECONDS;
  return add(add(scale(left, -pitch), scale(UP, -TURN_RATE * handling.turn * right)), scale(nose, roll));
}

function speedCap({ plane, config }: BlockbusterView): number {
  const { planeMaxSpeed, planeBoostSpeed } = config.knobs;
  const share = plane.isBoosting ? handlingWithout(plane.lost).thrust : 0;
  return planeMaxSpeed + share * (planeBoostSpeed - planeMaxSpeed);
}

/** Whatever a blow or a fall adds past the cap is taken off in the same step. */
export function capSpeed(state: BlockbusterState): void {
  const { motion, physics, config } = state;
  const index = planeBody(state.city);
  const velocity = motion.velocity(index);
  const capped = limit(velocity, speedCap(state));
  if (capped === velocity) return;
  physics.body(index).applyImpulse(scale(subtract(capped, velocity), config.knobs.planeMass), true);
  motion.setSpeeds(index, capped, motion.spin(index));
}
