// The cells of the tables that the lab's page and the report both show.
import type { MetricInfo } from '../../../sim/core/survey.ts';
import type { Estimate, Findings, PointResult, Verdict } from '../types.ts';
import { describeTarget, formatDifference, formatEstimate } from '../wording.ts';
import { findingsOn, isBaseline, isClear, type Focus } from './focus.ts';
import { describeBrokenProofs, pointName } from './naming.ts';

const NOT_MEASURED = '–';

export interface Comparison {
  readonly value: string;
  readonly change: string;
  /** The change's interval leaves out zero. */
  readonly isClear: boolean;
}

export interface PointRow extends Comparison {
  readonly point: PointResult;
  readonly name: string;
  readonly isBest: boolean;
  /** The proofs that it breaks. */
  readonly faults: readonly string[];
}

export interface MetricRow extends Comparison {
  readonly metric: MetricInfo;
  readonly baseline: string;
}

export interface TargetRow {
  readonly target: string;
  readonly value: string;
  readonly verdict: Verdict;
}

const cell = (estimate: Estimate | undefined, { unit }: MetricInfo): string =>
  estimate === undefined ? NOT_MEASURED : formatEstimate(estimate, unit);

export function compare(point: PointResult, found: Findings, metric: MetricInfo): Comparison {
  const value = cell(found.metrics[metric.name], metric);
  if (isBaseline(point)) return { value, change: 'Baseline', isClear: false };
  const change: Estimate | undefined = found.differences[metric.name];
  if (change === undefined) return { value, change: NOT_MEASURED, isClear: false };
  return { value, change: formatDifference(change, metric.unit), isClear: isClear(change) };
}

/** For one of the focus's points. */
export function pointRow({ results, metric }: Focus, point: PointResult): PointRow {
  const isBest = results.best?.point === point.id && results.points.length > 1;
  const faults = describeBrokenProofs(point);
  return { point, name: pointName(results, point), isBest, faults, ...compare(point, point, metric) };
}

/** Every metric that the chosen point has a value of. */
export function metricRows({ results, point, baseline, map }: Focus): MetricRow[] {
  const [found, usual] = [findingsOn(point, map), findingsOn(baseline, map)];
  return results.metrics
    .filter(({ name }) => name in found.metrics)
    .map((metric) => ({
      metric,
      baseline: cell(usual.metrics[metric.name], metric),
      ...compare(point, found, metric),
    }));
}

/** Those that apply to the chosen point. */
export function targetRows({ results, point, map }: Focus): TargetRow[] {
  const found = findingsOn(point, map);
  return results.targets.flatMap((target, index) => {
    const verdict = found.targets.at(index);
    if (!verdict) return [];
    const metric = results.metrics.find(({ name }) => name === target.metric);
    const value = metric === undefined ? NOT_MEASURED : cell(found.metrics[metric.name], metric);
    return { target: describeTarget(target, results.metrics), value, verdict };
  });
}
