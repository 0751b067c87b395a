import type { Order, Pairing } from '../runs/kind.ts';
import { circlesOf } from '../runs/order.ts';
import { toDigits, upTo, type MatchFilter, type Selection } from '../runs/selection.ts';
import type { SweepPlan } from './types.ts';

type Outline = Pick<SweepPlan, 'lineUps' | 'fixedSeats' | 'configs' | 'seed'> & {
  points: readonly { lineUp: number }[];
};

/**
 * A sweep's matches in order: the point changes fastest, then the seat rotation, then the seed, and each seed moves on
 * to the next map. So all points fill in together, and every one of them meets the same luck.
 */
export class SweepOrder implements Order {
  /** The matches of one point on one seed, which count as one sample. */
  readonly sampleMatches: number;
  /** For each line-up, its ways to sit around the table. One of equal bots has nothing to rotate. */
  private readonly seatings: { readonly rotations: number; readonly circles: number[][] }[];

  constructor(private readonly plan: Outline) {
    this.seatings = plan.lineUps.map(({ entrants }) => ({
      rotations: plan.fixedSeats || new Set(entrants).size === 1 ? 1 : entrants.length,
      circles: circlesOf(entrants.length)
        .slice(0, plan.fixedSeats ? 1 : undefined)
        .map((circle) => circle.map((at) => entrants[at])),
    }));
    let matches = 1;
    while (this.seatings.some(({ rotations }) => matches % rotations !== 0)) matches++;
    this.sampleMatches = matches;
  }

  /** A point's matches that give every map one sample. */
  get blockMatches(): number {
    return this.sampleMatches * this.plan.configs.length;
  }

  pairingAt(index: number): Required<Pairing> {
    const { points, configs, seed } = this.plan;
    const [point, turn, map, block] = toDigits(index, [points.length, this.sampleMatches, configs.length]);
    const { rotations, circles } = this.seatings[points[point].lineUp];
    const circle = circles[(block + map) % circles.length];
    const [rotation, spare] = toDigits(turn, [rotations]);
    const entrants = circle.map((_, seat) => circle[(seat + rotation) % circle.length]);
    // A line-up that has run out of rotations gets fresh luck, and not the same match again.
    return { entrants, map, seed: `${seed}:${block * configs.length + map}${spare > 0 ? `.${spare}` : ''}`, point };
  }

  /** Whether a match is the first of its point on its map. */
  isFirstOfItsMap(index: number): boolean {
    const turn = Math.floor(index / this.plan.points.length);
    return turn < this.blockMatches && turn % this.sampleMatches === 0;
  }

  select({ entrants, map, point }: MatchFilter): Selection {
    const { points, lineUps, configs } = this.plan;
    const ids = (point === undefined ? upTo(points.length) : [point]).filter((id) =>
      entrants.every((entrant) => lineUps[points[id].lineUp].entrants.includes(entrant)),
    );
    const maps = map === undefined ? upTo(configs.length) : [map];
    if (ids.length === 0) return () => Infinity;
    return (position) => {
      const [idAt, turn, mapAt, block] = toDigits(position, [ids.length, this.sampleMatches, maps.length]);
      return (block * this.blockMatches + maps[mapAt] * this.sampleMatches + turn) * points.length + ids[idAt];
    };
  }
}
