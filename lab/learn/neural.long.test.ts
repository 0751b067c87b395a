// Prints the figures of docs/learning.md.
import { expect, it } from 'vitest';
import { expectTarget, playDuels } from '../../bots/fizz/learning/duels.testkit.ts';
import { loadBots } from '../../bots/index.ts';
import { wilson } from '../stats/wilson.ts';

async function measure(name) {
  const [neural, rival] = await loadBots('fizz', ['neural', name]);
  const score = playDuels(neural, rival, { seeds: 100, prefix: 'held-out' });
  const interval = wilson({ wins: score.wins, of: score.wins + score.losses });
  console.log(`neural against ${name}: ${JSON.stringify({ ...score, ...interval })}`);
  return { score, interval };
}

it('neural wins at least 0.6 of decided duels against normal, with under 0.3 drawn', async () => {
  const { score, interval } = await measure('normal');
  expectTarget(score);
  expect(interval.low).toBeGreaterThan(0.6);
});

it.each([
  ['easy', 0.9],
  ['hard', 0.9],
  ['frenzy', 0.5],
])('neural wins against %s at least %d of decided duels', async (name, floor) => {
  expect((await measure(name)).interval.low).toBeGreaterThan(floor);
});
