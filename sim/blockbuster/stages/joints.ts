import { tell } from '../events.ts';
import { jointLoads, strengthOf } from '../loads.ts';
import { ROOM_BODY } from '../physics.ts';
import { AWAKE, JOINED, PARTING, type BlockbusterState } from '../state.ts';
import { between } from '../vectors.ts';
import { setSpeeds, type Stir } from './simulate.ts';

/** A joint goes with the worst of its piece if its overload is at least this share of the worst's. */
const NEARLY_AS_BAD = 0.6;

/**
 * The solver took every joint for unbreakable, so a blow that overloads one was too hard by that factor. Only the worst
 * joints of a piece break, and the piece and all that touched it keep only the share of the step's change in speed that
 * those joints could carry. The next step resolves the rest of the blow against what is left. So a spire comes off
 * before its tower has felt much, and the plane flies on through.
 */
export function breakJoints(state: BlockbusterState, { before, contacts }: Stir): void {
  const overloads = jointLoads(state, before, contacts).flatMap(({ block, force, torque }) => {
    const strength = strengthOf(state, block);
    const factor = Math.max(force / strength.force, torque / strength.torque);
    return factor > 1 ? { block, factor } : [];
  });
  if (overloads.length === 0) return;

  const pieces = findPieces(state);
  const worst = pieces.map(() => 1);
  for (const { block, factor } of overloads) worst[pieces[block]] = Math.max(worst[pieces[block]], factor);
  const felt = [...worst];
  for (const { body, other } of contacts) {
    if (other !== ROOM_BODY) felt[pieces[body]] = Math.max(felt[pieces[body]], worst[pieces[other]]);
  }

  const { city, motion, marks } = state;
  for (const { block, factor } of overloads) {
    if (factor < NEARLY_AS_BAD * worst[pieces[block]]) continue;
    release(state, block);
    const { structure } = city.blocks[block];
    tell(state, 'jointBroken', `Block ${block} breaks away, at ${factor.toFixed(1)} times its joint's strength`, {
      structure,
    });
  }
  pieces.forEach((piece, body) => {
    if (felt[piece] === 1 || !(marks[body] & AWAKE)) return;
    const velocity = between(before.velocity(body), motion.velocity(body), 1 / felt[piece]);
    setSpeeds(state, body, velocity, between(before.spin(body), motion.spin(body), 1 / felt[piece]));
  });
}

export function release({ marks }: BlockbusterState, block: number): void {
  marks[block] = (marks[block] & ~JOINED) | PARTING;
}

/** By body: the first body of all that it is still joined with. */
function findPieces({ city, marks }: BlockbusterState): number[] {
  const pieces: number[] = [];
  marks.forEach((mark, body) => pieces.push(mark & JOINED ? pieces[city.blocks[body].parent] : body));
  return pieces;
}
