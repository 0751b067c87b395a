import { expect, it } from 'vitest';
import { orderRuns } from './order.ts';

it('puts live runs first, in a steady order', () => {
  const states = { z: 'finished', q: 'queued', b: 'running', a: 'running', y: 'failed' };
  const runs = Object.entries(states).map(([id, state]) => ({ id, state }));
  expect(orderRuns(runs).map(({ id }) => id)).toEqual([...'abqzy']);
});
