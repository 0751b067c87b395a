import { afterEach, expect, test, vi } from 'vitest';
import { findGymnasium } from '../learn/bridge/python.testkit.ts';
import { pythonSteps } from './learning.ts';

afterEach(() => vi.unstubAllEnvs());

test.skipIf(!findGymnasium())('Python reports both of its rates', () => {
  const { best, sustained } = pythonSteps('fizz', 0);
  // With no time to fill there is one pass, which is then the best one too.
  expect(best).toBeGreaterThan(0);
  expect(sustained / best).toBeCloseTo(1);
});

test('without Gymnasium the Python figure is left out, with the way to get it', () => {
  vi.stubEnv('FIZZLAB_PYTHON', '/no/such/python');
  expect(pythonSteps('fizz', 0)).toMatch(/^\/no\/such\/python has no Gymnasium.*FIZZLAB_PYTHON/);
});
