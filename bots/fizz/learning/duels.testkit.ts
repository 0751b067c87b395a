import { expect } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { playBots } from '../../core/play.ts';

/** Single rounds on every shipped map, from both seats of each seed. A drawn round counts, though its match plays on. */
export function playDuels(bot, rival, { seeds, prefix }) {
  const score = { wins: 0, draws: 0, losses: 0 };
  for (const map of fizz.maps) {
    const config = fizz.parseConfig({ seats: 2, rounds: 1, map });
    for (let index = 0; index < 2 * seeds; index++) {
      const seat = index % 2;
      const bots = seat === 0 ? [bot, rival] : [rival, bot];
      const { outcome, faults } = playBots({ game: fizz, config, seed: `${prefix}:${map}:${index >> 1}`, bots });
      expect(faults).toEqual([]);
      const { winner } = outcome.rounds[0];
      score[winner === null ? 'draws' : winner === seat ? 'wins' : 'losses']++;
    }
  }
  return score;
}

/** What a trained policy must do against `normal`. */
export function expectTarget({ wins, draws, losses }) {
  expect(wins / (wins + losses)).toBeGreaterThanOrEqual(0.6);
  expect(draws / (wins + draws + losses)).toBeLessThan(0.3);
}
