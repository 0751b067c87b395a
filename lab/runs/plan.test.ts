import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { loadGame } from '../../sim/index.ts';
import { PlanOrder } from './order.ts';
import { describeDifference, formatPlan, hashPlan, parsePlan } from './plan-format.ts';
import { planTournament } from './plan.ts';
import { quickPlan } from './runs.testkit.ts';

test('the defaults are every map, a seat for each bot, and whole blocks of about 1,000 matches', async () => {
  const plan = await planTournament({ game: 'fizz', bots: ['idle', 'Random', 'random'], seed: '' });
  const { blockMatches } = new PlanOrder(plan);
  expect(plan.configs.map(({ map }) => map.name)).toEqual((await loadGame('fizz')).maps);
  expect(plan.seats).toBe(3);
  expect(plan.matches % blockMatches).toBe(0);
  expect(Math.abs(plan.matches - 1000)).toBeLessThanOrEqual(blockMatches / 2);
  expect(plan.entrants).toMatchObject([
    { name: 'idle', label: 'idle' },
    { name: 'random', label: 'random #1' },
    { name: 'random', label: 'random #2' },
  ]);
});

test("a large field gets the game's most seats and one whole block", async () => {
  const plan = await quickPlan({ bots: Array(12).fill('idle'), seats: undefined, matches: undefined });
  expect(plan).toMatchObject({ seats: 4, matches: 495 * 4 * 2 });
});

test.each([
  [{ bots: ['idle'] }, /at least 2 bots/],
  [{ bots: Array(33).fill('idle') }, /bots: .*at most 32/],
  [{ bots: ['idle', 'randum'] }, /unknown bot "randum"\. Did you mean "random"/],
  [{ seats: 4 }, /4 seats need at least 4 bots, and there are 3\. Use fewer seats, or name a bot more than once/],
  [{ seats: 5 }, /2 to 4 seats, not 5/],
  [{ seats: 1 }, /2 to 4 seats, not 1/],
  [{ matches: 0 }, /matches: .*from 1 to/],
  [{ matches: 1.5 }, /matches: .*whole/],
  [{ rounds: 2 }, /rounds/],
  [{ maps: ['nowhere'] }, /unknown map "nowhere"/],
  [{ maps: [], knobs: { fuseStep: 3 } }, /unknown knob "fuseStep"\. Did you mean "fuseSteps"/],
  [{ game: 'chess' }, /unknown game/],
  [{ seed: 'x'.repeat(201) }, /seed: .*200 characters/],
  [{ sets: 2 }, /unknown key "sets"/],
])('%j is refused', async (changes, message) => {
  const error = await quickPlan(changes).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('a plan comes back from its file with its hash', async () => {
  const plan = await quickPlan({ knobs: { fuseSteps: 20 } });
  const stored = parsePlan(JSON.parse(formatPlan(plan)));
  expect(stored).toEqual(plan);
  expect(hashPlan(stored)).toBe(hashPlan(plan));
  expect(describeDifference(stored, plan)).toBeUndefined();
  expect(() => parsePlan({ ...plan, version: 2 })).toThrow(/version 2, and this Fizzlab reads version 1/);
});

test.each([
  [{ matches: 61 }, /^matches: 60 there, 61 here$/],
  [{ seed: 'b' }, /^seed: "test" there, "b" here$/],
  [{ seats: 3 }, /^seats: 2 there, 3 here$/],
  [{ bots: ['idle', 'random'] }, /^bots: "random,idle,random" there, "idle,random" here$/],
  [{ maps: [] }, /^maps: /],
  [{ rounds: 1 }, /^on map 1 \(\w+\), rounds: 3 there, 1 here$/],
  [{ knobs: { fuseSteps: 20 } }, /knobs\.fuseSteps: 30 there, 20 here$/],
])('%j is named as the difference, and changes the hash', async (changes, message) => {
  const [stored, wanted] = [await quickPlan(), await quickPlan(changes)];
  expect(describeDifference(stored, wanted)).toMatch(message);
  expect(hashPlan(wanted)).not.toBe(hashPlan(stored));
});

test('a plan with any value under any key is refused, or can be put in order', async () => {
  const plan = await quickPlan();
  const values = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 6 }), fc.constant([]));
  const property = fc.property(fc.constantFrom(...Object.keys(plan)), values, (key, value) => {
    let parsed;
    try {
      parsed = parsePlan({ ...plan, [key]: value });
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    expect(new PlanOrder(parsed).pairingAt(parsed.matches - 1).entrants).toHaveLength(parsed.seats);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
