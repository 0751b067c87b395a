import { expect, it } from 'vitest';
import { pointAt } from '../../serve/training.testkit.ts';
import { layOut } from '../chart/line-chart.ts';
import { plotMeasures, plotWinRates } from './curves.ts';
import { samplesPerSecond, trialCommand } from './wording.ts';

const progressOf = (...points) => ({ plan: { opponents: ['hard', 'easy'] }, points });

it('draws each opponent from when it is first met, in a colour that stays', () => {
  const { curves, prelude } = plotWinRates(progressOf(pointAt(1), pointAt(2), pointAt(3)));
  expect(curves).toMatchObject([
    { label: 'easy', colour: 'var(--entrant-1)', samples: [{ y: 0.25 }, { y: 0.4 }, { y: 0.5 }] },
    { label: 'past selves', samples: [{ x: 3000, y: 0.5 }] },
  ]);
  expect(prelude.x).toBe(2000);
});

it('draws one flat point of PPO alone, and leaves out what it does not have', () => {
  const progress = progressOf(pointAt(3, { scores: {} }));
  const measures = plotMeasures(progress);
  expect([plotWinRates(progress), measures.length]).toEqual([undefined, 5]);
  expect(JSON.stringify(measures.map(({ plot }) => layOut(plot, 300, 180)))).not.toMatch(/NaN|null/);
});

it('gives the latest speed', () => {
  expect(samplesPerSecond(progressOf(pointAt(1), pointAt(2, { seconds: 12 })))).toBe(100);
  expect(samplesPerSecond(progressOf(pointAt(1)))).toBe(500);
});

it("keeps a folder's name one word of the command", () => {
  expect(trialCommand('runs/a/latest.policy', ['easy'])).toMatch(/ --bots runs\/a\/latest.policy,easy$/);
  expect(trialCommand("it's $x,y/p", ['easy']).split('--bots ')[1]).toBe(String.raw`'it'\''s $x\,y/p,easy'`);
});
