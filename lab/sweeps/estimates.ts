import type { MetricInfo } from '../../sim/core/survey.ts';
import { upTo } from '../runs/selection.ts';
import { correlateMedians, medianOf, poolHistograms, subtractIntervals, type Distribution } from '../stats/median.ts';
import { Ratio } from '../stats/ratio.ts';
import { jointZ95 } from '../stats/student.ts';
import type { Interval } from '../stats/wilson.ts';
import type { Cell } from './cell.ts';
import { SPAWN_EDGE, spawnMetric } from './metrics.ts';
import type { Estimate } from './types.ts';

/** Estimates from one point's cells: those of all its maps, or of one. */
export class Evidence {
  private readonly intervals = new Map<string, Interval | undefined>();

  constructor(
    readonly cells: readonly Cell[],
    private readonly seats: number,
  ) {}

  /** Undefined for a metric that has not been observed. */
  estimate(metric: MetricInfo): Interval | undefined {
    if (!this.intervals.has(metric.name)) this.intervals.set(metric.name, this.compute(metric));
    return this.intervals.get(metric.name);
  }

  /** `baseline` must be the one whose samples these cells were given, on the same maps. */
  difference(metric: MetricInfo, baseline: Evidence): Interval | undefined {
    const [own, other] = [this.estimate(metric), baseline.estimate(metric)];
    if (own === undefined || other === undefined) return undefined;
    if (baseline === this) return { value: 0, low: 0, high: 0 };
    if (metric.name === SPAWN_EDGE) return subtractIntervals(own, other, 0);
    const ratio = this.ratioOf(metric.medianOf ?? metric.name);
    if (metric.medianOf === undefined) return ratio.minusTwin(metric.unit === 'share');
    return subtractIntervals(own, other, correlateMedians(ratio.correlation()));
  }

  distributionOf(name: string): Distribution {
    return poolHistograms(this.cells.flatMap(({ histograms }) => histograms.get(name) ?? []));
  }

  /**
   * The largest of four noisy gaps is never 0, so it is the interval's lower end that shows a real edge. That interval
   * holds together with those of `among` such edges, this one counted.
   */
  spawnEdge(among = 1): Interval | undefined {
    const ratios = upTo(this.seats).map((seat) => this.ratioOf(spawnMetric(seat)));
    if (ratios[0].count === 0) return undefined;
    // In a duel, one spawn's share settles the other's.
    const z = jointZ95(among * (this.seats === 2 ? 1 : this.seats));
    const shares = ratios.map((ratio) => ratio.asShare(z));
    const even = 1 / this.seats;
    return {
      value: Math.max(...shares.map(({ value }) => Math.abs(value - even))),
      low: Math.max(0, ...shares.flatMap(({ low, high }) => [low - even, even - high])),
      high: Math.max(...shares.flatMap(({ low, high }) => [high - even, even - low])),
    };
  }

  private compute(metric: MetricInfo): Interval | undefined {
    if (metric.name === SPAWN_EDGE) return this.spawnEdge();
    const ratio = this.ratioOf(metric.medianOf ?? metric.name);
    if (ratio.count === 0) return undefined;
    if (metric.medianOf !== undefined) return medianOf(this.distributionOf(metric.medianOf), ratio);
    return metric.unit === 'share' ? ratio.asShare() : ratio.asMean();
  }

  private ratioOf(name: string): Ratio {
    return new Ratio(this.cells.flatMap(({ metrics }) => metrics.get(name) ?? []));
  }
}

export function toEstimate({ value, low, high }: Interval): Estimate {
  return { mean: value, low, high };
}
