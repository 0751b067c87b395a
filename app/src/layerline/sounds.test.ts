import { expect, it } from 'vitest';
import { SOUNDS } from './sounds.ts';

it.each(Object.keys(SOUNDS))('%s can be heard, is restrained, and has no click where it ends or loops', (name) => {
  const samples = SOUNDS[name]();
  const peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(0.04);
  expect(peak).toBeLessThan(0.6);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.01);
});
