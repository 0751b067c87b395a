import { ROOM } from '../room.ts';
import { ABSENT, AWAKE, JOINED, type BlockbusterState, type BlockbusterView } from '../state.ts';
import { distance, lengthOf, limit } from '../vectors.ts';
import { planeBody } from '../world.ts';
import { release } from './joints.ts';
import { setSpeeds, takeOut, type Stir } from './simulate.ts';

/** So that a wave of debris does not make the solver rebuild its islands all at once. */
const CULLS_A_STEP = 4;
/** A centre this near the floor has landed, or is about to. */
const CULL_HEIGHT = ROOM.floor + 0.9;
export const SETTLE_SPEED = 0.3;
/** A change of speed in one step, well above gravity's, that can be heard. */
const KNOCK_SPEED = 1.2;
const MOST_KNOCKS = 3;

/** No block may cross another in one step, so none may go faster than this. */
export function governDebris(state: BlockbusterState): void {
  const { motion, marks, config } = state;
  const plane = planeBody(state.city);
  marks.forEach((mark, body) => {
    if (!(mark & AWAKE) || body === plane) return;
    const [velocity, spin] = [motion.velocity(body), motion.spin(body)];
    const [slower, calmer] = [limit(velocity, config.knobs.debrisMaxSpeed), limit(spin, config.knobs.debrisMaxSpin)];
    if (slower !== velocity || calmer !== spin) setSpeeds(state, body, slower, calmer);
  });
}

export function cullDebris(state: BlockbusterState): void {
  const { city, motion, marks } = state;
  for (let body = 0, culled = 0; body < marks.length && culled < CULLS_A_STEP; body++) {
    if (marks[body] & ABSENT || body === planeBody(city) || motion.position(body).y > CULL_HEIGHT) continue;
    city.blocks.forEach(({ parent }, block) => {
      if (marks[block] & JOINED && (block === body || parent === body)) release(state, block);
    });
    takeOut(state, body);
    culled++;
  }
}

export function hearKnocks(state: BlockbusterState, { before }: Stir): void {
  const { city, motion, marks } = state;
  const knocks = city.blocks.flatMap(({ kilograms }, block) => {
    const change = marks[block] & AWAKE ? distance(motion.velocity(block), before.velocity(block)) : 0;
    return change > KNOCK_SPEED ? { at: motion.position(block), impulse: change * kilograms } : [];
  });
  state.knocks = knocks.sort((a, b) => b.impulse - a.impulse).slice(0, MOST_KNOCKS);
}

export function isCityAtRest({ city, motion, marks }: BlockbusterView): boolean {
  return city.blocks.every((_, block) => !(marks[block] & AWAKE) || lengthOf(motion.velocity(block)) < SETTLE_SPEED);
}
