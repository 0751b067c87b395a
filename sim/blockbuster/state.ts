import type { PartName } from './airframe.ts';
import type { City } from './city/layout.ts';
import type { BlockbusterConfig } from './config.ts';
import type { Controls } from './controls.ts';
import type { BlockbusterEvent } from './events.ts';
import type { Motion } from './motion.ts';
import { Physics } from './physics.ts';
import type { Vector } from './vectors.ts';

/** A body's marks, as bits. */
export const JOINED = 1;
export const AWAKE = 2;
export const SHOVED = 4;
export const OFF_TABLE = 8;
/** Out of the world: culled, or not yet in it. */
export const ABSENT = 16;
/** Its joint is broken, and leaves the world as the next step begins. */
export const PARTING = 32;

/** The launcher's trim is in whole twentieths of a degree, and a notch of the stick turns it by one a step. */
export const TRIM_A_DEGREE = 20;

export type Phase = 'wind' | 'flight' | 'wreck' | 'over';
export type Downfall = 'table' | 'floor' | 'clock';

export interface Tally {
  score: number;
  towers: number;
  shoved: number;
  offTable: number;
}

export interface Session {
  steps: number;
  phase: Phase;
  /** Steps left in the phase. */
  clock: number;
  /** From 1. */
  planeNumber: number;
  total: Tally;
  /** The total as it was when this plane was set down. */
  before: Tally;
  /** Topples in a row, and the steps for which that lasts. */
  chain: number;
  chainSteps: number;
  bestChain: number;
  /** Structures, in the order of their fall. */
  toppled: readonly number[];
  calledShots: number;
  /** Whether the world must be stepped. */
  isStirring: boolean;
}

/** Where a plane first touched a block, and the steps of its first touch and its latest. A camera goes by it. */
export interface Crash<Point = Vector> {
  readonly at: Point;
  readonly firstStep: number;
  readonly lastStep: number;
}

export interface Plane {
  heading: number;
  elevation: number;
  heldSteps: number;
  /** A structure. */
  called: number | null;
  held: Controls;
  isBoosting: boolean;
  fuelSteps: number;
  targetSpeed: number;
  /** Each whole point has cost a part. */
  damage: number;
  lost: readonly PartName[];
  groundedSteps: number;
  restingSteps: number;
  crash: Crash | null;
  downfall: Downfall | null;
}

/** A blow between blocks, for sound and dust. */
export interface Knock {
  readonly at: Vector;
  /** Newton seconds. */
  readonly impulse: number;
}

/** Nothing in it is hidden. */
export interface BlockbusterView {
  readonly config: BlockbusterConfig;
  readonly city: City;
  readonly session: Session;
  plane: Plane;
  readonly motion: Motion;
  /** By body. */
  readonly marks: Uint8Array;
  /** By block: the force and then the torque that its joint bore at rest. */
  readonly restingLoads: Float32Array;
  /** Of the last step. They are not saved. */
  events: BlockbusterEvent[];
  knocks: Knock[];
}

export interface BlockbusterState extends BlockbusterView {
  readonly physics: Physics;
}

export function isOver({ session, config }: BlockbusterView): boolean {
  return session.phase === 'over' || session.steps >= (config.maxSteps ?? Infinity);
}

/** In memory of its own, so that writing to it changes no session. */
export function copyView(view: BlockbusterView): BlockbusterView {
  const { config, city, session, plane, motion, marks, restingLoads, events, knocks } = view;
  return {
    config,
    city,
    session: { ...session, total: { ...session.total } },
    plane: { ...plane },
    motion: motion.copy(),
    marks: marks.slice(),
    restingLoads: restingLoads.slice(),
    events,
    knocks,
  };
}

export function copyState(state: BlockbusterState): BlockbusterState {
  return { ...copyView(state), physics: new Physics(state.physics.bytes) };
}
