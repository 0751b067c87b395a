import type { Game, GameConfig, Outcome } from '../../sim/core/game.ts';
import type { MatchWatcher } from '../../sim/core/match.ts';
import type { MatchFilter, Selection } from './selection.ts';
import type { MatchRow, RunPlan, RunProgress } from './types.ts';

/** Who plays one match of a plan, where, and with what luck. */
export interface Pairing {
  /** By seat. */
  readonly entrants: readonly number[];
  readonly map: number;
  readonly seed: string;
  /** In a sweep, the id of the point. */
  readonly point?: number;
}

/** Each match is computed from its index, so a plan of any length takes no memory and any worker can play any part. */
export interface Order {
  pairingAt(index: number): Pairing;
  select(filter: MatchFilter): Selection;
}

/** One line of results.jsonl. */
export type StoredMatch = Omit<MatchRow, 'mapName'>;

/** Folds a run's matches, in plan order, into its summary. */
export interface RunTally<Summary> {
  readonly matches: number;
  /** True at the plan's end, or sooner by a stopping rule. It depends on the matches alone. */
  readonly isFinished: boolean;
  /** `line` is the match as it is stored. */
  add(match: StoredMatch, line: string): void;
  /** The summary of a run that nobody is playing. */
  summarise(): Summary;
}

/** Watches one match, and gives keys to add to its line. */
export interface Observer extends MatchWatcher {
  finish(outcome: Outcome): object;
}

/** What the matches of a plan are played on. */
export interface Stage {
  configOf(pairing: Pairing): GameConfig;
  observe?(index: number): Observer;
}

/** All that sets one kind of run apart. Storing, resuming, scheduling and replaying are the same for every kind. */
export interface RunKind<Of extends RunPlan = RunPlan, Summary extends RunProgress = RunProgress> {
  readonly format: Of['format'];
  readonly version: Of['version'];
  /** Throws an input error for anything but a plan of this kind. */
  check(raw: unknown): void;
  /** A plan in the user's terms, with causes before their effects, for naming a difference between two. */
  outline(plan: Of): Record<string, unknown>;
  order(plan: Of): Order;
  tally(plan: Of, game: Game): RunTally<Summary> | Promise<RunTally<Summary>>;
  stage(plan: Of, game: Game): Stage | Promise<Stage>;
}
