import type { Bot } from '../../bots/core/bot.ts';
import { playBots, recordBots } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import type { Game, GameConfig } from '../../sim/core/game.ts';
import type { MatchResult, MatchWatcher } from '../../sim/core/match.ts';
import type { Replay } from '../../sim/core/replay/format.ts';

/** Whatever `--bots` can name, ready to play. */
export interface Contestant {
  /** Names it again from any folder: a plan stores this. */
  readonly name: string;
  /** Short, for people. */
  readonly title: string;
  /** A built-in bot's number, or a hash of an outside bot's files. */
  readonly version: number | string;
  readonly bot: Bot;
}

export interface HostOptions {
  /** How long an outside bot may take over one step. */
  readonly botTimeoutMs?: number;
}

/** All that decides a match. */
export interface Contest {
  readonly game: Game;
  readonly config: GameConfig;
  readonly seed: string;
  /** By seat. */
  readonly contestants: readonly Contestant[];
}

/** Finds the bots and their versions. It runs none of an outside bot's code. */
export async function loadContestants(
  game: Game,
  names: readonly string[],
  options: HostOptions = {},
): Promise<Contestant[]> {
  void options;
  return (await loadBots(game.id, names)).map((bot) => ({
    name: bot.name,
    title: bot.name,
    version: bot.version,
    bot,
  }));
}

export function playContest(contest: Contest, watcher?: MatchWatcher): Promise<MatchResult> {
  return Promise.resolve(playBots({ ...contest, bots: contest.contestants.map(({ bot }) => bot) }, watcher));
}

/** Plays the match that `playContest` would, and keeps its replay. `labels` name the seats. */
export function recordContest(
  contest: Contest,
  labels: readonly string[] = contest.contestants.map(({ title }) => title),
): Promise<{ result: MatchResult; replay: Replay }> {
  return Promise.resolve(recordBots({ ...contest, bots: contest.contestants.map(({ bot }) => bot) }, labels));
}
