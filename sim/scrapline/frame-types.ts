// A Scrapline frame, which is a bot's observation. It holds facts and no judgements. It is public, so it only ever grows.
import type { Frame, GameEvent, Point } from '../core/game.ts';
import type { ChassisName, ModuleName } from './designs.ts';
import type { EventType } from './happenings.ts';

export interface SideFrame {
  /** `x` and `y` are the top left tile of its 2×2 square. */
  readonly hq: { readonly x: number; readonly y: number; readonly hp: number; readonly maxHp: number };
  readonly bank: number;
  /** All that its rigs have brought home. The trickle does not count. */
  readonly collected: number;
  /** For how many ticks in a row it has given no action. */
  readonly silentTicks: number;
  /** What it last told the audience. Both are null in the opponent's frame. */
  readonly intent: string | null;
  /** From 0 to 1. */
  readonly odds: number | null;
}

export interface GhostFrame {
  readonly seat: number;
  /** Each side counts from 1. */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** As a build order names it. */
  readonly design: string;
  readonly chassis: ChassisName;
  readonly modules: readonly ModuleName[];
  readonly cost: number;
  /** Ticks until it is a rig, of `buildTicks` in all. */
  readonly readyIn: number;
  readonly buildTicks: number;
}

export interface RigFrame extends Omit<GhostFrame, 'readyIn' | 'buildTicks'> {
  readonly hp: number;
  readonly maxHp: number;
  readonly cargo: number;
  readonly hold: number;
  /** Of its longest weapon; 0 without one. */
  readonly range: number;
  /** The tiles that it can cover in the coming tick. A slow rig has none in some ticks. */
  readonly steps: number;
  /** The direction of its last step or bounce: n, e, s or w. */
  readonly facing: string;
  /** 0 if it may be repaired in the coming tick. */
  readonly repairableIn: number;
}

export interface SourceFrame {
  readonly x: number;
  readonly y: number;
  readonly energy: number;
}

export interface ScraplineEvent extends GameEvent {
  readonly type: EventType;
  /** The id of the rig that it is about, which belongs to the first of `seats`. */
  readonly rig?: number;
  /** The id of the rig that it met, shot or served, which belongs to the last of `seats`. */
  readonly other?: number;
  readonly at?: Point;
  readonly to?: Point;
  /** Damage, energy or hit points. */
  readonly amount?: number;
}

export interface ScraplineFrame extends Frame {
  /** Whose observation it is; null for the audience's. */
  readonly seat: number | null;
  readonly ticksLeft: number;
  /** 24 rows from the top: `.` is open, `#` an asteroid, `o` a node, and `0` and `1` are the HQs. */
  readonly terrain: readonly string[];
  /** Of each standard rig, by its name. */
  readonly costs: Readonly<Record<string, number>>;
  /** By seat. */
  readonly sides: readonly SideFrame[];
  /** By seat, then by id. */
  readonly rigs: readonly RigFrame[];
  readonly ghosts: readonly GhostFrame[];
  /** Dry ones too. Like `scrap`, they are listed from the observer's own corner, so ties fall alike for both sides. */
  readonly nodes: readonly (SourceFrame & { readonly full: number })[];
  readonly scrap: readonly SourceFrame[];
  /** Null while the match goes on. A null winner is a draw. */
  readonly result: { readonly winner: number | null; readonly ending: string } | null;
  readonly events: readonly ScraplineEvent[];
}
