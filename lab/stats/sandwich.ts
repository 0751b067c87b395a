import { makeMatrix, sum, type Matrix } from './matrix.ts';
import { student95 } from './student.ts';

/** Observations that may depend on each other, and are independent of all other clusters. */
export interface Cluster {
  /** How much was observed: for instance, how often each pair met. */
  readonly design: readonly number[];
  /** What came of it: for instance, each player's score. */
  readonly totals: readonly number[];
}

interface Moments {
  readonly design: readonly number[];
  readonly count: number;
  readonly sums: readonly number[];
  readonly products: Matrix;
}

/**
 * What a cluster-robust (sandwich) variance needs to know of any number of clusters. Those of one design have one
 * expectation, whatever the fit turns out to be, so their first two moments are enough and memory stays flat.
 */
export class ClusterMoments {
  constructor(
    private readonly size: number,
    private readonly byDesign: ReadonlyMap<string, Moments> = new Map(),
  ) {}

  /** These clusters and one more. */
  with({ design, totals }: Cluster): ClusterMoments {
    if (sum(design) === 0) return this;
    const key = design.join();
    const before = this.byDesign.get(key);
    const after = {
      design,
      count: (before?.count ?? 0) + 1,
      sums: totals.map((total, at) => total + (before?.sums[at] ?? 0)),
      products: makeMatrix(this.size, (a, b) => totals[a] * totals[b] + (before?.products[a][b] ?? 0)),
    };
    return new ClusterMoments(this.size, new Map(this.byDesign).set(key, after));
  }

  /** Kish's effective number of clusters, in which a small one counts for less than a full one. */
  effectiveCount(): number {
    const groups = [...this.byDesign.values()];
    const moment = (power: number): number => sum(groups.map(({ design, count }) => count * sum(design) ** power));
    return groups.length === 0 ? 0 : moment(1) ** 2 / moment(2);
  }

  /** The sandwich's filling: the sum over clusters of the outer product of totals minus their expectation. */
  scatter(expectation: (design: readonly number[]) => readonly number[]): Matrix {
    const groups = [...this.byDesign.values()].map((group) => ({ ...group, mean: expectation(group.design) }));
    return makeMatrix(this.size, (a, b) =>
      sum(
        groups.map(
          ({ count, sums, products, mean }) =>
            products[a][b] - sums[a] * mean[b] - mean[a] * sums[b] + count * mean[a] * mean[b],
        ),
      ),
    );
  }
}

/** How many clusters' worth of weight the cautious variance has. */
const CAUTION_CLUSTERS = 2;

export interface Variances {
  /** The sandwich estimate, with no small-sample correction. */
  readonly robust: number;
  /** From the model, assuming that what may be dependent is. */
  readonly cautious: number;
  readonly clusters: number;
}

/**
 * Half the width of a 95% interval. The sandwich alone is 0 for one cluster, or for clusters that all came out alike,
 * and erratic for a few. So it is averaged with the cautious variance, which it outweighs as clusters come in.
 */
export function margin95({ robust, cautious, clusters }: Variances): number {
  const degrees = Math.max(0, clusters - 1);
  const weight = degrees + CAUTION_CLUSTERS;
  const variance = (clusters * Math.max(0, robust) + CAUTION_CLUSTERS * cautious) / weight;
  // Satterthwaite's degrees of freedom for that average, in which only the sandwich is noisy.
  return student95(weight ** 2 / degrees) * Math.sqrt(variance);
}
