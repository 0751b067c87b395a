import { counted } from '../../web/text/wording.ts';
import { isBaseline, type Focus } from '../report/focus.ts';
import { axisFormat, describeBrokenProofs, TARGET_WORDS } from '../report/naming.ts';
import type { Estimate, Findings, PointResult } from '../types.ts';
import { formatDifference, formatEstimate, formatValue } from '../wording.ts';

/** All that decides how a sweep's charts look. */
export interface Scene extends Focus {
  /** The axes to draw along, by index. They differ, unless there is only one. */
  readonly across: number;
  readonly down: number;
  /** Shows each point's paired difference from its baseline, in place of its value. */
  readonly isChange: boolean;
}

const NO_CHANGE: Estimate = { mean: 0, low: 0, high: 0 };
export const NOTHING_YET = 'Nothing has been measured yet.';

export function sceneOf(focus: Focus, wanted: Partial<Pick<Scene, 'across' | 'down'>> = {}): Scene {
  const isAxis = (index: number | undefined): index is number =>
    index !== undefined && index < focus.results.axes.length;
  const across = [wanted.across].find(isAxis) ?? 0;
  const down = [wanted.down, 1, 0].filter(isAxis).find((index) => index !== across) ?? across;
  return { ...focus, across, down, isChange: false };
}

/** What the scene shows of a point, or of its findings on one map. */
export function shown({ metric, isChange }: Scene, point: PointResult, found: Findings = point): Estimate | undefined {
  const value: Estimate | undefined = found.metrics[metric.name];
  if (!isChange) return value;
  return isBaseline(point) ? value && NO_CHANGE : found.differences[metric.name];
}

export function titleOf({ results, metric, map, isChange }: Scene, subject = ''): string {
  const where = map === null ? '' : `, on ${results.maps[map]}`;
  return `${metric.label}${isChange ? ': change from the baseline' : subject}${where}`;
}

/** An estimate's middle, or one of its ends, in few characters. */
export function formatShown({ metric: { unit }, isChange }: Scene, value: number): string {
  if (!isChange) return formatValue(value, unit);
  return formatDifference({ mean: value, low: value, high: value }, unit).replace(/ \(.*/, '').replace('points', 'pts');
}

/** How to read the bars. */
export const describeBars = ({ isChange }: Scene): string =>
  `${isChange ? 'Paired seed by seed. ' : ''}Bars are 95% intervals.`;

/** Those of `points` that differ from the chosen point on the free axes alone, whatever their line-ups. */
export function slice({ point, results }: Scene, points: readonly PointResult[], free: number[]): PointResult[] {
  // A baseline may lie off the grid, where no slice passes.
  const { at } = results.points.at(point.id) ?? results.points[0];
  return points.filter((other) => other.at.every((value, axis) => free.includes(axis) || value === at[axis]));
}

/** Says what a slice holds still, if anything. */
export function describeSlice({ results }: Scene, { at }: PointResult, free: readonly number[]): string {
  const held = results.axes.flatMap((axis, index) =>
    free.includes(index) ? [] : [`${axis.knob} ${axisFormat(axis)(at[index] ?? NaN)}`],
  );
  return held.length === 0 ? '' : ` With ${held.join(', ')}.`;
}

export function tipOf({ metric }: Scene, name: string, point: PointResult, found: Findings = point): string[] {
  const [value, difference] = [found.metrics[metric.name], found.differences[metric.name]];
  const change = difference && !isBaseline(point) ? [`Change: ${formatDifference(difference, metric.unit)}`] : [];
  return [
    name,
    value ? formatEstimate(value, metric.unit) : 'Not measured',
    ...change,
    `${counted(found.matches, 'match', 'matches')}${isBaseline(point) ? ' · the baseline' : ''}`,
    ...(found.verdict ? [`Targets: ${TARGET_WORDS[found.verdict].toLowerCase()}`] : []),
    ...describeBrokenProofs(found),
  ];
}
