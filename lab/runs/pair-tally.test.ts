import { expect, test } from 'vitest';
import { createRandom } from '../../sim/core/random.ts';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { judge } from '../stats/sprt.ts';
import { readMatches } from './matches.ts';
import { PlanOrder } from './order.ts';
import { describeDifference, formatPlan, parsePlan } from './plan-format.ts';
import { runPlan } from './run.ts';
import { editFile, quickPlan, storedMatches } from './runs.testkit.ts';
import { readRun } from './store.ts';
import { Tally } from './tally.ts';
import { describeVerdict } from './verdict.ts';

const testPlan = (sprt = {}, changes = {}) =>
  quickPlan({ bots: ['idle', 'random'], rounds: 1, matches: undefined, sprt, ...changes });

/** Folds made-up matches to the end of the test. `winnerOf` gives an entrant, or null for a draw. */
function fold(plan, winnerOf) {
  const [tally, order] = [new Tally(plan, { endings: {}, stepsPerSecond: 1 }), new PlanOrder(plan)];
  for (let index = 0; !tally.isFinished; index++) {
    const pairing = order.pairingAt(index);
    const entrant = winnerOf(index);
    const winner = entrant === null ? null : pairing.entrants.indexOf(entrant);
    const places = [0, 1].map((seat) => (winner === 1 - seat ? 2 : 1));
    tally.add({ ...pairing, index, winner, places, steps: 1, rounds: [], faults: [] }, '');
  }
  return tally.summarise();
}

test('each pair has a seed of its own and both seatings, and the maps take turns', async () => {
  const order = new PlanOrder(await testPlan());
  const text = [0, 1, 2, 3, 4, 5].map((index) => Object.values(order.pairingAt(index)).join('/'));
  expect(text.join(' ')).toBe('0,1/0/test:0 1,0/0/test:0 0,1/1/test:1 1,0/1/test:1 0,1/0/test:2 1,0/0/test:2');
});

test("pairs are counted by the first entrant's points, and a limit leaves the test open", async () => {
  const winners = [1, 1, null, 1, 0, 1, null, null, 1, 0, 0, null, null, 0, 0, 0];
  expect(fold(await testPlan({}, { matches: 16 }), (index) => winners[index])).toMatchObject({
    status: 'finished',
    sprt: { verdict: 'open', pairs: [1, 1, 3, 2, 1] },
  });
});

test.each([
  ['wins', 0, 'H1', 32],
  ['losses', 1, 'H0', 30],
  ['draws', null, 'H0', 254],
])('nothing but %s ends soon, without NaN', async (_, winner, verdict, matches) => {
  const summary = fold(await testPlan(), () => winner);
  expect(summary.sprt.verdict).toBe(verdict);
  expect(summary.matches).toBe(matches);
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
});

test('whole runs err as often as alpha and beta say', async () => {
  const plan = await testPlan({ elo1: 70, alpha: 0.1, beta: 0.2 });
  const random = createRandom('runs');
  const share = (winRate, verdict) => {
    const runs = Array.from({ length: 300 }, () => fold(plan, () => (random() < winRate ? 0 : 1)));
    return runs.filter(({ sprt }) => sprt.verdict === verdict).length / runs.length;
  };
  expect(share(0.5, 'H1')).toBeCloseTo(0.1, 1);
  expect(share(0.6, 'H0')).toBeCloseTo(0.19, 1);
});

test('it stops at the first pair that decides, on any number of workers and after an interruption', async () => {
  const plan = await testPlan({ elo1: 60 }, { bots: ['easy', 'easy'], seed: 'twins' });
  const folder = scratchFolder();
  const alone = await runPlan(plan, { workers: 1 });
  expect(await runPlan(plan, { workers: 3, folder })).toEqual(alone);
  expect(storedMatches(folder)).toHaveLength(alone.matches);
  const { verdict, pairs, history, llr } = alone.sprt;
  expect([verdict, judge(pairs.with(2, pairs[2] - 1), plan.sprt).verdict]).toEqual(['H0', 'open']);
  expect([history.length, history.at(-1)]).toEqual([alone.matches / 2, { matches: alone.matches, llr }]);

  editFile(folder, 'results.jsonl', (text) => `${text.split('\n').slice(0, 7).join('\n')}\n`);
  expect(await readRun(folder)).toMatchObject({ status: 'interrupted', matches: 7, sprt: { pairs: [0, 0, 3, 0, 0] } });
  expect(await runPlan(plan, { workers: 2, folder })).toEqual(alone);
  expect(await runPlan(plan, { folder })).toEqual(alone);
  expect((await readMatches(folder, { map: 1, limit: 3 })).matches.map(({ index }) => index)).toEqual([2, 3, 6]);
});

test.each([
  [{ elo0: 10 }, {}, 'sprt.elo1: it must be greater than elo0, which is 10, and it is 10.'],
  [{ alpha: 5 }, {}, 'sprt.alpha: it must be a fraction'],
  [{ elo: 5 }, {}, 'unknown key "elo"'],
  [{}, { bots: ['idle', 'idle', 'idle'] }, 'a test takes two'],
  [{}, { matches: 7 }, 'must be even'],
  [{}, { gauntlet: true }, 'not both'],
])('%j with %j is refused', async (sprt, changes, message) => {
  await expect(testPlan(sprt, changes)).rejects.toThrow(message);
});

test('a stored plan states all its hypotheses, and others are another run', async () => {
  const plan = await testPlan();
  expect(parsePlan(JSON.parse(formatPlan(plan)))).toEqual(plan);
  expect(() => parsePlan({ ...plan, sprt: { elo0: 0 } })).toThrow('sprt.elo1: this is missing');
  expect(describeDifference(plan, await testPlan({ beta: 0.1 }))).toBe('beta: 0.05 there, 0.1 here');
  expect(describeDifference(plan, await quickPlan())).toBe('kind: "sprt" there, "tournament" here');
});

test.each([
  ['H1', 0, 5, 'a is stronger than b.'],
  ['H1', 2, 5, 'a is stronger than b by more than 2 Elo.'],
  ['H1', -5, 0, 'a trails b by less than 5 Elo, if at all.'],
  ['H0', 0, 5, 'a leads b by less than 5 Elo, if at all.'],
  ['H0', -5, 0, 'a is weaker than b.'],
  ['H0', -5, -2, 'a is weaker than b by more than 2 Elo.'],
])('%s between %d and %d claims no more than it shows', (verdict, elo0, elo1, words) => {
  expect(describeVerdict({ verdict, elo0, elo1 }, ['a', 'b'])).toBe(words);
});
