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

/**
 * The normal quantile at which so many two-sided intervals hold together 95% of the time (Bonferroni), to within 0.0005
 * (Abramowitz and Stegun 26.2.23).
 */
export function jointZ95(intervals: number): number {
  const t = Math.sqrt(-2 * Math.log(0.025 / intervals));
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}
