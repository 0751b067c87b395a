/**
 * What sweeps are made of, as plain JSON that a browser can import. The functions that need Node are in:
 *
 *   plan.ts   planSweep(request): Promise<SweepPlan>
 *   run.ts    runSweep(plan, options?: RunOptions<SweepSummary>): Promise<SweepResults>
 *   read.ts   readSweep(folder): Promise<SweepResults>
 *             readPointDetail(folder, point, map?): Promise<PointDetail>
 *
 * `readMatches` in lab/runs lists a point's matches. Each throws an `InputError`, fit to show as it is. Shares and rates are fractions, and intervals are 95%.
 */
import type { GameConfig } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { FloorPlan, MetricInfo, Proof, Surveyor } from '../../sim/core/survey.ts';
import type { RunPlan, RunProgress } from '../runs/types.ts';

export const MAX_POINTS = 1000;
/** Points times maps: each pair has results of its own. */
export const MAX_POINTS_ON_MAPS = 20_000;
export const MAX_LINE_UPS = 100;
export const MAX_TARGETS = 32;
/** In all. At about 1 kB and 2 ms each, that is 10 GB and some hours. */
export const MAX_SWEEP_MATCHES = 10_000_000;
/** For each point, before rounding to a whole number of blocks. */
export const USUAL_POINT_MATCHES = 400;

/**
 * The values that one knob takes: a list, or a range. In a grid, a range without a step has five values.
 * With `relative` they are factors of what each map would play with, so 2 doubles a drop weight on every map.
 */
export type AxisRequest = { readonly knob: string; readonly relative?: boolean } & (
  { readonly values: readonly number[] } | { readonly from: number; readonly to: number; readonly step?: number }
);

/** A band that a metric should lie in, with at least one bound. */
export interface Target {
  readonly metric: string;
  readonly min?: number;
  readonly max?: number;
  /** Judged on each map alone, and not on the pool. */
  readonly eachMap?: boolean;
}

/** The pooled interval of a metric should reach at most `within` to either side, at every point. */
export interface Precision {
  readonly metric: string;
  readonly within: number;
}

export interface SweepRequest {
  readonly game: string;
  readonly title?: string;
  /** Each names a bot for every seat, and is played at every setting of the knobs. */
  readonly lineUps: readonly (readonly string[])[];
  /** Each line-up keeps its seats as written: for a game and bots that are known to play alike from each. */
  readonly fixedSeats?: boolean;
  /** Every combination is a point, unless there is a `sample`. With no axes and no table, the baseline is the one point. */
  readonly axes?: readonly AxisRequest[];
  /** This many settings, spread evenly over the axes' space. */
  readonly sample?: number;
  /** Settings given one by one, such as drop tables. Each is combined with every setting of the axes. */
  readonly table?: readonly { readonly name?: string; readonly knobs: KnobValues }[];
  /** For every point and the baseline, unless they set the knob themselves. */
  readonly knobs?: KnobValues;
  /** What the baseline changes besides. Left out: nothing, so it is the game as it stands. */
  readonly baseline?: KnobValues;
  /** Values for `Setup.map`. Left out or empty: every shipped map. */
  readonly maps?: readonly unknown[];
  readonly rounds?: number;
  readonly seed: string;
  /** For each point: exact, or with `precision` the most. */
  readonly matches?: number;
  readonly precision?: readonly Precision[];
  readonly targets?: readonly Target[];
}

/** A knob that differs between points. */
export interface Axis {
  readonly knob: string;
  readonly relative: boolean;
  /** The ends of what was asked for. */
  readonly from: number;
  readonly to: number;
}

/** One setting of the knobs, with one line-up. */
export interface SweepPoint {
  /** Its row's name in a table, or else words such as "fuseSteps 20, drop.iceCube ×2". It leaves out the line-up. */
  readonly name: string;
  /** Where it lies on each axis. Null for a baseline whose maps disagree there. */
  readonly at: readonly (number | null)[];
  /** What it sets. */
  readonly knobs: KnobValues;
  /** What it multiplies. */
  readonly factors: KnobValues;
  /** An index of `lineUps`. */
  readonly lineUp: number;
  /** The id of the point that it is compared with: its line-up's baseline, or the first line-up if no knob is swept. */
  readonly baseline: number;
}

export type Design = 'single' | 'grid' | 'sample' | 'table';

