import { expect, it } from 'vitest';
import { layOut, readAt } from '../chart/line-chart.ts';
import { plotRatings } from './convergence.ts';

const point = (matches, elo, margin) => ({
  matches,
  bots: [elo, -elo].map((rating) => ({ elo: rating, eloLow: rating - margin, eloHigh: rating + margin })),
});
const plotOf = (history, plannedMatches) =>
  plotRatings({ history, plannedMatches, matches: history.at(-1).matches, bots: [{ label: 'a' }, { label: 'b' }] });

it('fits the axis to settled intervals, and keeps a long plan from squeezing the lines', () => {
  const plot = plotOf([point(1, 0, 5000), point(250, 90, 60), point(500, 100, 30)], 1e6);
  const layout = layOut(plot, 600, 300);
  expect(Math.max(...layout.yTicks)).toBeLessThan(200);
  expect(layout.shapes[0].endX).toBe((layout.left + layout.right) / 2);
  expect(layout.shapes[0].endY).toBeLessThan(layout.shapes[1].endY);
  expect(readAt(plot, layout, 600).map(({ sample }) => [sample.x, sample.y])).toEqual([
    [500, 100],
    [500, -100],
  ]);
});

it('draws a run of one drawn match', () => {
  const layout = layOut(plotOf([point(1, 0, 0)], 1), 600, 300);
  expect(JSON.stringify(layout)).not.toMatch(/NaN|null/);
  expect(layout.xTicks).toEqual([0, 1]);
});
