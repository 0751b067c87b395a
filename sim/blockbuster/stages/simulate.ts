import type { Motion } from '../motion.ts';
import type { Contact } from '../physics.ts';
import { ABSENT, AWAKE, PARTING, type BlockbusterState } from '../state.ts';
import type { Rotation, Vector } from '../vectors.ts';

/** What a step of the world did. */
export interface Stir {
  readonly before: Motion;
  readonly contacts: readonly Contact[];
}

/** Steps the world, and reads back every body that was or is awake. */
export function simulate({ physics, motion, marks, session }: BlockbusterState): Stir {
  const before = motion.copy();
  // Not as it breaks: a snapshot taken between a joint's removal and the next step loses part of that removal.
  marks.forEach((mark, block) => {
    if (mark & PARTING) physics.removeJoint(block);
    marks[block] &= ~PARTING;
  });
  const contacts = physics.step();
  session.isStirring = false;
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] & ABSENT) continue;
    const body = physics.body(index);
    const isAwake = !body.isSleeping();
    if (isAwake || marks[index] & AWAKE) {
      motion.setPose(index, body.translation(), body.rotation());
      motion.setSpeeds(index, body.linvel(), body.angvel());
    }
    marks[index] = isAwake ? marks[index] | AWAKE : marks[index] & ~AWAKE;
    session.isStirring ||= isAwake;
  }
  return { before, contacts };
}

export function setSpeeds({ physics, motion }: BlockbusterState, index: number, velocity: Vector, spin: Vector): void {
  const body = physics.body(index);
  body.setLinvel(velocity, true);
  body.setAngvel(spin, true);
  motion.setSpeeds(index, velocity, spin);
}

export function bringIn(state: BlockbusterState, index: number, position: Vector, rotation: Rotation): void {
  const body = state.physics.body(index);
  body.setEnabled(true);
  body.setTranslation(position, true);
  body.setRotation(rotation, true);
  state.motion.setPose(index, position, rotation);
  state.marks[index] = AWAKE;
  state.session.isStirring = true;
}

export function takeOut({ physics, marks, session }: BlockbusterState, index: number): void {
  if (marks[index] & ABSENT) return;
  physics.body(index).setEnabled(false);
  marks[index] = (marks[index] | ABSENT) & ~AWAKE;
  // Whatever lay on it must fall.
  session.isStirring = true;
}
