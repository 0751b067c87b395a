import type { Order, Pairing } from './kind.ts';
import { toDigits, upTo, type MatchFilter, type Selection } from './selection.ts';
import type { Plan } from './types.ts';

/** A tournament's matches in order: seat rotation changes fastest, then line-up, then map, then seed. */
export class PlanOrder implements Order {
  /** The matches on one seed. */
  readonly blockMatches: number;
  /** Every rotation of every line-up on every map. */
  private readonly cycleMatches: number;
  private readonly lineUps: number[][];
  private readonly circles: number[][];

  constructor(private readonly plan: Pick<Plan, 'entrants' | 'seats' | 'configs' | 'seed' | 'gauntlet' | 'sprt'>) {
    const { entrants, seats, configs, gauntlet, sprt } = plan;
    this.lineUps = combinations(upTo(entrants.length), seats).filter(([first]) => !gauntlet || first === 0);
    this.circles = circlesOf(seats);
    this.cycleMatches = seats * this.lineUps.length * configs.length;
    // A test takes its pairs for independent samples, so no two may share a seed.
    this.blockMatches = sprt === undefined ? this.cycleMatches : seats;
  }

  pairingAt(index: number): Pairing {
    const { seats, configs, seed } = this.plan;
    const [rotation, lineUp, map, cycle] = toDigits(index, [seats, this.lineUps.length, configs.length]);
    // Rotation alone would keep the same entrants side by side for ever.
    const circle = this.circles[(cycle + map) % this.circles.length];
    const entrants = circle.map((_, seat) => this.lineUps[lineUp][circle[(seat + rotation) % seats]]);
    return { entrants, map, seed: `${seed}:${Math.floor(index / this.blockMatches)}` };
  }

  select({ entrants, map }: MatchFilter): Selection {
    const { seats, configs } = this.plan;
    const lineUps = upTo(this.lineUps.length).filter((at) => entrants.every((one) => this.lineUps[at].includes(one)));
    const maps = map === undefined ? upTo(configs.length) : [map];
    if (lineUps.length === 0) return () => Infinity;
    return (position) => {
      const [rotation, lineUpAt, mapAt, cycle] = toDigits(position, [seats, lineUps.length, maps.length]);
      return cycle * this.cycleMatches + (maps[mapAt] * this.lineUps.length + lineUps[lineUpAt]) * seats + rotation;
    };
  }
}

/** Every way to seat so many around a table, leaving out rotations. */
export function circlesOf(seats: number): number[][] {
  return permutations(upTo(seats).slice(1)).map((rest) => [0, ...rest]);
}

function combinations(items: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, at) => combinations(items.slice(at + 1), size - 1).map((rest) => [first, ...rest]));
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}
