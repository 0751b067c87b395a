/**
 * Repeats `work`, which gives how many things it did, for about `seconds` after one run to warm up. The median of the
 * runs' rates is steadier than their mean when something else takes the core for a moment.
 */
export function ratePerSecond(seconds: number, work: () => number): number {
  work();
  const rates: number[] = [];
  const end = performance.now() + 1000 * seconds;
  do {
    const start = performance.now();
    rates.push((1000 * work()) / (performance.now() - start));
  } while (performance.now() < end);
  return median(rates);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
