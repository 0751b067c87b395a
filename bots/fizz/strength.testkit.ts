import { describe, expect, it } from 'vitest';
import { CALM_MAPS, playField, share } from './tiers.testkit.ts';

/** The targets that the tiers must meet. The quick suite runs them on a few seeds and the long one on many. */
export function describeStrength(size) {
  describe(`the tiers, on ${size.seeds} seeds a map`, () => {
    const wins = ({ seat, outcome }) => outcome.winner === seat;

    it.each([
      ['easy', 'random', 0.9],
      ['normal', 'easy', 0.7],
      ['hard', 'normal', 0.7],
      ['frenzy', 'hard', 0.7],
    ])('%s beats %s in at least %d of decided duels, with under 0.3 drawn', (stronger, weaker, target) => {
      const played = playField([stronger, weaker], size);
      const decided = played.filter(({ outcome }) => outcome.winner !== null);
      expect(share(decided, wins)).toBeGreaterThanOrEqual(target);
      expect(decided.length / played.length).toBeGreaterThan(0.7);
    });

    it('frenzy wins at least half of its matches against three normals', () => {
      const seeds = Math.ceil(size.seeds / 4);
      expect(
        share(playField(['frenzy', 'normal', 'normal', 'normal'], { ...size, seeds }), wins),
      ).toBeGreaterThanOrEqual(0.5);
    });

    it.each(['hard', 'frenzy'])('%s finishes an idle rival before sudden death, and not itself', (name) => {
      const played = playField([name, 'idle'], { ...size, maps: CALM_MAPS });
      const rounds = played.flatMap(({ seat, map, outcome }) =>
        outcome.rounds.map((round) => ({ seat, map, ...round })),
      );
      expect(share(rounds, ({ seat, winner, ending }) => winner !== seat && ending !== 'ring')).toBeLessThan(0.01);
      // Map by map, so that a rival who is safe on one of them cannot hide in the mean.
      for (const map of CALM_MAPS) {
        const here = rounds.filter((round) => round.map === map);
        expect(
          share(here, ({ seat, winner, steps }) => winner === seat && steps <= 1350),
          map,
        ).toBeGreaterThan(0.8);
      }
    });
  });
}
