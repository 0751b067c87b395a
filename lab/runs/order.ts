import type { Plan } from './types.ts';

/** Who plays one match of a plan, where, and with what luck. */
export interface Pairing {
  /** By seat. */
  readonly entrants: readonly number[];
  readonly map: number;
  readonly seed: string;
}

/** Matches picked out of a plan, numbered from 0 in plan order. */
export interface Selection {
  indexOf(position: number): number;
  /** How many of them are among the plan's first `matches`. */
  countWithin(matches: number): number;
}

/**
 * A plan's matches in order: seat rotation changes fastest, then line-up, then map, then seed. Each is computed from
 * its index, so a plan of any length takes no memory and any worker can play any part of it.
 */
export class PlanOrder {
  /** The matches on one seed. */
  readonly blockMatches: number;
  private readonly lineUps: number[][];
  private readonly circles: number[][];

  constructor(private readonly plan: Pick<Plan, 'entrants' | 'seats' | 'configs' | 'seed'>) {
    const { entrants, seats, configs } = plan;
    this.lineUps = combinations(upTo(entrants.length), seats);
    this.circles = permutations(upTo(seats).slice(1)).map((rest) => [0, ...rest]);
    this.blockMatches = seats * this.lineUps.length * configs.length;
  }

  pairingAt(index: number): Pairing {
    const { seats, configs, seed } = this.plan;
    const [rotation, lineUp, map, block] = toDigits(index, [seats, this.lineUps.length, configs.length]);
    // Rotation alone would keep the same entrants side by side for ever.
    const circle = this.circles[(block + map) % this.circles.length];
    const entrants = circle.map((_, seat) => this.lineUps[lineUp][circle[(seat + rotation) % seats]]);
    return { entrants, map, seed: `${seed}:${block}` };
  }

  /** The matches in which all of `entrants` play, on one map or on all. Each entrant and the map must exist. */
  select(entrants: readonly number[], map?: number): Selection {
    const { seats, configs } = this.plan;
    const lineUps = upTo(this.lineUps.length).filter((at) => entrants.every((one) => this.lineUps[at].includes(one)));
    const maps = map === undefined ? upTo(configs.length) : [map];
    const indexOf = (position: number): number => {
      const [rotation, lineUpAt, mapAt, block] = toDigits(position, [seats, lineUps.length, maps.length]);
      return block * this.blockMatches + (maps[mapAt] * this.lineUps.length + lineUps[lineUpAt]) * seats + rotation;
    };
    const countWithin = (matches: number): number => {
      let [low, high] = [0, lineUps.length === 0 ? 0 : matches];
      while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (indexOf(middle) < matches) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return { indexOf, countWithin };
  }
}

/** A number in mixed radix, the fastest digit first; the last digit is whatever remains. */
function toDigits(value: number, radixes: readonly number[]): number[] {
  const digits: number[] = [];
  for (const radix of radixes) {
    digits.push(value % radix);
    value = Math.floor(value / radix);
  }
  return [...digits, value];
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}

function combinations(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, at) => combinations(items.slice(at + 1), size - 1).map((rest) => [first, ...rest]));
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}
