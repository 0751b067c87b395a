import { expect, it } from 'vitest';
import { layOutChart, MARGIN, spreadLabels } from './convergence.ts';

const point = (matches, elo, margin) => ({
  matches,
  bots: [elo, -elo].map((rating) => ({ elo: rating, eloLow: rating - margin, eloHigh: rating + margin })),
});

it('fits the axis to settled intervals, and keeps a long plan from squeezing the lines', () => {
  const chart = layOutChart([point(1, 0, 5000), point(250, 90, 60), point(500, 100, 30)], 1e6, 600, 300);
  expect(Math.max(...chart.yTicks.map(({ value }) => value))).toBeLessThan(200);
  expect(chart.endX).toBe((MARGIN.left + 600 - MARGIN.right) / 2);
  expect(chart.series[0].endY).toBeLessThan(chart.series[1].endY);
  expect(chart.pointNear(600).point.matches).toBe(500);
});

it('draws a run of one drawn match', () => {
  const chart = layOutChart([point(1, 0, 0)], 1, 600, 300);
  expect(JSON.stringify(chart)).not.toMatch(/NaN|null/);
  expect(chart.xTicks.map(({ value }) => value)).toEqual([0, 1]);
});

it('spreads labels that would overlap, in order and above the bottom', () => {
  expect(spreadLabels([52, 10, 50], 15, 200)).toEqual([65, 10, 50]);
  expect(spreadLabels([99, 100], 15, 100)).toEqual([85, 100]);
});
