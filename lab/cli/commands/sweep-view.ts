// Shows and saves a sweep, as its flags ask.
import { InputError } from '../../../sim/core/errors.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { refuseOtherKind, writeOverOwnKind } from '../../files/disk.ts';
import { CSV_MARK, formatSweepCsv } from '../../sweeps/export/csv.ts';
import { findMetric } from '../../sweeps/input/amounts.ts';
import { describeMetrics, SKILL } from '../../sweeps/metrics.ts';
import { refuseOtherThanReport, writeSweepExports } from '../../sweeps/report/write.ts';
import type { SweepPlan, SweepResults } from '../../sweeps/types.ts';
import type { ViewFlags } from './sweep-flags.ts';
import type { View } from './sweep-tables.ts';

const CSV_KIND = "a sweep's results";
const USUAL_METRICS = 2;

/** Refuses a slip in these flags before any match is played. */
export async function chooseView(plan: SweepPlan, { metric, point, byMap, csv, html }: ViewFlags): Promise<View> {
  if (point !== undefined && point >= plan.points.length) {
    throw new InputError(`this sweep has no point ${point}: it has points 0 to ${plan.points.length - 1}.`);
  }
  if (csv !== undefined) refuseOtherKind(csv, CSV_KIND, CSV_MARK);
  if (html !== undefined) refuseOtherThanReport(html);
  const known = await describeMetrics(plan.game, Math.max(...plan.lineUps.map(({ entrants }) => entrants.length)));
  const names = metric ?? usualMetrics(plan, known);
  const metrics = names.flatMap((name) => (name.toLowerCase() === 'all' ? known : [findMetric(name, known)]));
  return { metrics: [...new Set(metrics)], point, byMap };
}

function usualMetrics({ targets, precision, lineUps }: SweepPlan, known: readonly MetricInfo[]): string[] {
  const named = [...targets, ...precision].map(({ metric }) => metric);
  if (named.length > 0) return named;
  const means = known.filter(({ medianOf }) => medianOf === undefined).map(({ name }) => name);
  return [...means.slice(0, USUAL_METRICS), ...(lineUps.some(({ strongest }) => strongest !== null) ? [SKILL] : [])];
}

/** Gives the paths that it wrote. */
export async function saveExports(
  folder: string,
  results: SweepResults,
  view: View,
  flags: ViewFlags,
): Promise<string[]> {
  const { csv, svg, html } = flags;
  if (csv !== undefined) writeOverOwnKind(csv, formatSweepCsv(results), CSV_KIND, CSV_MARK);
  const charts = await writeSweepExports(folder, { svg, html }, { metric: view.metrics[0].name, point: view.point });
  return [...(csv === undefined ? [] : [csv]), ...charts];
}

export function describeSaved({ csv, svg, html }: ViewFlags, saved: readonly string[]): string[] {
  const places = [csv, html, svg && `charts in ${svg}`].filter((place) => place !== undefined);
  return saved.length === 0 ? [] : [`Saved ${places.join(', ')}.`];
}
