import type { Frame, GameEvent } from '../core/game.ts';
import type { DirectionName, Point } from './grid.ts';

export type PickupName = 'shaker' | 'extraCan' | 'iceCube' | 'cube';
export type EffectName = 'shaker' | 'extraCan' | 'iceCube' | 'coffee' | 'wax' | 'glue';

export interface PlayerFrame {
  /** In tiles. The dead keep their position and upgrades. */
  readonly x: number;
  readonly y: number;
  readonly alive: boolean;
  readonly shakers: number;
  readonly extraCans: number;
  readonly iceCubes: number;
  /** Steps left. */
  readonly wax: number;
  readonly coffee: number;
  readonly glue: number;
}

/** A position in brief: what a scenario's expectations are matched against. */
export interface Position {
  /** `#` is any solid or closed tile, `1` any block, and `.` the rest. */
  readonly grid: readonly string[];
  readonly players: readonly PlayerFrame[];
  readonly cans: readonly Point[];
  /** The tiles that foam still makes lethal in the next step. */
  readonly foam: readonly Point[];
  readonly pickups: readonly (readonly [number, number, PickupName])[];
  /** Of the round: the winning seat, "draw", or null while it goes on. */
  readonly result: number | 'draw' | null;
}

export interface CanDetail {
  /** Unique within its round. */
  readonly id: number;
  readonly at: Point;
  /** In tiles; off the centre of `at` while it slides. */
  readonly x: number;
  readonly y: number;
  /** 1 means that it bursts in the next step. */
  readonly burstsIn: number;
  readonly range: number;
  readonly owners: readonly number[];
  readonly sliding: DirectionName | null;
}

export interface FizzDetail {
  readonly players: readonly { readonly at: Point; readonly facing: DirectionName; readonly cansFree: number }[];
  readonly cans: readonly CanDetail[];
  /** Foam that was lethal in the last step; `stepsLeft` is for how many more it will be. */
  readonly foam: readonly { readonly at: Point; readonly stepsLeft: number; readonly owners: readonly number[] }[];
  /** The hazard tiles, and their phase in the last step. */
  readonly hazards: { readonly tiles: readonly Point[]; readonly phase: 'quiet' | 'warning' | 'active' };
  /** The tiles that the ring has closed. */
  readonly closed: readonly Point[];
  /** The open tiles that it closes within one ring's time. */
  readonly closing: readonly { readonly at: Point; readonly closesIn: number }[];
}

type EventData =
  | { type: 'roundStart' | 'suddenDeath' }
  | { type: 'roundEnd'; ending: string }
  | { type: 'drop' | 'stop'; at: Point; can: number }
  | { type: 'kick'; at: Point; can: number; direction: DirectionName }
  | { type: 'burst'; at: Point; can: number; cause: 'fuse' | 'chain' | 'foam' | 'hazard' | 'ring' }
  | { type: 'chain'; at: Point; can: number; by: number }
  | { type: 'break' | 'close'; at: Point }
  | { type: 'spawn' | 'destroy'; at: Point; pickup: PickupName }
  | { type: 'pickup'; at: Point; pickup: PickupName; effect: EffectName; capped: boolean }
  | { type: 'death'; at: Point; cause: 'foam' | 'hazard' | 'ring'; by: readonly number[] }
  | { type: 'refused'; at: Point; action: 'drop' | 'kick'; reason: string };

export type FizzEvent = GameEvent & Readonly<EventData>;

export interface FizzFrame extends Frame, Position {
  /** The first is 1. */
  readonly round: number;
  /** Steps played in the round. */
  readonly roundStep: number;
  /** Rounds won, by seat. */
  readonly wins: readonly number[];
  readonly detail: FizzDetail;
  readonly events: readonly FizzEvent[];
}
