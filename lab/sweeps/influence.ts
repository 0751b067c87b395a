// Which knobs matter most. Browsers import this file.
import { dot, invert, makeMatrix, multiply, sum, type Matrix } from '../stats/matrix.ts';
import { student95, Z95 } from '../stats/student.ts';
import type { Estimate, SweepResults } from './types.ts';

/** Beyond this variance inflation, knobs moved together and their effects cannot be told apart. */
const MAX_INFLATION = 1000;

/** What moving one knob does to a metric, between the two of its values that lie farthest apart in effect. */
export interface Influence {
  readonly knob: string;
  readonly relative: boolean;
  /** `from` is the lower. */
  readonly from: number;
  readonly to: number;
  readonly change: Estimate;
}

interface Reading {
  readonly at: readonly number[];
  readonly estimate: Estimate;
}

/** One column of the model: a power of an axis, scaled to run from -1 to 1. */
type Term = (at: readonly number[]) => number;

/**
 * The largest first. It fits one parabola for each knob to the points of a line-up, pooled or on one map, so it works
 * for grids, samples and tables alike. Empty if the points are too few to tell the knobs apart.
 */
export function influenceOf(
  results: Pick<SweepResults, 'axes' | 'points' | 'design'>,
  metric: string,
  { lineUp = 0, map }: { readonly lineUp?: number; readonly map?: number | null } = {},
): Influence[] {
  const readings = results.points.flatMap((point) => {
    const { metrics } = typeof map === 'number' ? point.maps[map] : point;
    const at = point.at.filter((value) => value !== null);
    const isUsable = point.lineUp === lineUp && metric in metrics && at.length === point.at.length;
    return isUsable ? [{ at, estimate: metrics[metric] }] : [];
  });
  const levels = results.axes.map((_, axis) => [...new Set(readings.map(({ at }) => at[axis]))].sort((a, b) => a - b));
  const isGrid = results.design === 'grid';
  const contrast = fit(readings, termsOf(levels, 2), isGrid) ?? fit(readings, termsOf(levels, 1), isGrid);
  if (contrast === undefined) return [];

  const influences = results.axes.flatMap(({ knob, relative }, axis) => {
    const values = levels[axis];
    if (values.length < 2) return [];
    const place = (value: number): number[] => readings[0].at.with(axis, value);
    const heights = values.map((value) => contrast(place(values[0]), place(value)).mean);
    const ends = [heights.indexOf(Math.min(...heights)), heights.lastIndexOf(Math.max(...heights))];
    const [from, to] = [values[Math.min(...ends)], values[Math.max(...ends)]];
    return [{ knob, relative, from, to, change: contrast(place(from), place(to)) }];
  });
  return influences.sort((one, other) => Math.abs(other.change.mean) - Math.abs(one.change.mean));
}

function termsOf(levels: readonly (readonly number[])[], degree: 1 | 2): Term[] {
  const powers = levels.flatMap((values, axis) => {
    const [low, high] = [values[0], values[values.length - 1]];
    const line: Term = (at) => (2 * at[axis] - low - high) / (high - low);
    const parabola: Term = (at) => line(at) ** 2;
    return [line, parabola].slice(0, Math.max(0, Math.min(degree, values.length - 1)));
  });
  return [() => 1, ...powers];
}

/** Least squares. It gives the fitted change from one place to another, or undefined if the terms are too many. */
function fit(
  readings: readonly Reading[],
  terms: readonly Term[],
  isBalanced: boolean,
): ((from: readonly number[], to: readonly number[]) => Estimate) | undefined {
  const spare = readings.length - terms.length;
  if (spare < 0) return undefined;
  const columns = terms.map((term) => readings.map(({ at }) => term(at)));
  const gram: Matrix = makeMatrix(terms.length, (row, column) => dot(columns[row], columns[column]));
  const inverse = invert(gram);
  if (!inverse.every((row, at) => row[at] > 0 && row[at] * gram[at][at] < MAX_INFLATION)) return undefined;

  const means = readings.map(({ estimate }) => estimate.mean);
  const rows = readings.map(({ at }) => terms.map((term) => term(at)));
  const coefficients = multiply(inverse, multiply(columns, means));
  // In a grid, what the model leaves out cancels in every change. Anywhere else it is one more source of error.
  const misfit = sum(rows.map((row, at) => (means[at] - dot(row, coefficients)) ** 2));
  const floor = isBalanced || spare === 0 ? 0 : (student95(spare) / Z95) ** 2 * (misfit / spare);
  // Points share their luck, which makes their differences steadier than this takes them to be.
  const variances = readings.map(({ estimate: { low, high } }) => Math.max(floor, ((high - low) / (2 * Z95)) ** 2));

  return (from, to) => {
    const step = terms.map((term) => term(to) - term(from));
    const mean = dot(step, coefficients);
    const weights = multiply(rows, multiply(inverse, step));
    const margin = Z95 * Math.sqrt(sum(weights.map((weight, at) => weight ** 2 * variances[at])));
    return { mean, low: mean - margin, high: mean + margin };
  };
}
