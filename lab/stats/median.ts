import { sum } from './matrix.ts';
import type { Ratio } from './ratio.ts';
import { Z95 } from './student.ts';
import type { Interval } from './wilson.ts';

/** How often each value was seen. */
export type Histogram = ReadonlyMap<number, number>;

/** Rising, with how often each was seen. */
export interface Distribution {
  readonly values: readonly number[];
  readonly counts: readonly number[];
}

export function poolHistograms(histograms: readonly Histogram[]): Distribution {
  const pooled = new Map<number, number>();
  for (const histogram of histograms) {
    for (const [value, count] of histogram) pooled.set(value, (pooled.get(value) ?? 0) + count);
  }
  const values = [...Float64Array.from(pooled.keys()).sort()];
  return { values, counts: values.map((value) => pooled.get(value) ?? 0) };
}

/**
 * The median, between the two ranks that hold it 95% of the time (Woodruff). `mean` is of the same values, and tells
 * how much less they are worth for having come in samples.
 */
export function medianOf(distribution: Distribution, mean: Ratio): Interval {
  const { count } = mean;
  const at = (rank: number): number => valueAt(distribution, rank);
  const middle = (count + 1) / 2;
  const value = (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2;
  const reach = (Z95 * Math.sqrt(count * designEffect(distribution, mean))) / 2;
  const lowRank = Math.round(middle - reach - 0.25);
  if (lowRank >= 1) return { value, low: at(lowRank), high: at(count + 1 - lowRank) };

  // So few values may all lie on one side of the median.
  const { low, high } = mean.asMean();
  return { value, low: Math.min(low, at(1)), high: Math.max(high, at(count)) };
}

/** The difference of two estimates from their own intervals and the correlation of their errors (Zou and Donner). */
export function subtractIntervals(own: Interval, other: Interval, correlation: number): Interval {
  const combine = (a: number, b: number): number => Math.sqrt(Math.max(0, a * a + b * b - 2 * correlation * a * b));
  const value = own.value - other.value;
  return {
    value,
    low: value - combine(own.value - own.low, other.high - other.value),
    high: value + combine(own.high - own.value, other.value - other.low),
  };
}

/** The correlation of two medians, from that of the two means (Sheppard). */
export function correlateMedians(ofMeans: number): number {
  return (2 / Math.PI) * Math.asin(ofMeans);
}

function designEffect({ values, counts }: Distribution, mean: Ratio): number {
  if (mean.isSimple) return 1;
  const scatter = sum(values.map((value, at) => counts[at] * (value - mean.value) ** 2));
  const effect = scatter > 0 ? (mean.count * (mean.margin / Z95)) ** 2 / scatter : 1;
  return Math.max(1, mean.observed < 2 ? mean.count : effect);
}

/** Ranks start at 1. */
function valueAt({ values, counts }: Distribution, rank: number): number {
  let at = 0;
  for (let seen = counts[0]; seen < rank; seen += counts[at]) at++;
  return values[at];
}
