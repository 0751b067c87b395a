import { Z95 } from './student.ts';

export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A rate with its 95% Wilson score interval. The counts need not be whole. With no trials it is 0, from 0 to 1. */
export function wilson({ wins, of }: { readonly wins: number; readonly of: number }): Interval {
  if (of === 0) return { value: 0, low: 0, high: 1 };
  const value = wins / of;
  const pull = Z95 ** 2 / of;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (Z95 * Math.sqrt((value * (1 - value)) / of + pull / (4 * of))) / (1 + pull);
  // At the two ends, rounding would leave the bound a hair off the rate.
  return { value, low: wins === 0 ? 0 : centre - reach, high: wins === of ? 1 : centre + reach };
}
