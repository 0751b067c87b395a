import { PARTS } from '../airframe.ts';
import { tell } from '../events.ts';
import { ROOM_BODY, type Contact } from '../physics.ts';
import { STEPS_PER_SECOND } from '../room.ts';
import type { BlockbusterState } from '../state.ts';
import { add, distance, inverse, lengthOf, limit, rotate, scale, subtract, UP, type Vector } from '../vectors.ts';
import { throwAfter } from '../winding.ts';
import { partBody, planeBody } from '../world.ts';
import { GROUNDED_STEPS } from './flight.ts';
import { bringIn, setSpeeds, type Stir } from './simulate.ts';

/** Newton seconds past the threshold that cost a part. */
const IMPULSE_A_PART = 9;
/** A lost part leaves this fast, outward and upward, so that it is seen to go. */
const POP_SPEED = 2.5;

export function feelContacts(state: BlockbusterState, { before, contacts }: Stir): void {
  const { plane, motion, city } = state;
  const { impactThreshold, overwindDamage, planeMass } = state.config.knobs;
  const index = planeBody(city);
  const own = contacts.filter(({ body }) => body === index);
  const isScraping = own.some(({ other, force }) => other === ROOM_BODY && force.y > 0);
  // A bounce does not undo a scrape, and once the model has stood down it stays down.
  if (isScraping) plane.groundedSteps++;
  else if (plane.groundedSteps < GROUNDED_STEPS) plane.groundedSteps = Math.max(0, plane.groundedSteps - 0.25);
  if (own.length === 0) return;
  if (own.some(({ other }) => other !== ROOM_BODY)) {
    const { steps } = state.session;
    plane.crash = { ...(plane.crash ?? { at: motion.position(index), firstStep: steps }), lastStep: steps };
  }

  // From its change of speed, since a blow that broke a joint was softer than the solver says.
  const force = planeMass * distance(motion.velocity(index), before.velocity(index)) * STEPS_PER_SECOND;
  if (force <= impactThreshold) return;
  const hardest = own.reduce((a, b) => (lengthOf(b.force) > lengthOf(a.force) ? b : a));
  const struck = hardest.other === ROOM_BODY ? 'the room' : `block ${hardest.other}`;
  tell(state, 'impact', `The plane hits ${struck} with ${Math.round(force)} N`, { force: Math.round(force) });
  const scaleBy = throwAfter(plane.heldSteps).isOverwound ? overwindDamage : 1;
  plane.damage += (scaleBy * (force - impactThreshold)) / STEPS_PER_SECOND / IMPULSE_A_PART;
  while (plane.lost.length < Math.min(PARTS.length, Math.floor(plane.damage)))
    shedNearest(state, placeOf(state, hardest));
}

/** In the plane's own frame: the part that was struck, or the side of the fuselage that the blow came from. */
function placeOf({ motion, city }: BlockbusterState, { collider, force }: Contact): Vector {
  return PARTS[collider - 1]?.at ?? rotate(limit(scale(force, -1), 1), inverse(motion.rotation(planeBody(city))));
}

function shedNearest(state: BlockbusterState, place: Vector): void {
  const { plane, motion, physics, city } = state;
  const part = PARTS.filter(({ name }) => !plane.lost.includes(name)).reduce((a, b) =>
    distance(b.at, place) < distance(a.at, place) ? b : a,
  );
  const [index, order] = [planeBody(city), PARTS.indexOf(part)];
  const offset = rotate(part.at, motion.rotation(index));
  const pop = scale(add(limit(offset, 0.5), UP), POP_SPEED);
  plane.lost = [...plane.lost, part.name];
  physics
    .body(index)
    .collider(1 + order)
    .setEnabled(false);
  bringIn(state, partBody(city, order), add(motion.position(index), offset), motion.rotation(index));
  setSpeeds(
    state,
    partBody(city, order),
    add(motion.velocity(index), pop),
    subtract(motion.spin(index), scale(pop, 2)),
  );
  tell(state, 'partLost', `The ${part.label} snaps off`);
}
