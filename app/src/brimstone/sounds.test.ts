import { expect, it } from 'vitest';
import { SOUNDS } from './sounds.ts';

it.each(Object.keys(SOUNDS))('the sound %s can be heard, and does not clip', (name) => {
  const loudest = SOUNDS[name]().reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  expect([loudest > 0.1, loudest < 1]).toEqual([true, true]);
});
