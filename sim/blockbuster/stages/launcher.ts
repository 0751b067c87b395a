import { PARTS, PLANE_GYRATION } from '../airframe.ts';
import { HANDS_OFF, type Controls } from '../controls.ts';
import { tell } from '../events.ts';
import { LAUNCHER, stepsOf } from '../room.ts';
import { TRIM_A_DEGREE, type BlockbusterState, type BlockbusterView, type Plane } from '../state.ts';
import { AHEAD, clamp, compose, LEFT, rotate, scale, turnAbout, UP, vector, ZERO } from '../vectors.ts';
import { throwAfter } from '../winding.ts';
import { planeBody } from '../world.ts';
import type { Knobs } from '../config.ts';
import { bringIn, setSpeeds } from './simulate.ts';

export function newPlane({ heading, elevation }: Knobs): Plane {
  // Adding 0 turns -0 into the 0 that a saved state would give back.
  const trimOf = (degrees: number): number => Math.round(degrees * TRIM_A_DEGREE) + 0;
  return {
    heading: trimOf(heading),
    elevation: trimOf(elevation),
    heldSteps: 0,
    called: null,
    held: HANDS_OFF,
    isBoosting: false,
    fuelSteps: 0,
    targetSpeed: 0,
    damage: 0,
    lost: [],
    groundedSteps: 0,
    restingSteps: 0,
    crash: null,
    downfall: null,
  };
}

export function trimLauncher(view: BlockbusterView, { right, up }: Controls): void {
  const { plane, motion, city } = view;
  const { mostHeading, leastElevation, mostElevation } = LAUNCHER;
  plane.heading = clamp(plane.heading + right, -mostHeading * TRIM_A_DEGREE, mostHeading * TRIM_A_DEGREE);
  plane.elevation = clamp(plane.elevation + up, leastElevation * TRIM_A_DEGREE, mostElevation * TRIM_A_DEGREE);
  const [yaw, pitch] = [
    turnAbout(UP, -plane.heading / TRIM_A_DEGREE),
    turnAbout(LEFT, -plane.elevation / TRIM_A_DEGREE),
  ];
  motion.setPose(planeBody(city), LAUNCHER.at, compose(yaw, pitch));
  motion.setSpeeds(planeBody(city), ZERO, ZERO);
}

/** A press of boost steps on through the standing landmarks and no call, and one of dive steps back. */
export function callShot(view: BlockbusterView, { boost, dive }: Controls): void {
  const { plane, city, session } = view;
  const way = Number(boost && !plane.held.boost) - Number(dive && !plane.held.dive);
  if (way === 0) return;
  const standing = city.structures.flatMap(({ isLandmark }, at) =>
    isLandmark && !session.toppled.includes(at) ? at : [],
  );
  const stops = [null, ...standing];
  plane.called = stops[(Math.max(0, stops.indexOf(plane.called)) + way + stops.length) % stops.length];
  tell(view, 'call', plane.called === null ? 'No shot is called' : `${city.structures[plane.called].name} is called`);
}

/** The key is let go when launch is, or when the clock runs out. */
export function windKey(state: BlockbusterState, { launch }: Controls): void {
  const { plane, session } = state;
  if (launch) {
    const [was, now] = [throwAfter(plane.heldSteps), throwAfter(++plane.heldSteps)];
    if (now.winds > was.winds) tell(state, 'wind', `The key clicks to wind ${now.winds}`, { winds: now.winds });
    if (now.isOverwound && !was.isOverwound) tell(state, 'redZone', 'The key is in the red');
    if (now.isDud && !was.isDud) tell(state, 'slip', 'The spring slips');
  }
  if ((!launch && plane.heldSteps > 0) || session.clock === 0) throwPlane(state);
}

function throwPlane(state: BlockbusterState): void {
  const { plane, session, motion, physics } = state;
  const { planeMass, flightSeconds } = state.config.knobs;
  const { winds, isOverwound, isDud, speed, fuelSeconds } = throwAfter(plane.heldSteps);
  const index = planeBody(state.city);
  const [body, rotation, inertia] = [physics.body(index), motion.rotation(index), planeMass * PLANE_GYRATION];

  bringIn(state, index, LAUNCHER.at, rotation);
  PARTS.forEach((_, part) => body.collider(1 + part).setEnabled(true));
  body.setAdditionalMassProperties(planeMass, ZERO, vector(inertia, inertia, inertia), turnAbout(UP, 0), true);
  body.recomputeMassPropertiesFromColliders();
  setSpeeds(state, index, scale(rotate(AHEAD, rotation), speed), ZERO);
  plane.targetSpeed = speed;
  plane.fuelSteps = stepsOf(fuelSeconds);
  session.phase = 'flight';
  session.clock = stepsOf(flightSeconds);
  const how = isDud ? 'as a dud' : isOverwound ? 'overwound' : `with ${winds} ${winds === 1 ? 'wind' : 'winds'}`;
  tell(state, 'launch', `Plane ${session.planeNumber} is thrown ${how}, at ${speed} m/s`, { winds });
}
