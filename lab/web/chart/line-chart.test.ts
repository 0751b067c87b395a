import { expect, it } from 'vitest';
import { layOut, readAt, spreadLabels } from './line-chart.ts';

it('spreads labels that would overlap, in order and above the bottom', () => {
  expect(spreadLabels([52, 10, 50], 15, 200)).toEqual([65, 10, 50]);
  expect(spreadLabels([99, 100], 15, 100)).toEqual([85, 100]);
});

it('reads only the curves that have a sample at the pointer', () => {
  const curve = (label, y, xs) => ({ label, samples: xs.map((x) => ({ x, y })) });
  const plot = { curves: [curve('early', 1, [1, 2]), curve('late', 2, [2, 3])], plannedX: 3, yRange: [0, 2] };
  const layout = layOut(plot, 300, 200);
  const labelsAt = (x) => readAt(plot, layout, layout.x(x)).map(({ curve }) => curve.label);
  expect([0, 2.1, 9].map(labelsAt)).toEqual([['early'], ['late', 'early'], ['late']]);
});
