import { expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { scoreOfElo } from '../stats/pentanomial.ts';
import { PlanOrder } from './order.ts';
import { quickPlan } from './runs.testkit.ts';
import { Tally } from './tally.ts';

const bots = ['idle', 'idle', 'idle', 'idle'];

test.each([
  [undefined, ['0,1', '0,2', '0,3']],
  [3, ['0,1,2', '0,1,3', '0,2,3']],
])('with %s seats, the first bot is in every line-up', async (seats, lineUps) => {
  const plan = await quickPlan({ bots, seats, gauntlet: true });
  const order = new PlanOrder(plan);
  const block = Array.from({ length: order.blockMatches }, (_, index) => order.pairingAt(index).entrants);
  expect([...new Set(block.map((entrants) => entrants.toSorted().join()))]).toEqual(lineUps);
  expect(block).toHaveLength(2 * 3 * plan.seats);
});

test("each rival's interval covers its true lead about 95 times in 100", async () => {
  const leads = [150, 0, -80];
  const plan = await quickPlan({ bots, gauntlet: true, matches: 480 });
  const [order, random] = [new PlanOrder(plan), createRandom('gauntlet')];
  const runs = Array.from({ length: 100 }, () => {
    const tally = new Tally(plan, { endings: {}, stepsPerSecond: 1 });
    for (let index = 0, isWon; index < plan.matches; index++) {
      const { entrants } = order.pairingAt(index);
      // Both seatings come out alike, which an interval that took them for independent would not survive.
      if (index % 2 === 0) isWon = random() < scoreOfElo(leads[Math.max(...entrants) - 1]);
      const winner = isWon ? entrants.indexOf(0) : 1 - entrants.indexOf(0);
      tally.add({ index, entrants, winner, places: [1 + winner, 2 - winner], steps: 1, rounds: [], faults: [] }, '');
    }
    return tally.summarise().gauntlet;
  });
  const covered = runs
    .flat()
    .filter(({ entrant, eloLow, eloHigh }) => eloLow < leads[entrant - 1] && leads[entrant - 1] < eloHigh);
  expect(covered.length).toBeGreaterThan(274);
  expect(covered.length).toBeLessThan(296);
  for (const { wins, losses, elo } of runs[0]) expect(scoreOfElo(elo)).toBeCloseTo(wins / (wins + losses), 5);
});
