// Means and shares from samples that each hold any number of observations, such as the rounds of one seed. Samples are
// independent, and are drawn in fixed numbers from strata, such as maps. Variances are by Taylor linearisation.
import { sum } from './matrix.ts';
import { student95, Z95 } from './student.ts';
import { wilson, type Interval } from './wilson.ts';

/** What one sample saw: the sum of its observations, and their number. */
export type Sample = readonly [total: number, count: number];

/** Factors for a sample's total and count, and for those of its twin. */
type Weights = readonly [number, number, number, number];

const TERMS = 4;
const NO_SAMPLE: Sample = [0, 0];

/** The samples of one stratum, each with a twin that had the same luck in another setting. Its memory is flat. */
export class Stratum {
  samples = 0;
  /** Samples with an observation, and the same for their twins. */
  readonly observed = [0, 0];
  /** The sum of each term, then of each product of two, as a lower triangle. */
  private readonly sums = new Array<number>(TERMS + (TERMS * (TERMS + 1)) / 2).fill(0);

  add(own: Sample = NO_SAMPLE, twin: Sample = NO_SAMPLE): void {
    const terms = [own[0], own[1], twin[0], twin[1]];
    this.samples++;
    if (own[1] > 0) this.observed[0]++;
    if (twin[1] > 0) this.observed[1]++;
    for (let row = 0, at = TERMS; row < TERMS; row++) {
      this.sums[row] += terms[row];
      for (let column = 0; column <= row; column++) this.sums[at++] += terms[row] * terms[column];
    }
  }

  sumOf(weights: Weights): number {
    return weights.reduce((total, weight, term) => total + weight * this.sums[term], 0);
  }

  sumOfSquares(weights: Weights): number {
    let total = 0;
    for (let row = 0, at = TERMS; row < TERMS; row++) {
      for (let column = 0; column <= row; column++) {
        total += (row === column ? 1 : 2) * weights[row] * weights[column] * this.sums[at++];
      }
    }
    return total;
  }
}

/** Totals over counts, pooled across strata. */
export class Ratio {
  readonly count: number;
  readonly value: number;
  /** Samples with an observation. */
  readonly observed: number;
  private readonly strata: readonly Stratum[];
  /** They turn a sample into its part of the estimate's error. */
  private readonly errorWeights: Weights;

  /** Side 1 is the twins'. */
  constructor(
    strata: readonly Stratum[],
    private readonly side: 0 | 1 = 0,
  ) {
    this.strata = strata.filter(({ samples }) => samples > 0);
    this.count = this.pool((stratum) => stratum.sumOf(this.place(0, 1)));
    this.value = this.pool((stratum) => stratum.sumOf(this.place(1, 0))) / this.count;
    this.observed = this.pool(({ observed }) => observed[side]);
    this.errorWeights = this.place(1 / this.count, -this.value / this.count);
  }

  /** Whether no sample holds two observations, so that all of them are independent. */
  get isSimple(): boolean {
    return this.observed === this.count;
  }

  /** Half the width of its 95% interval. One sample shows no spread, so that is then taken to be the value itself. */
  get margin(): number {
    if (this.observed < 2) return student95(1) * Math.max(1, Math.abs(this.value));
    return this.marginOf(this.errorWeights, this.observed);
  }

  /** For observations that cannot be negative. */
  asMean(): Interval {
    const { value, margin } = this;
    return { value, low: Math.max(0, value - margin), high: value + margin };
  }

  /**
   * For observations of 0 or 1: a Wilson interval on as many independent ones as these are worth (Korn and Graubard),
   * which is never more than there are. `z` sets another level than 95%.
   */
  asShare(z = Z95): Interval {
    const { value, count, observed } = this;
    const isInformative = !this.isSimple && observed > 1 && value > 0 && value < 1;
    const worth = isInformative ? Math.min(count, (value * (1 - value) * Z95 ** 2) / this.margin ** 2) : observed;
    const of = Math.max(1, worth) * (Z95 / z) ** 2;
    return { ...wilson({ wins: value * of, of }), value };
  }

  /** Own minus twin, paired. The twins must have observations. */
  minusTwin(isShare: boolean): Interval {
    const twin = new Ratio(this.strata, 1);
    const value = this.value - twin.value;
    const observed = Math.min(this.observed, twin.observed);
    const paired = observed < 2 ? this.margin + twin.margin : this.marginOf(this.weightsAgainst(twin), observed);
    if (!isShare) return { value, low: value - paired, high: value + paired };
    // A rare event may not have told the two apart yet. So an observation is added each way (Bonett and Price), and the
    // margin is never less than two such samples alone would give.
    const added = (among: number): number => (Math.SQRT2 * Z95) / (among + 2);
    const margin = Math.max(Math.hypot(paired, added(Math.min(this.count, twin.count))), added(observed));
    return { value, low: Math.max(-1, value - margin), high: Math.min(1, value + margin) };
  }

  /** Between the errors of own and twin; 0 where there is no telling. */
  correlation(): number {
    const twin = new Ratio(this.strata, 1);
    const [own, other] = [this.varianceOf(this.errorWeights), this.varianceOf(twin.errorWeights)];
    const covariance = (own + other - this.varianceOf(this.weightsAgainst(twin))) / 2;
    return own * other > 0 ? Math.max(-1, Math.min(1, covariance / Math.sqrt(own * other))) : 0;
  }

  private weightsAgainst(twin: Ratio): Weights {
    return [this.errorWeights[0], this.errorWeights[1], -twin.errorWeights[2], -twin.errorWeights[3]];
  }

  /** A stratum needs two samples to show a spread. Short of that all count as one, which errs on the wide side. */
  private get groups(): readonly (readonly Stratum[])[] {
    return this.strata.every(({ samples }) => samples > 1) ? this.strata.map((one) => [one]) : [this.strata];
  }

  private varianceOf(weights: Weights): number {
    const variances = this.groups.map((group) => {
      const samples = sum(group.map((stratum) => stratum.samples));
      const total = sum(group.map((stratum) => stratum.sumOf(weights)));
      const squares = sum(group.map((stratum) => stratum.sumOfSquares(weights)));
      const scatter = squares - total ** 2 / samples;
      // What is left when equal sums cancel is rounding.
      return scatter > 1e-12 * squares ? (scatter * samples) / (samples - 1) : 0;
    });
    return sum(variances);
  }

  private marginOf(weights: Weights, observed: number): number {
    const samples = this.pool((stratum) => stratum.samples);
    const degrees = Math.min(samples - this.groups.length, observed - 1);
    // Empty samples say nothing of the spread, so Bessel's correction goes by the others.
    const correction = (observed / (observed - 1)) * ((samples - 1) / samples);
    return student95(degrees) * Math.sqrt(correction * this.varianceOf(weights));
  }

  private place(total: number, count: number): Weights {
    return this.side === 0 ? [total, count, 0, 0] : [0, 0, total, count];
  }

  private pool(part: (stratum: Stratum) => number): number {
    return sum(this.strata.map(part));
  }
}
