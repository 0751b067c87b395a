import { HANDS_OFF } from '../controls.ts';
import { tell } from '../events.ts';
import { stepsOf, TABLE } from '../room.ts';
import type { BlockbusterState, Downfall } from '../state.ts';
import { lengthOf } from '../vectors.ts';
import { bodyCount, planeBody } from '../world.ts';
import { isCityAtRest, SETTLE_SPEED } from './debris.ts';
import { newPlane, trimLauncher } from './launcher.ts';
import { starsOf } from './scoring.ts';
import { takeOut } from './simulate.ts';

export const REST_STEPS = stepsOf(0.5);
/** How much longer a plane at rest waits for a city that will not settle. */
export const GRACE_STEPS = stepsOf(4);
export const WRECK_STEPS = stepsOf(3);

/** A plane that stops under a tower which is still coming down does not cut the tally short. */
export function watchForRest(state: BlockbusterState): void {
  const { plane, motion, session } = state;
  const index = planeBody(state.city);
  plane.restingSteps = lengthOf(motion.velocity(index)) < SETTLE_SPEED ? plane.restingSteps + 1 : 0;
  if (plane.restingSteps >= REST_STEPS + GRACE_STEPS || (plane.restingSteps >= REST_STEPS && isCityAtRest(state))) {
    wreck(state, motion.position(index).y < -TABLE.thickness ? 'floor' : 'table');
  } else if (session.clock === 0) wreck(state, 'clock');
}

function wreck(state: BlockbusterState, downfall: Downfall): void {
  const { plane, session } = state;
  plane.downfall = downfall;
  plane.isBoosting = false;
  session.phase = 'wreck';
  session.clock = WRECK_STEPS;
  const how = downfall === 'clock' ? 'runs out of time' : `comes to rest on the ${downfall}`;
  tell(
    state,
    'wreck',
    `Plane ${session.planeNumber} ${how}, with ${session.total.score - session.before.score} points`,
  );
}

/** After the wreck's beat comes the next plane, or the end. */
export function advance(state: BlockbusterState): void {
  const { session, config, city } = state;
  if (session.planeNumber >= config.knobs.planes) {
    session.phase = 'over';
    const stars = ['no star', 'one star', 'two stars', 'three stars'][starsOf(state)];
    return tell(state, 'roundEnd', `The session ends with ${session.total.score} points and ${stars}`);
  }
  for (let body = planeBody(city); body < bodyCount(city); body++) takeOut(state, body);
  state.plane = newPlane(config.knobs);
  trimLauncher(state, HANDS_OFF);
  session.planeNumber++;
  session.before = { ...session.total };
  session.phase = 'wind';
  session.clock = stepsOf(config.knobs.aimSeconds);
  tell(state, 'roundStart', `Plane ${session.planeNumber} is on the launcher`);
}
