/** The normal quantile of a two-sided 95% interval. */
export const Z95 = 1.959963984540054;

/**
 * Student's t for a two-sided 95% interval, by the Cornish-Fisher expansion: within 0.001 from 5 degrees of freedom up.
 * They need not be whole, and may be infinite.
 */
export function student95(degreesOfFreedom: number): number {
  const z = Z95;
  const terms = [
    z,
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return terms.reduceRight((rest, term) => term + rest / degreesOfFreedom, 0);
}
