import { expect, it } from 'vitest';
import { fizz } from '../../sim/fizz/game.ts';
import { playField, share } from './tiers.testkit.ts';

/** The first round of each match, since a match plays a drawn one again. */
function playRounds(names, size) {
  return playField(names, { ...size, prefix: 'long', rounds: 1 }).map(({ seat, outcome, faults }) => {
    expect(faults).toEqual([]);
    return { seat, winner: outcome.rounds[0].winner };
  });
}

const wins = ({ seat, winner }) => winner === seat;

it.each([
  ['search', 'frenzy', 0.7, 3],
  ['search', 'mcts', 0.9, 2],
  // A baseline that had stopped working would flatter search.
  ['mcts', 'easy', 0.6, 4],
])('%s beats %s in at least %d of decided duels, with under 0.3 drawn', (stronger, weaker, target, seeds) => {
  const rounds = playRounds([stronger, weaker], { seeds });
  const decided = rounds.filter(({ winner }) => winner !== null);
  expect(share(decided, wins)).toBeGreaterThanOrEqual(target);
  expect(decided.length / rounds.length).toBeGreaterThan(0.7);
});

it('search wins at least half of its rounds against three frenzy bots', () => {
  // These rounds cost five duels each, so every other map has to do.
  const maps = fizz.maps.filter((_, index) => index % 2 === 0);
  const rounds = playRounds(['search', 'frenzy', 'frenzy', 'frenzy'], { seeds: 1, maps });
  expect(share(rounds, wins)).toBeGreaterThanOrEqual(0.5);
});
