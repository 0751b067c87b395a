// Bundled and run on each engine, so it uses nothing but the language.
import { playBots } from '../../bots/core/play.ts';
import { loadRoster } from '../../bots/index.ts';
import { parseReplay } from '../../sim/core/replay/format.ts';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { GAME_IDS, loadGame } from '../../sim/index.ts';

/** Each of their steps simulates hundreds, so a shorter match tries more of their arithmetic than a tier's does. */
const SEARCHERS = ['search', 'mcts'];

/** The verdict on each replay, and the hash of a fresh match for every bot, since phones run those too. */
export async function playEverything(texts) {
  const verdicts = [];
  for (const text of texts) {
    const replay = parseReplay(JSON.parse(text));
    const { ok, hash } = verifyReplay(await loadGame(replay.game, replay.rulesVersion), replay);
    verdicts.push({ ok, hash });
  }
  const botHashes = [];
  for (const id of GAME_IDS) {
    const [game, { bots }] = [await loadGame(id), await loadRoster(id)];
    bots.forEach((bot, index) => {
      const maxSteps = SEARCHERS.includes(bot.name) ? 250 : 2000;
      const config = game.parseConfig({ seats: game.seats.max, map: game.maps[index % game.maps.length], maxSteps });
      const { hash, faults } = playBots({ game, config, seed: 'Grüße 🥤', bots: Array(config.seats).fill(bot) });
      // A method that an engine lacks shows as a fault.
      botHashes.push([hash, ...faults.map(({ message }) => message)].join());
    });
  }
  return { verdicts, botHashes };
}
