// What the lab's server and its pages say to each other, beyond the types of lab/runs. Browsers import this file.
import type { Knob, KnobValues } from '../../sim/core/knobs.ts';
import type { MetricInfo } from '../../sim/core/survey.ts';
import type { AnySummary, RunStatus } from '../runs/types.ts';

/** What the form may choose from for one game. */
export interface GameOffer {
  readonly id: string;
  readonly title: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly maps: readonly string[];
  readonly bots: readonly { readonly name: string; readonly about: string }[];
  readonly tiers: readonly string[];
  /** The match lengths that the game takes. */
  readonly rounds: readonly number[];
  readonly knobs: readonly Knob[];
  /** What a sweep with every seat taken measures. */
  readonly metrics: readonly MetricInfo[];
}

/** What a sweep would play. With a precision, these are the most. */
export interface SweepSize {
  /** With the baselines. */
  readonly points: number;
  readonly pointMatches: number;
  readonly matches: number;
  /** A rough guess, for this machine. */
  readonly seconds: number;
}

/** `queued`: waiting for this lab's current run to end. `failed`: it cannot be read, or could not be started. */
export type RunState = RunStatus | 'queued' | 'failed';

export interface RunView {
  readonly id: string;
  readonly state: RunState;
  /** A sweep's. A tournament goes by its bots. */
  readonly title: string | null;
  /** By entrant; empty if the run cannot be read, and for a sweep in the list of runs. */
  readonly labels: readonly string[];
  /** Null until the run has a folder, and if that cannot be read. */
  readonly summary: AnySummary | null;
  readonly problem: string | null;
  /** False for a run that another process is playing. */
  readonly canStop: boolean;
}

export interface RunListing extends RunView {
  /** In ISO 8601; null until the run has a folder. */
  readonly updatedAt: string | null;
}

export interface RunDetail extends RunView {
  /** Null for a game without rounds, and for a run that cannot be read. */
  readonly rounds: number | null;
  /** The knobs that differ from what the run's maps would play with. */
  readonly changedKnobs: KnobValues;
}

/** The body of every answer whose status is 400 or above. */
export interface Refusal {
  readonly error: string;
}

/** The id of a run that lies in a season's folder. */
export function nestedRunId(season: string, run: string): string {
  return `${season}~${run}`;
}

export function runPath(id: string): string {
  return `/runs/${encodeURIComponent(id)}`;
}

export function matchPath(id: string, index: number): string {
  return `${runPath(id)}/matches/${index}`;
}

/** Under /api. */
export function sweepPath(id: string): string {
  return `/sweeps/${encodeURIComponent(id)}`;
}

/** The end of an address, from its "?" on. What is undefined is left out. */
export function formatQuery(values: object): string {
  const given = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length === 0 ? '' : `?${new URLSearchParams(given)}`;
}
