import { expect, onTestFinished, test, vi } from 'vitest';
import { idle } from '../../bots/core/bot.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { duelStepMs } from './searching.ts';

test('the figure is processor time over the steps played', () => {
  let microseconds = 0;
  const slow = { ...idle, create: () => ({ act: () => ((microseconds += 2000), null) }) };
  const clock = vi.spyOn(process, 'cpuUsage');
  onTestFinished(() => clock.mockRestore());
  clock.mockImplementation((since) => ({ user: microseconds - (since?.user ?? 0), system: 0 }));
  expect(duelStepMs(fizz, slow, idle, 1)).toBeCloseTo(2, 1);
});

test('a bot that fails gives no figure', () => {
  const broken = { ...idle, create: () => ({}) };
  expect(() => duelStepMs(fizz, broken, idle, 0)).toThrow(/seat 0 failed/);
});
