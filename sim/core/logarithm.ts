const LN_2 = 0.6931471805599453;
/** Enough for every bit of a double: the series' ratio is at most 1/9. */
const TERMS = 18;

/** The natural logarithm of a finite number above 0. Unlike `Math.log`, it gives the same bits on every engine. */
export function naturalLog(value: number): number {
  if (!(value > 0 && value < Infinity)) return NaN;
  let twos = 0;
  let rest = value;
  for (; rest >= 2; twos++) rest /= 2;
  for (; rest < 1; twos--) rest *= 2;
  // ln(x) = 2 artanh((x - 1) / (x + 1)), summed from its smallest term.
  const ratio = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let term = TERMS - 1; term >= 0; term--) sum = sum * ratio * ratio + 1 / (2 * term + 1);
  return twos * LN_2 + 2 * ratio * sum;
}
