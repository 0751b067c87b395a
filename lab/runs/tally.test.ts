import { expect, test } from 'vitest';
import { PlanOrder } from './order.ts';
import { quickPlan } from './runs.testkit.ts';
import { Tally } from './tally.ts';

const game = { endings: { kill: 'A kill', time: 'Out of time', never: 'Never' }, stepsPerSecond: 10 };

test('wins, draws, places, endings and faults are counted by entrant and not by seat', async () => {
  const tally = new Tally(await quickPlan({ seats: 3 }), game);
  const round = (ending, steps) => ({ ending, steps });
  const fault = { seat: 0, step: 4, message: 'oops' };
  [
    { entrants: [0, 1, 2], winner: 1, places: [2, 1, 2], rounds: [round('kill', 10), round('kill', 20)], faults: [] },
    { entrants: [1, 2, 0], winner: 0, places: [1, 2, 3], rounds: [round('kill', 30)], faults: [] },
    { entrants: [2, 0, 1], winner: null, places: [1, 1, 1], rounds: [round('time', 40)], faults: [fault] },
  ].forEach((match, index) => tally.add({ ...match, index, steps: 50 }, ''));

  expect(tally.summarise()).toMatchObject({
    status: 'interrupted',
    digest: null,
    matches: 3,
    steps: 150,
    bots: [
      { matches: 3, wins: 0, draws: 1, losses: 2, faults: 0 },
      { matches: 3, wins: 2, draws: 1, losses: 0, faults: 0, winRate: 2 / 3 },
      { matches: 3, wins: 0, draws: 1, losses: 2, faults: 1 },
    ],
    headToHead: [
      [{}, { wins: 0, draws: 1, losses: 2 }, { wins: 0, draws: 2, losses: 1 }],
      [{}, {}, {}],
      [{}, {}, {}],
    ],
    drawnMatches: 1,
    winsBySeat: [1, 1, 0],
    endings: [{ label: 'A kill', rounds: 3, share: 0.75 }, { rounds: 1 }, { rounds: 0 }],
    meanRoundSeconds: 2.5,
    faults: [{ match: 2, entrant: 2, step: 4, message: 'oops' }],
  });
});

test('a summary of no matches survives JSON, so it has no NaN', async () => {
  const summary = new Tally(await quickPlan(), game).summarise();
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  expect(summary.history).toEqual([]);
});

test('the history and the list of faults stay short, and the history spans the run', async () => {
  const plan = await quickPlan({ matches: 20_001 });
  const [tally, order] = [new Tally(plan, game), new PlanOrder(plan)];
  const faults = [{ seat: 0, step: 1, message: 'oops' }];
  for (let index = 0; index < plan.matches; index++) {
    tally.add({ ...order.pairingAt(index), index, winner: 0, places: [1, 2], steps: 1, rounds: [], faults }, '');
  }
  const summary = tally.summarise();
  const marks = summary.history.map(({ matches }) => matches);
  expect(summary.faults).toHaveLength(10);
  expect(marks).toEqual([...Array.from({ length: 78 }, (_, at) => 256 * (at + 1)), 20_001]);
  expect(summary.bots).toMatchObject(summary.history.at(-1).bots);
});
