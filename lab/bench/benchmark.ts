import { loadBots } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import * as core from './core.ts';
import { environmentSteps, pythonSteps } from './learning.ts';
import { measurePhone, type PhonePlay } from './phone.ts';
import * as replays from './replays.ts';
import { firstResultMs, measureRuns, measureSweep, timeCommand } from './runs.ts';
import { duelStepMs } from './searching.ts';
import type { Rate } from './timing.ts';

const SWEEP_POINT_MATCHES = 400;

/** Each figure's label and unit. */
export const FIGURES = {
  stepsPerSecond: ['Bare steps', 'a second'],
  botStepsPerSecond: ['Steps with a bot in every seat', 'a second'],
  matchesPerSecond: ['Whole matches between those bots', 'a second'],
  copyNanoseconds: ['Copy of a state', 'ns'],
  replayBytes: ['Typical replay', 'bytes'],
  verifiesPerSecond: ['Replays verified', 'a second'],
  seekMilliseconds: ['Slowest seek in a long match', 'ms'],
  searchStepMilliseconds: ['Step of the search bot in a duel', 'ms'],
  observedStepsPerSecond: ['Observed steps of the environment', 'a second'],
  pythonStepsPerSecond: ['The same from Python', 'a second'],
  collapseStepMilliseconds: ['Slowest step in mid-collapse', 'ms'],
  medianCollapseStepMilliseconds: ['The same at the median', 'ms'],
  sessionGrowthKilobytes: ['Memory gained in 50 sessions', 'KB'],
  sweepSeconds: ['Sweep of 25 points of 400 matches', 's'],
  firstResultMilliseconds: ['A match, from the command to its result', 'ms'],
  checkSeconds: ['Check of every shipped board', 's'],
  twoWorkerShare: ['Two workers against two processes', ''],
  peakMegabytes: ['Peak memory of a tournament', 'MB'],
  tenfoldPeakMegabytes: ['The same with ten times the matches', 'MB'],
  rolloverSeconds: ['League rollover of 100,000 players', 's'],
  rolloverBatchMilliseconds: ['Its slowest batch', 'ms'],
  frameScriptMilliseconds: ['Phone: script in a frame, 99th percentile', 'ms'],
  medianFrameScriptMilliseconds: ['The same at the median', 'ms'],
  firstLoadKilobytes: ['Phone: first load, compressed', 'KB'],
  rematchGrowthKilobytes: ['Phone: memory gained in 20 rematches', 'KB'],
  rematchGrowthNodes: ['DOM nodes left behind by them', ''],
} as const;

export type Figure = keyof typeof FIGURES;

/** What a game is measured with, and against. */
export interface Benchmark {
  /** Plays the typical matches. */
  readonly typicalBot: string;
  /** Plays the matches whose inputs the bare steps repeat, so it should use every rule. */
  readonly busiestBot: string;
  /** Looks ahead, and is timed in duels against the busiest. */
  readonly searchBot?: string;
  readonly mostRounds: number;
  /** Whether it has a learning environment. */
  readonly learns: boolean;
  /** Values for `--knob` that make 25 points, the baseline among them. Left out where that would take too long. */
  readonly sweptKnobs?: readonly string[];
  /** The arguments of the command that checks the game's shipped content. */
  readonly check?: readonly string[];
  readonly phone?: PhonePlay;
  /** Figures that only this game has. */
  measureOwn?(game: Game): Promise<BenchResult['figures']>;
  readonly targets: Partial<Record<Figure, { readonly atLeast: number } | { readonly atMost: number }>>;
}

export interface BenchOptions {
  /** For each rate. */
  readonly seconds: number;
  /** The size of the tournaments. Left out: none are run. */
  readonly matches?: number;
  readonly sweep: boolean;
  /** Also measures the app, in a browser. */
  readonly phone?: boolean;
}

export interface BenchResult {
  readonly figures: Partial<Record<Figure, number>>;
  /** The timed figures again, as means over the whole time and not at their best. */
  readonly sustained: Partial<Record<Figure, number>>;
  /** In the bare steps. */
  readonly eventsPerThousandSteps: Record<string, number>;
  /** Why a figure is left out. */
  readonly notes: readonly string[];
}

export async function runBenchmark(game: Game, benchmark: Benchmark, options: BenchOptions): Promise<BenchResult> {
  const { seconds, matches } = options;
  // First, so that a missing browser is reported at once.
  if (options.phone && !benchmark.phone) throw new InputError(`--phone: ${game.title} has no phone game to measure.`);
  const phone = options.phone && benchmark.phone ? await measurePhone(game.id, benchmark.phone) : {};
  const [typicalBot, busiestBot] = await loadBots(game.id, [benchmark.typicalBot, benchmark.busiestBot]);
  const searchBot = (await loadBots(game.id, benchmark.searchBot === undefined ? [] : [benchmark.searchBot])).at(0);
  const typical = core.fullTables(game, typicalBot);
  const withBots = core.botSteps(typical, seconds);
  const texts = replays.recordTexts(typical);
  const busy = core.recordScripts(core.fullTables(game, busiestBot, 1));
  const [long] = core.recordScripts(core.fullTables(game, busiestBot, benchmark.mostRounds).slice(0, 1));
  const field = ['--game', game.id, '--bots', typical[0].bots.map(({ name }) => name).join()];
  const fewest = Array.from({ length: game.seats.min }, () => typicalBot.name);
  const bare = core.bareSteps(busy, seconds);
  const copies = core.copies(busy[0], seconds);
  const verifies = replays.verifies(typical[0], texts, seconds);
  const observed = benchmark.learns ? await environmentSteps(game.id, seconds) : undefined;
  const python = benchmark.learns ? pythonSteps(game.id, seconds) : undefined;
  const stepsPerMatch = core.meanSteps(typical);
  const timed = (kind: keyof Rate): BenchResult['figures'] => ({
    stepsPerSecond: bare[kind],
    botStepsPerSecond: withBots[kind],
    matchesPerSecond: withBots[kind] / stepsPerMatch,
    copyNanoseconds: 1e9 / copies[kind],
    verifiesPerSecond: verifies[kind],
    ...(observed && { observedStepsPerSecond: observed[kind] }),
    ...(typeof python === 'object' && { pythonStepsPerSecond: python[kind] }),
  });
  const figures = {
    ...timed('best'),
    replayBytes: replays.medianBytes(texts),
    seekMilliseconds: replays.slowestSeekMs(long),
    ...(searchBot && { searchStepMilliseconds: duelStepMs(game, searchBot, busiestBot, seconds) }),
    ...(await benchmark.measureOwn?.(game)),
    ...(options.sweep &&
      benchmark.sweptKnobs && { sweepSeconds: await measureSweep(field, benchmark.sweptKnobs, SWEEP_POINT_MATCHES) }),
    firstResultMilliseconds: await firstResultMs(['--game', game.id, '--bots', fewest.join()]),
    ...(benchmark.check && { checkSeconds: (await timeCommand(benchmark.check)).seconds }),
    ...(matches !== undefined && (await measureRuns(field, matches))),
    ...phone,
  };
  const notes = typeof python === 'string' ? [`Python was not measured: ${python}`] : [];
  return { figures, sustained: timed('sustained'), eventsPerThousandSteps: core.eventsPerThousandSteps(busy), notes };
}
