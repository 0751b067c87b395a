/** Enough for every bit of a double, up to a quarter turn. */
const TERMS = 12;

/** Of an angle in degrees. Unlike `Math.sin`, it gives the same bits on every engine. */
export function sine(degrees: number): number {
  const wrapped = degrees - 360 * Math.round(degrees / 360);
  const folded = Math.abs(wrapped) > 90 ? Math.sign(wrapped) * 180 - wrapped : wrapped;
  const radians = (folded * Math.PI) / 180;
  // Taylor's series, nested from its smallest term.
  let sum = 1;
  for (let term = TERMS; term > 0; term--) sum = 1 - (sum * radians * radians) / (2 * term * (2 * term + 1));
  return radians * sum;
}

export function cosine(degrees: number): number {
  return sine(90 - degrees);
}
