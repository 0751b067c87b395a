import { describe, expect, it } from 'vitest';
import { withLongerFuse } from '../../sim/core/replay/replay.testkit.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { Timeline } from '../../sim/core/replay/timeline.ts';
import { diffTrace } from '../../sim/core/replay/trace.ts';
import { GAME_IDS, loadGame } from '../../sim/index.ts';
import { readReplay } from '../files/replay-file.ts';
import { checkFile, checkReplay, describeProblem } from './check.ts';
import { GOLDENS, goldensOf } from './goldens.testkit.ts';
import { readTrace } from './trace-file.ts';

const timelinesOf = (gameId) =>
  Promise.all(
    goldensOf(gameId).map(async ({ file }) => {
      const { game, replay } = await readReplay(file);
      return new Timeline(new Script(game, replay));
    }),
  );

describe.each(GOLDENS)('$name', ({ file }) => {
  it('plays bit for bit', async () => {
    const check = await checkFile(file);
    expect(check.ok, describeProblem(check)).toBe(true);
  });

  it('has a trace beside it that agrees in every step', async () => {
    const { game, replay } = await readReplay(file);
    const trace = readTrace(file);
    expect([trace?.hash, trace?.steps.length]).toEqual([replay.result.hash, replay.result.steps + 1]);
    expect(diffTrace(trace, new Script(game, replay))).toBeUndefined();
  });
});

// A replay holds its own map and knobs, so on its own it would never notice a change to the shipped ones.
it.each(GOLDENS.filter(({ name }) => /^\w+\/stock-/.test(name)))("$name plays with today's defaults", async ({ file }) => {
  const { game, replay } = await readReplay(file);
  const config = { ...replay.config, map: replay.config.map.name, knobs: {} };
  const check = checkReplay(file, { game, replay: { ...replay, config } });
  expect(check.ok, describeProblem(check)).toBe(true);
});

it.each(GAME_IDS)('the goldens of %s hit every event and every way a round ends', async (id) => {
  const [game, timelines] = await Promise.all([loadGame(id), timelinesOf(id)]);
  const types = new Set(timelines.flatMap(({ events }) => events.map(({ type }) => type)));
  const endings = new Set(timelines.flatMap(({ outcome }) => outcome.rounds.map(({ ending }) => ending)));
  expect(types).toEqual(new Set(Object.keys(game.eventTypes)));
  expect(endings).toEqual(new Set(Object.keys(game.endings)));
});

it('the goldens of fizz hit every cause, every effect and every way a match ends', async () => {
  const timelines = await timelinesOf('fizz');
  const events = timelines.flatMap((timeline) => timeline.events);
  const seen = (type, key) => [...new Set(events.filter((one) => one.type === type).map((one) => one[key]))].sort();
  expect(seen('burst', 'cause')).toEqual(['chain', 'foam', 'fuse', 'hazard', 'ring']);
  expect(seen('death', 'cause')).toEqual(['foam', 'hazard', 'ring']);
  expect(seen('pickup', 'effect')).toEqual(['coffee', 'extraCan', 'glue', 'iceCube', 'shaker', 'wax']);
  expect(seen('pickup', 'capped')).toEqual([false, true]);
  expect(new Set(timelines.map(({ outcome }) => outcome.reason))).toEqual(new Set(['majority', 'roundCap', 'stepCap']));
});

it('a golden that fails after a change to the code names the step and the field', async () => {
  const { file } = GOLDENS.find(({ name }) => name === 'fizz/stock-four-tiers.json');
  const { game, replay } = await readReplay(file);
  const { step, can } = new Timeline(new Script(game, replay)).events.find((one) => one.type === 'drop' && one.step >= 200);
  const check = checkReplay(file, { game: withLongerFuse(200), replay });
  expect(check.ok).toBe(false);
  expect(describeProblem(check)).toContain(
    `The first difference is in step ${step} (recorded → now):\n  cans[${can}].burstStep: ${step + 30} → ${step + 31}`,
  );
});
