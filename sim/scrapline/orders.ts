import type { Design } from './designs.ts';
import { NO_TILE } from './grid.ts';
import { MAX_STRIDES } from './knobs.ts';

export const Verb = { Idle: 0, Move: 1, Fire: 2, Mine: 3, Transfer: 4, Repair: 5, Build: 6, Garbled: 7 } as const;
export type Verb = (typeof Verb)[keyof typeof Verb];

/** Stands for the HQ where a rig's id is due. Each side numbers its rigs from 1. */
export const HQ = 0;
export const MAX_RIG_ID = 9999;
export const MAX_INTENT_LENGTH = 40;

export interface Order {
  /** The id of the rig that gets it, or `HQ`. */
  readonly rig: number;
  readonly verb: Verb;
  /**
   * For a move, a path. For fire, an enemy's id or `HQ`. For mining, a tile. For a transfer or a repair, a friend's id.
   * For a build, what `buildOrder` packs. For a garbled order, an index of `Orders.garbled`.
   */
  readonly target: number;
}

/** One side's action in a tick. */
export interface Orders {
  readonly list: readonly Order[];
  /** The texts of the orders that could not be read. */
  readonly garbled: readonly string[];
  /** For the audience alone, as is `odds`. Each stands until the next; null leaves it. */
  readonly intent: string | null;
  /** The side's own guess at its chance to win, in per cent. */
  readonly odds: number | null;
}

export const NO_ORDERS: Orders = { list: [], garbled: [], intent: null, odds: null };

const DESIGN_RADIX = 64;

/** With `NO_TILE`, the rig goes on the first free dock. */
export function buildOrder(design: Design, tile = NO_TILE): Order {
  return { rig: HQ, verb: Verb.Build, target: design.index + DESIGN_RADIX * (tile + 1) };
}

export const builtDesign = (target: number): number => target % DESIGN_RADIX;
export const builtTile = (target: number): number => Math.floor(target / DESIGN_RADIX) - 1;

// A path is a number with three bits for each step, the first step lowest. 0 is the empty path.

export function prependStep(direction: number, path: number): number {
  return (path << 3) | 4 | direction;
}

export const firstStep = (path: number): number => path & 3;
export const restOfPath = (path: number): number => path >> 3;

/** Steps beyond what any rig could take in a tick are left out. */
export function pathOf(directions: readonly number[]): number {
  return directions.slice(0, MAX_STRIDES).reduceRight((path, direction) => prependStep(direction, path), 0);
}

export function directionsOf(path: number): number[] {
  return path === 0 ? [] : [firstStep(path), ...directionsOf(restOfPath(path))];
}
