// Rapier's JavaScript bindings do not give a joint's reaction, so it is derived. A joint is all that ties the blocks
// beyond it to the rest of the tree. Whatever changed their momentum, other than gravity and contacts, came through it.
import type { Block } from './city/layout.ts';
import type { Motion } from './motion.ts';
import type { Contact } from './physics.ts';
import { GRAVITY, STEPS_PER_SECOND } from './room.ts';
import { AWAKE, JOINED, type BlockbusterView } from './state.ts';
import { add, cross, inverse, lengthOf, rotate, scale, subtract, vector, ZERO, type Vector } from './vectors.ts';

export interface Load {
  /** The joint's child. */
  readonly block: number;
  readonly force: number;
  readonly torque: number;
}

/** On each joint that is awake, in the step that led from `before` to the view. */
export function jointLoads(
  { city, motion, marks }: BlockbusterView,
  before: Motion,
  contacts: readonly Contact[],
): Load[] {
  const { blocks } = city;
  // By block, for it and all beyond it: the force that they still need, and its moment about the origin.
  const forces = blocks.map(() => ZERO);
  const moments = blocks.map(() => ZERO);
  const isLoaded = (index: number): boolean => (marks[index] & (JOINED | AWAKE)) === (JOINED | AWAKE);
  const need = (index: number, force: Vector, moment: Vector): void => {
    forces[index] = add(forces[index], force);
    moments[index] = add(moments[index], moment);
  };

  // A contact's force is taken to act at the block's centre.
  for (const { body, force } of contacts) {
    if (isLoaded(body)) need(body, scale(force, -1), cross(force, motion.position(body)));
  }

  const loads: Load[] = [];
  for (let index = blocks.length - 1; index >= 0; index--) {
    if (!isLoaded(index)) continue;
    const block = blocks[index];
    const [position, rotation] = [motion.position(index), motion.rotation(index)];
    const acceleration = scale(subtract(motion.velocity(index), before.velocity(index)), STEPS_PER_SECOND);
    const force = scale(add(acceleration, vector(0, GRAVITY, 0)), block.kilograms);
    const spinUp = scale(subtract(motion.spin(index), before.spin(index)), STEPS_PER_SECOND);
    const torque = rotate(timesInertia(block, rotate(spinUp, inverse(rotation))), rotation);
    need(index, force, add(cross(position, force), torque));
    need(block.parent, forces[index], moments[index]);

    const anchor = add(position, rotate(rotate(subtract(block.anchor, block.home), inverse(block.turn)), rotation));
    const aboutAnchor = subtract(moments[index], cross(anchor, forces[index]));
    loads.push({ block: index, force: lengthOf(forces[index]), torque: lengthOf(aboutAnchor) });
  }
  return loads;
}

/** In the block's own frame. A round block is taken for its box. */
function timesInertia({ size, kilograms }: Block, { x, y, z }: Vector): Vector {
  const [xx, yy, zz] = [size.x * size.x, size.y * size.y, size.z * size.z];
  return scale(vector(x * (yy + zz), y * (xx + zz), z * (xx + yy)), kilograms / 12);
}

/** What the block's joint bears before it breaks. */
export function strengthOf({ city, config, restingLoads }: BlockbusterView, block: number): Load {
  const { jointBreakMargin, minBreakForce, torqueLeverScale } = config.knobs;
  const force = Math.max(minBreakForce, jointBreakMargin * restingLoads[2 * block]);
  const leastTorque = force * city.blocks[block].lever * torqueLeverScale;
  return { block, force, torque: Math.max(leastTorque, jointBreakMargin * restingLoads[2 * block + 1]) };
}
