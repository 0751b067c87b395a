import { z } from 'zod';
import type { Outcome } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { Fault } from '../../sim/core/match.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { DEFAULT_GAME, loadGame } from '../../sim/index.ts';
import { loadContestants, recordContest } from '../runs/contestants.ts';
import { MAX_TIMEOUT_MS } from '../runs/outside/patience.ts';
import { knobValuesSchema } from '../runs/plan-parts.ts';
import { planTournament } from '../runs/plan.ts';
import { runPlan } from '../runs/run.ts';
import type { RunOptions, RunSummary, TournamentRequest } from '../runs/types.ts';

interface Defaulted {
  /** Default: `fizz`. */
  readonly game?: string;
  /** The same seed gives the same result. Default: `1`. */
  readonly seed?: string | number;
}

export interface MatchOptions extends Defaulted {
  /** By seat, as `--bots` takes them: a built-in name, the path of a module or a policy, or `exec:COMMAND`. */
  readonly bots: readonly string[];
  /** A shipped map's id, or what `Game.parseMap` returned. Default: the first shipped map. */
  readonly map?: unknown;
  /** Best of this many. Default: 3. */
  readonly rounds?: number;
  readonly knobs?: KnobValues;
  /** How long an outside bot may take over one step. */
  readonly botTimeoutMs?: number;
}

export interface PlayedMatch extends Outcome {
  /** Of the final state. */
  readonly hash: string;
  readonly steps: number;
  /** Each bot's first failure. */
  readonly faults: readonly Fault[];
  readonly replay: Replay;
}

export interface TournamentOptions extends Defaulted, Omit<TournamentRequest, keyof Defaulted> {}

// Callers may be plain JavaScript, where a misspelt key would otherwise pass in silence.
const defaulted = {
  game: z.string().default(DEFAULT_GAME),
  seed: z.union([z.string(), z.number()], 'expected text or a number').default('1').transform(String),
};
const botTimeoutMs = z.int().min(1).max(MAX_TIMEOUT_MS).optional();

const matchSchema = z.strictObject({
  ...defaulted,
  bots: z.array(z.string()),
  map: z.unknown().optional(),
  rounds: z.int().optional(),
  knobs: knobValuesSchema.optional(),
  botTimeoutMs,
});

const runSchema = z.strictObject({
  folder: z.string().optional(),
  workers: z.int().optional(),
  queue: z.string().optional(),
  botTimeoutMs,
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: z.function().optional(),
  onNotice: z.function().optional(),
});

/** Plays one match on this thread, as `fizzlab match` does. */
export async function playMatch(options: MatchOptions): Promise<PlayedMatch> {
  const { game: id, seed, bots, botTimeoutMs, ...setup } = parseWith(matchSchema, options);
  const game = await loadGame(id);
  const config = game.parseConfig({ ...setup, seats: bots.length });
  const contestants = await loadContestants(game, bots, { botTimeoutMs });
  const { result, replay } = await recordContest({ game, config, seed, contestants });
  const { outcome, ...rest } = result;
  return { ...outcome, ...rest, replay };
}

/** Plays a tournament, a gauntlet or a sequential test on worker threads, as those commands do. */
export async function playTournament(options: TournamentOptions, run: RunOptions = {}): Promise<RunSummary> {
  parseWith(runSchema, run);
  const plan = await planTournament({ ...options, ...parseWith(z.object(defaulted), options) });
  return runPlan(plan, run);
}
