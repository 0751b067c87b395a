/**
 * What runs are made of, as plain JSON that a browser can import. A run is a tournament or a sweep, whose own types are
 * in lab/sweeps. The functions, which need Node, are in:
 *
 *   plan.ts        planTournament(request): Promise<Plan>
 *   run.ts         runPlan(plan, options?: RunOptions): Promise<the summary of its kind>
 *   store.ts       defaultRunFolder(root, plan): string
 *                  listRuns(root): Promise<RunEntry[]>
 *                  readRun(folder): Promise<AnySummary>
 *                  readPlan(folder): AnyPlan
 *   matches.ts     readMatches(folder, query?: MatchQuery): Promise<MatchPage>
 *   replays.ts     replayOf(folder, index): Promise<Replay>
 *
 * Each throws an `InputError`, fit to show as it is, for a bad request or a folder that it cannot use.
 * An entrant is known by its index in `Plan.entrants`, and a map by its index in `Plan.configs`.
 */
import type { GameConfig, RoundResult } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { Fault } from '../../sim/core/match.ts';
import type { Hypotheses, TestReport } from '../stats/sprt.ts';
import type { SweepPlan, SweepSummary } from '../sweeps/types.ts';

export const MAX_ENTRANTS = 32;
export const MAX_MAPS = 256;
export const MAX_MATCHES = 100_000_000;
export const MAX_PAGE_MATCHES = 500;
export const MAX_WORKERS = 256;

export interface TournamentRequest {
  readonly game: string;
  /** A name given twice is two entrants. */
  readonly bots: readonly string[];
  /** Left out: as many as there are bots, up to the game's limit. */
  readonly seats?: number;
  /** Exact. Left out: the whole number of blocks that comes nearest to 1,000 matches. */
  readonly matches?: number;
  /** Values for `Setup.map`. Left out or empty: every shipped map. */
  readonly maps?: readonly unknown[];
  readonly rounds?: number;
  readonly seed: string;
  readonly knobs?: KnobValues;
  /** Only the line-ups in which the first bot plays. `seats` is then 2 if left out. */
  readonly gauntlet?: boolean;
  /** A sequential test of the first of two bots. It ends at its verdict, and `matches` is only a limit. */
  readonly sprt?: Partial<Hypotheses>;
}

export interface Entrant {
  /** As `--bots` takes it. */
  readonly name: string;
  /** For people, and unique in a run: "normal", or "normal #1" and "normal #2". */
  readonly label: string;
  /** A built-in bot's number, or a hash of an outside bot's files. */
  readonly version: number | string;
}

/** What the plans of all kinds of run have. */
export interface RunPlan {
  readonly format: string;
  readonly version: number;
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: string;
  /** In all. A run with a stopping rule may end sooner. */
  readonly matches: number;
  readonly entrants: readonly Entrant[];
  /** One for each map. */
  readonly configs: readonly GameConfig[];
}

/** All that decides a tournament's results. This is plan.json, key for key. */
export interface Plan extends RunPlan {
  readonly format: 'fizzlab-tournament';
  readonly version: 1;
  readonly seats: number;
  readonly gauntlet?: true;
  readonly sprt?: Hypotheses;
}

export type AnyPlan = Plan | SweepPlan;
export type AnySummary = RunSummary | SweepSummary;
export type SummaryOf<Of extends AnyPlan> = Of extends Plan ? RunSummary : SweepSummary;

export interface RunOptions<Summary = RunSummary> {
  /** Where results are kept, and resumed from. Left out: nothing is stored. */
  readonly folder?: string;
  /** Left out: one for each core. */
  readonly workers?: number;
  /** A Redis URL. The matches are then played by whatever workers have joined it, and not here. */
  readonly queue?: string;
  /** Gets a sentence for people when a queue's workers or its Redis come and go. */
  readonly onNotice?: (text: string) => void;
  /** How long an outside bot may take over one step. */
  readonly botTimeoutMs?: number;
  /** Stops the run, which then resolves with what is done. */
  readonly signal?: AbortSignal;
  /** Called once the folder is claimed and readable, before any match is played, and then a few times a second. */
  readonly onProgress?: (summary: Summary) => void;
}

/** `running`: some process is playing it now. `interrupted`: it was stopped or killed, and can be resumed. */
export type RunStatus = 'running' | 'interrupted' | 'finished';

/** One entrant's results. Rates are fractions, intervals are 95%, and ratings have a mean of 0. */
export interface Standing {
  readonly name: string;
  readonly label: string;
  readonly matches: number;
  readonly wins: number;
  /** Matches without a winner in which it shared first place. */
  readonly draws: number;
  readonly losses: number;
  /** Wins over matches; 0, from 0 to 1, before its first match. */
  readonly winRate: number;
  readonly winRateLow: number;
  readonly winRateHigh: number;
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
  /** Matches in which its bot failed. */
  readonly faults: number;
}

