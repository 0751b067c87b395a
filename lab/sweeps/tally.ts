import type { MetricInfo } from '../../sim/core/survey.ts';
import type { RunTally, StoredMatch } from '../runs/kind.ts';
import { Ledger } from '../runs/ledger.ts';
import { mapNamesOf } from '../runs/plan-parts.ts';
import { Cell, sumMatches } from './cell.ts';
import { Evidence } from './estimates.ts';
import { SweepOrder } from './order.ts';
import type { SweepMatch } from './stage.ts';
import type { Precision, SweepPlan, SweepResults, SweepSummary } from './types.ts';

const MAX_LISTED_FAULTS = 10;
/** With fewer, an interval may be narrow by chance, and stopping on it would favour just those cases. */
const MIN_PRECISE_SAMPLES = 100;

/** A sweep so far. A seed counts once every point has played it, so all points always rest on the same luck. */
export class SweepTally implements RunTally<SweepSummary> {
  faultyMatches = 0;
  readonly faults: SweepResults['faults'][number][] = [];
  /** The seeds that every point has played. */
  samples = 0;
  private isPrecise = false;
  private readonly ledger: Ledger;
  private readonly order: SweepOrder;
  /** By point, then by map. */
  private readonly cells: Cell[][];
  /** By point: its matches on the seed that is being played. */
  private open: SweepMatch[][];

  constructor(
    readonly plan: SweepPlan,
    readonly metrics: readonly MetricInfo[],
  ) {
    this.ledger = new Ledger(plan.matches);
    this.order = new SweepOrder(plan);
    this.cells = plan.points.map(() => plan.configs.map(() => new Cell()));
    this.open = plan.points.map(() => []);
  }

  get matches(): number {
    return this.ledger.matches;
  }

  get isFinished(): boolean {
    return this.isPrecise || this.matches === this.plan.matches;
  }

  add(match: StoredMatch, line: string): void {
    const { plan, order } = this;
    this.ledger.add(match, line);
    this.open[match.index % plan.points.length].push(match as SweepMatch);
    this.addFaults(match);
    if (this.matches % (plan.points.length * order.sampleMatches) !== 0 && this.matches < plan.matches) return;

    this.closeSample(match.map);
    // It stops only where every map has had as many seeds.
    if (plan.precision.length === 0 || this.samples % plan.configs.length !== 0) return;
    this.isPrecise = plan.precision.every((precision) => this.hasReached(precision));
  }

  /** On one map, or on all. */
  evidenceOf(point: number, map?: number): Evidence {
    const { lineUps, points } = this.plan;
    const cells = this.cells[point];
    return new Evidence(map === undefined ? cells : [cells[map]], lineUps[points[point].lineUp].entrants.length);
  }

  /** A point at which the metric never shows, such as first kills without cans, holds nothing up. */
  hasReached({ metric, within }: Precision): boolean {
    const info = this.metrics.find(({ name }) => name === metric);
    if (info === undefined || this.samples < MIN_PRECISE_SAMPLES) return false;
    return this.plan.points.every((_, point) => {
      const interval = this.evidenceOf(point).estimate(info);
      if (interval === undefined) return true;
      return Math.max(interval.value - interval.low, interval.high - interval.value) <= within;
    });
  }

  summarise(): SweepSummary {
    const { game, title, seed, lineUps, entrants, axes, askedPoints } = this.plan;
    return {
      kind: 'sweep',
      ...this.ledger.progress(this.isFinished),
      game,
      title,
      seed,
      maps: mapNamesOf(this.plan),
      lineUps: lineUps.map((lineUp) => lineUp.entrants.map((entrant) => entrants[entrant].label)),
      axes,
      pointCount: askedPoints,
    };
  }

  private closeSample(map: number): void {
    const { points, lineUps } = this.plan;
    const sums = points.map(({ lineUp }, id) => sumMatches(this.open[id], lineUps[lineUp].strongest));
    points.forEach(({ baseline }, id) => this.cells[id][map].addSample(this.open[id], sums[id], sums[baseline]));
    this.open = points.map(() => []);
    this.samples++;
  }

  private addFaults({ index, entrants, faults }: StoredMatch): void {
    if (faults.length > 0) this.faultyMatches++;
    for (const { seat, step, message } of faults.slice(0, MAX_LISTED_FAULTS - this.faults.length)) {
      this.faults.push({ match: index, bot: this.plan.entrants[entrants[seat]].label, step, message });
    }
  }
}
