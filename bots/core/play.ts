import type { Game, GameConfig } from '../../sim/core/game.ts';
import { playMatch, type MatchResult, type MatchWatcher, type Player } from '../../sim/core/match.ts';
import { createRandom } from '../../sim/core/random.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { Recorder } from '../../sim/core/replay/record.ts';
import type { Bot } from './bot.ts';

/** All that decides a match between built-in bots. */
export interface BotMatch {
  readonly game: Game;
  readonly config: GameConfig;
  readonly seed: string;
  /** By seat. */
  readonly bots: readonly Bot[];
}

/** The player that `bot` is in this seat of the match with this seed. */
export function seatBot(bot: Bot, seed: string, seat: number): Player {
  return bot.create(createRandom('bot', seed, seat));
}

export function playBots({ game, config, seed, bots }: BotMatch, watcher?: MatchWatcher): MatchResult {
  const players = bots.map((bot, seat) => seatBot(bot, seed, seat));
  return playMatch(game, config, seed, players, watcher);
}

/** Plays the match that `playBots` would, and keeps its replay. `names` label the seats. */
export function recordBots(
  match: BotMatch,
  names: readonly string[] = match.bots.map(({ name }) => name),
): { result: MatchResult; replay: Replay } {
  const recorder = new Recorder(match.game, match.config, match.seed, names);
  const result = playBots(match, recorder);
  return { result, replay: recorder.toReplay(result) };
}