/** How often one entrant placed above, level with and below another. */
export interface HeadToHead {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export type Estimate = Pick<Standing, 'winRate' | 'winRateLow' | 'winRateHigh' | 'elo' | 'eloLow' | 'eloHigh'>;

/** The standings as they were after the first `matches` matches. */
export interface HistoryPoint {
  readonly matches: number;
  /** By entrant. */
  readonly bots: readonly Estimate[];
}

/** In a gauntlet, the first entrant's record against this one, and its lead with a 95% interval. */
export interface Rivalry extends HeadToHead {
  readonly entrant: number;
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
}

/** A sequential test's log-likelihood ratio after the first `matches` matches. */
export interface RatioPoint {
  readonly matches: number;
  readonly llr: number;
}

export interface SprtSummary extends TestReport {
  /** At most about 100 points, oldest first; the last is the present. Empty before the first pair. */
  readonly history: readonly RatioPoint[];
}

export interface Ending {
  readonly ending: string;
  readonly label: string;
  readonly rounds: number;
  /** Of all rounds. */
  readonly share: number;
}

/** What the summaries of all kinds of run have. */
export interface RunProgress {
  readonly status: RunStatus;
  readonly plannedMatches: number;
  /** Played so far: always the first so many of the plan. */
  readonly matches: number;
  readonly steps: number;
  /** SHA-256 of every result in plan order; null until the run is finished. */
  readonly digest: string | null;
  /** Null unless the run is running and has played enough to tell. */
  readonly pace: { readonly matchesPerSecond: number; readonly secondsLeft: number } | null;
}

export interface RunSummary extends RunProgress {
  readonly kind: 'tournament';
  readonly game: string;
  readonly seed: string;
  readonly seats: number;
  /** Their names, by map index. */
  readonly maps: readonly string[];
  /** A block is every seat rotation of every line-up on every map, all on one seed. In a test it is one pair. */
  readonly blockMatches: number;
  /** By entrant, so in the order given. */
  readonly bots: readonly Standing[];
  /** `headToHead[a][b]` is entrant a's record against entrant b. */
  readonly headToHead: readonly (readonly HeadToHead[])[];
  readonly drawnMatches: number;
  readonly winsBySeat: readonly number[];
  readonly rounds: number;
  /** Every ending of the game, in the game's order. */
  readonly endings: readonly Ending[];
  readonly meanRoundSteps: number;
  /** Null for a game without a clock. */
  readonly meanRoundSeconds: number | null;
  /** The first few; `Standing.faults` counts them all. */
  readonly faults: readonly { match: number; entrant: number; step: number; message: string }[];
  /** At most about 100 points, oldest first; the last is the present. Empty before the first match. */
  readonly history: readonly HistoryPoint[];
  /** Only in a gauntlet. */
  readonly gauntlet?: readonly Rivalry[];
  /** Only in a sequential test. */
  readonly sprt?: SprtSummary;
}

/** A run under a root folder. One that cannot be read has a `problem` in place of a summary. */
export type RunEntry = {
  /** The folder's name within the root. */
  readonly id: string;
  readonly folder: string;
  /** When it was last written, in ISO 8601. `listRuns` gives the latest first. */
  readonly updatedAt: string;
} & ({ readonly summary: AnySummary; readonly problem: null } | { readonly summary: null; readonly problem: string });

export interface MatchQuery {
  /** How many of the matches that pass the filters to skip. */
  readonly offset?: number;
  /** 50 if left out; at most `MAX_PAGE_MATCHES`. */
  readonly limit?: number;
  /** Only matches in which all of these played: one entrant, or a pair. */
  readonly entrants?: readonly number[];
  readonly map?: number;
  /** In a sweep, only the matches of the point with this id. */
  readonly point?: number;
}

export interface MatchRow {
  /** Its place in the plan, from 0: what `replayOf` takes. */
  readonly index: number;
  /** By seat. */
  readonly entrants: readonly number[];
  readonly map: number;
  readonly mapName: string;
  /** With the same bots, map and settings, `fizzlab match --seed` plays this match. */
  readonly seed: string;
  /** In a sweep, the id of its point. */
  readonly point?: number;
  /** A seat, or null for a draw. */
  readonly winner: number | null;
  /** By seat; 1 is best and equals share a place. */
  readonly places: readonly number[];
  /** By seat, in a game with a score of its own. */
  readonly scores?: readonly number[];
  readonly steps: number;
  readonly rounds: readonly RoundResult[];
  readonly hash: string;
  readonly faults: readonly Fault[];
}

export interface MatchPage {
  /** How many of the matches played so far pass the filters. */
  readonly total: number;
  readonly offset: number;
  readonly matches: readonly MatchRow[];
}
