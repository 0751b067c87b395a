import type { Bot } from '../../bots/core/bot.ts';
import { playBots } from '../../bots/core/play.ts';
import type { Game } from '../../sim/core/game.ts';

/** A count and not a time limit, so that every machine plays the same duels. */
const DUELS_A_SECOND = 3;

/**
 * The processor time of a step in single rounds between `bot` and `rival`, map after map, for roughly `seconds`. The
 * rival, the rules and the engine's compiling are all counted against the bot.
 */
export function duelStepMs(game: Game, bot: Bot, rival: Bot, seconds: number): number {
  const before = process.cpuUsage();
  let steps = 0;
  for (let duel = 0; duel < Math.max(1, DUELS_A_SECOND * seconds); duel++) {
    const config = game.parseConfig({ seats: 2, map: game.maps[duel % game.maps.length], rounds: 1 });
    const { faults, steps: played } = playBots({ game, config, seed: `bench${duel}`, bots: [bot, rival] });
    // A bot that has failed idles, which would pass for speed.
    if (faults.length > 0) throw new Error(`seat ${faults[0].seat} failed in the benchmark: ${faults[0].message}`);
    steps += played;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / steps;
}
