import { expect, it } from 'vitest';
import { playField, share } from './tiers.testkit.ts';

/** The first round of each match, since a match plays a drawn one again. */
function playRounds(names, seeds) {
  return playField(names, { seeds, prefix: 'long', rounds: 1 }).map(({ seat, outcome, faults }) => {
    expect(faults).toEqual([]);
    return { seat, winner: outcome.rounds[0].winner };
  });
}

const wins = ({ seat, winner }) => winner === seat;

it.each([
  ['search', 'frenzy', 0.7, 4],
  ['search', 'mcts', 0.9, 3],
  // A baseline that had stopped working would flatter search.
  ['mcts', 'easy', 0.6, 4],
])('%s beats %s in at least %d of decided duels, with under 0.3 drawn', (stronger, weaker, target, seeds) => {
  const rounds = playRounds([stronger, weaker], seeds);
  const decided = rounds.filter(({ winner }) => winner !== null);
  expect(share(decided, wins)).toBeGreaterThanOrEqual(target);
  expect(decided.length / rounds.length).toBeGreaterThan(0.7);
});

it('search wins at least half of its rounds against three frenzy bots', () => {
  expect(share(playRounds(['search', 'frenzy', 'frenzy', 'frenzy'], 1), wins)).toBeGreaterThanOrEqual(0.5);
});