/** All that decides a sweep's results. This is plan.json, key for key. */
export interface SweepPlan extends RunPlan {
  readonly format: 'fizzlab-sweep';
  readonly version: 1;
  readonly title: string;
  readonly design: Design;
  /** Indexes of `entrants`, each with the one whose wins show skill, or null if its bots are all alike. */
  readonly lineUps: readonly { readonly entrants: readonly number[]; readonly strongest: number | null }[];
  readonly fixedSeats?: true;
  /** One for each map, with the knobs that all points share and the seats of the largest line-up. */
  readonly configs: readonly GameConfig[];
  readonly axes: readonly Axis[];
  /** A point's id is its index. Those that were asked for come first, then any baselines that are not among them. */
  readonly points: readonly SweepPoint[];
  readonly askedPoints: number;
  readonly pointMatches: number;
  readonly precision: readonly Precision[];
  readonly targets: readonly Target[];
}

export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** By metric. One that has not been observed is left out: skill between equal bots, or first kills without any. */
export type Estimates = Readonly<Record<string, Estimate>>;

/** `met`: the whole interval lies in the band. `missed`: none of it does. */
export type Verdict = 'met' | 'missed' | 'undecided';

/** What one point showed, on one map or on all of them. */
export interface Findings {
  readonly matches: number;
  readonly metrics: Estimates;
  /** This point minus its baseline, paired seed by seed. */
  readonly differences: Estimates;
  /** By target. Null where one does not apply: skill between equal bots, or a spawn that nobody starts from. */
  readonly targets: readonly (Verdict | null)[];
  /** The worst of `targets`; null if none applies. */
  readonly verdict: Verdict | null;
  /** Whether every spawn wins within `FAIR_SPAWN_EDGE` of an even share. Pooled, it is the worst of the maps'. */
  readonly fairness: Verdict;
  /** The game's exact checks, such as the escape proof. Pooled, each is at its worst. Empty before the first match. */
  readonly proofs: readonly Proof[];
}

export const FAIR_SPAWN_EDGE = 0.05;

export interface PointResult extends SweepPoint, Findings {
  readonly id: number;
  /** The line-up's names. */
  readonly bots: readonly string[];
  /** The share of wins that luck alone would give its strongest bot; null if its bots are all alike. */
  readonly luckWinRate: number | null;
  /** By map. */
  readonly maps: readonly (Findings & { readonly map: string })[];
}

/** The little that a progress bar and a list of runs need. Its `matches` count those of all points. */
export interface SweepSummary extends RunProgress {
  readonly kind: 'sweep';
  readonly game: string;
  readonly title: string;
  readonly seed: string;
  readonly maps: readonly string[];
  /** The bots' names. */
  readonly lineUps: readonly (readonly string[])[];
  readonly axes: readonly Axis[];
  readonly pointCount: number;
}

export interface SweepResults extends SweepSummary {
  readonly design: Design;
  /** Null for a game without rounds. */
  readonly rounds: number | null;
  /** The knobs that all points share and that differ from what the maps would play with. */
  readonly changedKnobs: KnobValues;
  /** Every metric that the sweep measures, in the order to show them. */
  readonly metrics: readonly MetricInfo[];
  readonly targets: readonly Target[];
  readonly precision: readonly (Precision & { readonly reached: boolean })[];
  /** Those that were asked for, by id: line-up slowest, then table row, then the axes, the last one fastest. */
  readonly points: readonly PointResult[];
  /** The baselines that are not among `points`. Their ids follow on. */
  readonly extraBaselines: readonly PointResult[];
  /**
   * The point that lies deepest in the targets, or misses them by least, with the knobs that it has at an end of their
   * range. A setting counts by its worst line-up, and one whose proofs hold comes before any that breaks one. Null
   * without targets or matches.
   */
  readonly best: {
    readonly point: number;
    readonly atEnds: readonly { readonly knob: string; readonly end: 'low' | 'high' }[];
  } | null;
  /** Matches in which a bot failed, and the first few failures. */
  readonly faultyMatches: number;
  readonly faults: readonly { match: number; bot: string; step: number; message: string }[];
}

/** What is too large to give for every point at once. */
export interface PointDetail {
  readonly point: number;
  /** Null for all maps pooled. */
  readonly map: number | null;
  /** For each metric that has a median: every value seen, rising, with how often. */
  readonly distributions: readonly {
    readonly metric: string;
    readonly values: readonly number[];
    readonly counts: readonly number[];
  }[];
  readonly seriesChart: Surveyor['seriesChart'];
  /** Curves over a round's time, such as the upgrades of those still alive. */
  readonly series: readonly {
    readonly name: string;
    readonly label: string;
    readonly marks: readonly (Estimate & { readonly seconds: number })[];
  }[];
  /** For the one map, or for each of them. A layer has a count for each cell of the floor plan. */
  readonly boards: readonly {
    readonly map: number;
    readonly floor: FloorPlan;
    readonly layers: readonly { readonly name: string; readonly label: string; readonly counts: readonly number[] }[];
  }[];
}
