/** Matches picked out of a plan: from a position among them to an index of the plan. It rises; with none it is Infinity. */
export type Selection = (position: number) => number;

/** Each entrant, the map and the point must exist. */
export interface MatchFilter {
  /** All of these play. */
  readonly entrants: readonly number[];
  readonly map?: number;
  readonly point?: number;
}

/** How many of a selection are among the plan's first `matches`. */
export function countWithin(selection: Selection, matches: number): number {
  let [low, high] = [0, matches];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (selection(middle) < matches) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A number in mixed radix, the fastest digit first; the last digit is whatever remains. */
export function toDigits(value: number, radixes: readonly number[]): number[] {
  const digits: number[] = [];
  for (const radix of radixes) {
    digits.push(value % radix);
    value = Math.floor(value / radix);
  }
  return [...digits, value];
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}
