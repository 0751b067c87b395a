import { expect, test } from 'vitest';
import { benchmark } from '../games/fizz/benchmark.ts';
import { findChromium } from '../programs.testkit.ts';
import { measurePhone } from './phone.ts';

test.skipIf(!findChromium())('the phone game is played and measured, and is small and tidy', async () => {
  const figures = await measurePhone('fizz', benchmark.phone, 3, 2);
  expect(figures.medianFrameScriptMilliseconds).toBeGreaterThan(0);
  expect(figures.firstLoadKilobytes).toBeGreaterThan(100);
  expect(figures.firstLoadKilobytes).toBeLessThan(1500);
  expect(figures.rematchGrowthNodes).toBeLessThanOrEqual(0);
});
