import type { Frame } from '../core/game.ts';
import { PARTS, type PartName } from './airframe.ts';
import type { Structure } from './city/layout.ts';
import type { BlockbusterEvent } from './events.ts';
import { STEPS_PER_SECOND } from './room.ts';
import { GROUNDED_STEPS } from './stages/flight.ts';
import { damageOf, multiplierOf, starsOf } from './stages/scoring.ts';
import {
  ABSENT,
  isOver,
  TRIM_A_DEGREE,
  type BlockbusterView,
  type Crash,
  type Downfall,
  type Phase,
  type Tally,
} from './state.ts';
import { lengthOf, type Vector } from './vectors.ts';
import { throwAfter, type Throw } from './winding.ts';
import { partBody, planeBody } from './world.ts';

/** x, y and z, and then a quaternion's x, y, z and w. */
export type Pose = readonly number[];
export type Triple = readonly [x: number, y: number, z: number];

export interface PlaneFrame {
  readonly pose: Pose;
  readonly velocity: Triple;
  readonly speed: number;
  /** The launcher's, in degrees. */
  readonly heading: number;
  readonly elevation: number;
  readonly heldSteps: number;
  /** What a release would buy now or, after the launch, what it bought. */
  readonly throw: Throw;
  readonly fuelSeconds: number;
  readonly isBoosting: boolean;
  readonly isDiving: boolean;
  readonly isGrounded: boolean;
  readonly lost: readonly PartName[];
  /** An index into `structures`. */
  readonly called: number | null;
  readonly crash: Crash<Triple> | null;
  readonly downfall: Downfall | null;
}

export interface StructureFrame extends Pick<Structure, 'archetype' | 'name' | 'isLandmark' | 'height' | 'tier'> {
  readonly at: Triple;
  /** The share of its blocks that have left home. */
  readonly damage: number;
  readonly isToppled: boolean;
}

export interface BlockbusterFrame extends Frame {
  /** `layOutCity` gives the blocks' shapes from it. */
  readonly city: number;
  readonly phase: Phase;
  readonly isOver: boolean;
  readonly secondsLeft: number;
  readonly planeNumber: number;
  readonly total: Tally;
  /** Since this plane was set down. */
  readonly round: Tally;
  readonly chain: number;
  readonly chainSeconds: number;
  readonly bestChain: number;
  readonly multiplier: number;
  readonly stars: number;
  readonly plane: PlaneFrame;
  readonly structures: readonly StructureFrame[];
  /** Null for a block that is culled. */
  readonly blocks: readonly (Pose | null)[];
  /** In the order of `PARTS`. Null for one that is not lying about. */
  readonly looseParts: readonly (Pose | null)[];
  readonly knocks: readonly { readonly at: Triple; readonly impulse: number }[];
  readonly events: readonly BlockbusterEvent[];
}

/** To four places, and never -0, which JSON would not keep. */
const short = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;
const tripleOf = ({ x, y, z }: Vector): Triple => [short(x), short(y), short(z)];

export function frame(view: BlockbusterView): BlockbusterFrame {
  const { city, session, motion, marks } = view;
  const { total, before } = session;
  const poseOf = (body: number): Pose | null => (marks[body] & ABSENT ? null : Array.from(motion.pose(body), short));
  return {
    step: session.steps,
    city: city.number,
    phase: session.phase,
    isOver: isOver(view),
    secondsLeft: short(session.clock / STEPS_PER_SECOND),
    planeNumber: session.planeNumber,
    total: { ...total },
    round: {
      score: total.score - before.score,
      towers: total.towers - before.towers,
      shoved: total.shoved - before.shoved,
      offTable: total.offTable - before.offTable,
    },
    chain: session.chain,
    chainSeconds: short(session.chainSteps / STEPS_PER_SECOND),
    bestChain: session.bestChain,
    multiplier: multiplierOf(view),
    stars: starsOf(view),
    plane: planeFrame(view),
    structures: city.structures.map((structure, index) => {
      const { archetype, name, isLandmark, height, tier, at } = structure;
      const [damage, isToppled] = [short(damageOf(view, structure)), session.toppled.includes(index)];
      return { archetype, name, isLandmark, height: short(height), tier, at: tripleOf(at), damage, isToppled };
    }),
    blocks: city.blocks.map((_, block) => poseOf(block)),
    looseParts: PARTS.map((_, part) => poseOf(partBody(city, part))),
    knocks: view.knocks.map(({ at, impulse }) => ({ at: tripleOf(at), impulse: short(impulse) })),
    events: view.events,
  };
}

function planeFrame({ plane, motion, city, session }: BlockbusterView): PlaneFrame {
  const velocity = motion.velocity(planeBody(city));
  return {
    pose: Array.from(motion.pose(planeBody(city)), short),
    velocity: tripleOf(velocity),
    speed: short(lengthOf(velocity)),
    heading: plane.heading / TRIM_A_DEGREE,
    elevation: plane.elevation / TRIM_A_DEGREE,
    heldSteps: plane.heldSteps,
    throw: throwAfter(plane.heldSteps),
    fuelSeconds: short(plane.fuelSteps / STEPS_PER_SECOND),
    isBoosting: plane.isBoosting,
    isDiving: session.phase === 'flight' && plane.held.dive,
    isGrounded: plane.groundedSteps >= GROUNDED_STEPS,
    lost: plane.lost,
    called: plane.called,
    crash: plane.crash && { ...plane.crash, at: tripleOf(plane.crash.at) },
    downfall: plane.downfall,
  };
}
