import type { Arena } from './arena.ts';
import { directionFromSide, NO_TILE, TILE_COUNT } from './grid.ts';
import type { Happening } from './happenings.ts';
import { Verb } from './orders.ts';
import { DRIVE_PER_TILE, type Blueprint, type Rules } from './rules.ts';

const EAST = 1;

/** A rig, or while `ghostTicks` is above 0 its build ghost. */
export class Rig {
  hitPoints: number;
  cargo = 0;
  /** What it has toward its next tiles. */
  drive = 0;
  ghostTicks: number;
  /** The first tick in which it may be repaired. */
  repairableFrom = 0;
  /** The direction of its last step, and the tick of that. */
  facing: number;
  movedIn = 0;

  // Its order in the tick that is being played. None of this is saved.
  verb: Verb = Verb.Idle;
  target = 0;
  /** The rig that `target` names. */
  aim: Rig | null = null;
  /** While it is taking a step: to where. */
  next = NO_TILE;

  constructor(
    readonly seat: number,
    readonly id: number,
    readonly blueprint: Blueprint,
    /** What it cost, which a fork's other knobs do not change. */
    readonly paid: number,
    public tile: number,
  ) {
    this.hitPoints = blueprint.hitPoints;
    this.ghostTicks = blueprint.buildTicks;
    this.facing = directionFromSide(seat, EAST);
  }

  /** The tiles that it can cover in the coming tick. */
  get strides(): number {
    return Math.floor(this.drive / DRIVE_PER_TILE);
  }

  get room(): number {
    return Math.max(0, this.blueprint.hold - this.cargo);
  }

  clone(): Rig {
    const twin = new Rig(this.seat, this.id, this.blueprint, this.paid, this.tile);
    for (const field of RIG_FIELDS) twin[field] = this[field];
    return twin;
  }
}

/** What changes in a rig's life and is saved, beside its tile. */
export const RIG_FIELDS = ['hitPoints', 'cargo', 'drive', 'ghostTicks', 'repairableFrom', 'facing', 'movedIn'] as const;

export class Side {
  /** With the build ghosts, by id. */
  rigs: Rig[] = [];
  bank = 0;
  /** All that its rigs have brought home. */
  collected = 0;
  /** To its own HQ. */
  hqDamage = 0;
  rigsBuilt = 0;
  /** For how many ticks in a row it has given no action. */
  silentTicks = 0;

  find(id: number): Rig | null {
    for (const rig of this.rigs) if (rig.id === id) return rig;
    return null;
  }
}

export const SIDE_FIELDS = ['bank', 'collected', 'hqDamage', 'rigsBuilt', 'silentTicks'] as const;

/** Saved as its index plus one, so the order can never change. */
export const ENDING_NAMES = ['hq', 'bothHqs', 'damage', 'energy', 'level', 'stepCap'] as const;
export type Ending = (typeof ENDING_NAMES)[number];

/** The position. Both sides see all of it. */
export class Board {
  tick = 0;
  ending: Ending | null = null;
  winner: number | null = null;
  /** Energy that has left the match: what wrecks did not return, repairs, and crumbs too small to share. */
  burnt = 0;
  readonly sides = [new Side(), new Side()];
  /** By tile: what its node or its scrap has left. */
  readonly energy = new Int32Array(TILE_COUNT);
  /** The tiles that have energy, in reading order. */
  sources: number[] = [];
  readonly occupants = new Array<Rig | null>(TILE_COUNT).fill(null);
  /** In the last tick. A new list for each tick, so copies may share it. It is not saved. */
  happenings: Happening[] = [];

  constructor(
    readonly rules: Rules,
    readonly arena: Arena,
  ) {}

  hqHitPoints(seat: number): number {
    return Math.max(0, this.rules.knobs.hqHitPoints - this.sides[seat].hqDamage);
  }

  addRig(rig: Rig): void {
    this.sides[rig.seat].rigs.push(rig);
    this.occupants[rig.tile] = rig;
  }

  /** A negative amount takes energy away. */
  addEnergy(tile: number, amount: number): void {
    const { energy, sources } = this;
    const had = energy[tile] > 0;
    energy[tile] += amount;
    if (had === energy[tile] > 0) return;
    if (had) sources.splice(sources.indexOf(tile), 1);
    else sources.splice(sources.filter((source) => source < tile).length, 0, tile);
  }

  /** Reuses `into` if it is of the same match. */
  clone(into?: Board): Board {
    const { rules, arena } = this;
    const twin = into?.rules === rules && into.arena === arena ? into : new Board(rules, arena);
    if (twin === this) return twin;
    twin.tick = this.tick;
    twin.ending = this.ending;
    twin.winner = this.winner;
    twin.burnt = this.burnt;
    twin.energy.set(this.energy);
    twin.sources = this.sources.slice();
    twin.happenings = this.happenings;
    for (const side of twin.sides) for (const rig of side.rigs.splice(0)) twin.occupants[rig.tile] = null;
    this.sides.forEach((side, seat) => {
      for (const field of SIDE_FIELDS) twin.sides[seat][field] = side[field];
      for (const rig of side.rigs) twin.addRig(rig.clone());
    });
    return twin;
  }
}

/** What a side tells the audience. */
export interface Remark {
  readonly intent: string;
  readonly odds: number | null;
}

export const NO_REMARK: Remark = { intent: '', odds: null };

export interface ScraplineState {
  readonly board: Board;
  /** By seat. They decide nothing, so they are not saved. */
  readonly remarks: Remark[];
}

export interface ScraplineView {
  /** Null for the audience. */
  readonly seat: number | null;
  /** The match's own, to be read and never changed. */
  readonly board: Board;
  /** By seat; null for the opponent's. */
  readonly remarks: readonly (Remark | null)[];
}

export function startBoard(rules: Rules, arena: Arena): Board {
  const board = new Board(rules, arena);
  for (const { tile, full } of arena.nodes) board.addEnergy(tile, full);
  for (const side of board.sides) side.bank = rules.knobs.startingBank;
  return board;
}
