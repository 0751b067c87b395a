import { HANDS_OFF } from './controls.ts';
import { blockbuster } from './game.ts';
import { loadRapier } from './rapier.ts';
import { bringIn, setSpeeds } from './stages/simulate.ts';
import { turnAbout, UP, vector, ZERO } from './vectors.ts';
import { planeBody } from './world.ts';

await loadRapier();

export const begin = (knobs = {}, seed = 'test') =>
  blockbuster.start(blockbuster.parseConfig({ seats: 1, knobs }), seed);
export const frameOf = (state) => blockbuster.frame(state);
export const positionOf = (state) => state.motion.position(planeBody(state.city));

/** Gives the events. */
export function hold(state, steps, controls = {}) {
  return Array.from({ length: steps }).flatMap(() => {
    blockbuster.step(state, [{ ...HANDS_OFF, ...controls }]);
    return state.events;
  });
}

export function holdUntil(state, isDone, controls = {}) {
  const events = [];
  while (!isDone(state) && !blockbuster.outcome(state)) events.push(...hold(state, 1, controls));
  return events;
}

export const isDown = ({ session }) => session.phase === 'wreck';

export function throwAfterHolding(state, steps) {
  return [...hold(state, steps, { launch: true }), ...hold(state, 1)];
}

/** Launches the plane, and then sets it flying level from a place of the test's choosing. At 0° it flies down the table. */
export function flyFrom(state, at, speed, { degrees = 0, heldSteps = 100 } = {}) {
  throwAfterHolding(state, heldSteps);
  const turn = turnAbout(UP, degrees);
  const way = vector(Math.sin((degrees * Math.PI) / 180), 0, Math.cos((degrees * Math.PI) / 180));
  bringIn(state, planeBody(state.city), at, turn);
  setSpeeds(state, planeBody(state.city), vector(speed * way.x, 0, speed * way.z), ZERO);
  state.plane.targetSpeed = speed;
  return state;
}

/** From just in front of a structure, at a height. Gives the events until the plane is down. */
export function strike(state, { at }, height, speed) {
  return holdUntil(flyFrom(state, vector(at.x, height, at.z - 1.9), speed), isDown);
}

/** Keeps the whole city awake, so that it stands by its joints and not by sleeping. Gives what happened to it. */
export function standAwake(state, steps) {
  return Array.from({ length: steps }).flatMap(() => {
    for (const { first } of state.city.structures) state.physics.body(first).wakeUp();
    state.session.isStirring = true;
    return hold(state, 1);
  });
}
