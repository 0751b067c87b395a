import { expect, it } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { judge } from '../targets.ts';
import { makeLadder } from './ladder.ts';
import { planTuning, tune } from './tune.ts';

const REQUEST = {
  game: 'fizz',
  lineUps: [['idle', 'idle']],
  maps: ['diner_crossroads'],
  seed: 's',
  targets: [{ metric: 'roundSeconds', min: 59, max: 61 }],
};

/** Tunes against a known curve in place of matches, so that the right answer is known too. */
async function tuneOn(curve, request, holds = () => true) {
  const plans = [];
  const play = async (plan) => {
    plans.push(plan);
    const points = plan.points.slice(0, plan.askedPoints).map((point, id) => {
      const mean = curve({ ...point.knobs, ...point.factors }, plan.seed, point.lineUp);
      const roundSeconds = { mean, low: mean - 0.1, high: mean + 0.1 };
      const verdict = judge(roundSeconds, plan.targets[0]);
      return {
        ...point,
        id,
        metrics: { roundSeconds },
        targets: [verdict],
        verdict,
        proofs: [{ holds: holds(point.knobs) }],
      };
    });
    return { ...plan, status: 'finished', points };
  };
  return { ...(await tune(await planTuning({ ...REQUEST, ...request }), play)), plans };
}

const FUSE = { axes: [{ knob: 'fuseSteps', from: 10, to: 60 }] };

it.each([11, 23, 37, 48, 59])('finds the one value of a range that meets a target: %i', async (best) => {
  const { answer, atEnds } = await tuneOn(({ fuseSteps }) => 60 + 2 * (fuseSteps - best), FUSE);
  expect([answer.points[0].knobs, answer.verdict, atEnds]).toEqual([{ fuseSteps: best }, 'met', []]);
});

it.each([2, 3, 5])('meets a narrow target with %i knobs, within the matches that it announced', async (count) => {
  const knobs = ['shaker', 'iceCube', 'cube', 'extraCan', 'nothing'].slice(0, count).map((name) => `drop.${name}`);
  const request = { axes: knobs.map((knob) => ({ knob, relative: true, from: 0.5, to: 3 })) };
  const curve = (values) => knobs.reduce((sum, knob, at) => sum + (7 + 2 * at) * (values[knob] - 1.13), 60);
  const { answer, plans } = await tuneOn(curve, request);
  expect(answer.verdict).toBe('met');
  const { mostMatches } = await planTuning({ ...REQUEST, ...request });
  expect(plans.reduce((sum, { matches }) => sum + matches, 0)).toBeLessThanOrEqual(mostMatches);
});

it('says that nothing meets the targets, and which end came nearest', async () => {
  const { answer, atEnds } = await tuneOn(({ fuseSteps }) => fuseSteps / 2, FUSE);
  expect([answer.verdict, atEnds]).toEqual(['missed', [{ knob: 'fuseSteps', end: 'high' }]]);
});

it('is not fooled by the luck of the seeds that it searched on', async () => {
  const { answer, plans } = await tuneOn(({ fuseSteps }, seed) => (seed === 's' && fuseSteps === 35 ? 60 : 70), FUSE);
  expect([answer.points[0].knobs, answer.verdict]).toEqual([{ fuseSteps: 35 }, 'missed']);
  expect(plans.filter(({ seed }) => seed !== 's')).toEqual([plans.at(-1)]);
});

it('prefers a miss to a broken proof', async () => {
  const holds = ({ fuseSteps }) => fuseSteps >= 22;
  const { answer } = await tuneOn(({ fuseSteps }) => 45 + fuseSteps, FUSE, holds);
  expect([answer.points[0].knobs, answer.breaksProof]).toEqual([{ fuseSteps: 22 }, false]);
});

it('chooses among the rows of a table, and serves every line-up', async () => {
  const table = [2, 3, 4].map((speed) => ({ knobs: { speed } }));
  const lineUps = [...REQUEST.lineUps, ['easy', 'easy']];
  const curve = ({ speed, fuseSteps }, _, lineUp) => 60 + (fuseSteps - 41) + lineUp * 30 * Math.abs(speed - 3);
  const { answer } = await tuneOn(curve, { ...FUSE, table, lineUps });
  expect([answer.points[0].name, answer.verdict]).toEqual(['Row 2, fuseSteps 41', 'met']);
  expect(answer.points[0].knobs).toEqual({ speed: 3, fuseSteps: 41 });
});

it('ends with the stage that was stopped', async () => {
  const plan = await planTuning({ ...REQUEST, ...FUSE });
  expect(await tune(plan, async () => ({ status: 'interrupted' }))).toBeUndefined();
});

it.each([
  [{ ...FUSE, targets: [] }, /needs a target/],
  [{}, /needs a knob/],
  [{ axes: [{ knob: 'sped', values: [1] }] }, /Did you mean "speed"/],
  [{ axes: [{ knob: 'speed', from: 1, to: 2, step: 1e-9 }] }, /more values than the limit/],
  [{ ...FUSE, confirmMatches: 9_000_000 }, /too large/],
])('refuses before it starts (%#)', async (request, message) => {
  await expect(planTuning({ ...REQUEST, ...request })).rejects.toThrow(message);
});

it.each([
  [{ knob: 'speed', from: 2.03, to: 4 }, [2.03, 2.05, 2.1]],
  [{ knob: 'drop.iceCube', from: 2, to: 12 }, [2, 3, 4]],
  [{ knob: 'drop.iceCube', relative: true, from: 0.5, to: 4 }, [0.5, 0.6, 0.7]],
  [{ knob: 'roundSteps', from: 900, to: 2700 }, [900, 950, 1000]],
])('tries only values that are easy to type (%#)', (axis, first) => {
  const { rungs } = makeLadder(
    axis,
    fizz.knobs.find(({ name }) => name === axis.knob),
  );
  expect([rungs.slice(0, 3), rungs.at(-1)]).toEqual([first, axis.to]);
});
