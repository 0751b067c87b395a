import { area, curveMonotoneX, line, scaleLinear } from 'd3';
import type { HistoryPoint } from '../../runs/types.ts';

export const MARGIN = { top: 8, right: 84, bottom: 26, left: 46 };
const LABEL_HEIGHT = 15;
/** The first intervals are enormous. Fitting the axis to them would flatten all that follows, so they are cut off. */
const SETTLING_SHARE = 0.15;
const LEAST_HALF_SPAN_ELO = 20;

interface Tick {
  readonly value: number;
  readonly at: number;
}

export interface Chart {
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
  /** By entrant. `line` and `band` are SVG paths. */
  readonly series: readonly { line: string; band: string; endY: number; labelY: number }[];
  readonly endX: number;
  /** The point of the history that is nearest to `x`, and its own x. */
  pointNear(x: number): { point: HistoryPoint; x: number };
}

/** Lays out a history of at least one point. The x axis leaves room to grow, but never more than half of it. */
export function layOutChart(history: readonly HistoryPoint[], planned: number, width: number, height: number): Chart {
  const last = history[history.length - 1];
  const settled = history.filter(({ matches }) => matches >= last.matches * SETTLING_SHARE);
  const bounds = settled.flatMap(({ bots }) => bots.flatMap(({ eloLow, eloHigh }) => [eloLow, eloHigh]));
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const x = scaleLinear([0, Math.min(planned, 2 * last.matches)], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear(
    [Math.min(-LEAST_HALF_SPAN_ELO, ...bounds), Math.max(LEAST_HALF_SPAN_ELO, ...bounds)],
    [bottom, top],
  ).nice(20);

  const xOf = ({ matches }: HistoryPoint): number => x(matches);
  const endYs = last.bots.map(({ elo }) => y(elo));
  const labelYs = spreadLabels(endYs, LABEL_HEIGHT, bottom);
  const series = last.bots.map((_, entrant) => {
    const yOf = (key: 'elo' | 'eloLow' | 'eloHigh') => (point: HistoryPoint) => y(point.bots[entrant][key]);
    return {
      line: line(xOf, yOf('elo')).curve(curveMonotoneX)(history) ?? '',
      band: area(xOf, yOf('eloLow'), yOf('eloHigh')).curve(curveMonotoneX)(history) ?? '',
      endY: endYs[entrant],
      labelY: labelYs[entrant],
    };
  });
  const wholeTicks = x.ticks(Math.max(2, Math.floor(width / 140))).filter(Number.isInteger);
  return {
    xTicks: wholeTicks.map((value) => ({ value, at: x(value) })),
    yTicks: y.ticks(5).map((value) => ({ value, at: y(value) })),
    series,
    endX: xOf(last),
    pointNear(target) {
      const distance = (point: HistoryPoint): number => Math.abs(xOf(point) - target);
      const point = history.reduce((best, next) => (distance(next) < distance(best) ? next : best));
      return { point, x: xOf(point) };
    },
  };
}

/** Moves labels apart until they are `gap` from each other and none is below `bottom`. Their order is kept. */
export function spreadLabels(wanted: readonly number[], gap: number, bottom: number): number[] {
  const order = wanted.map((_, index) => index).sort((one, other) => wanted[one] - wanted[other]);
  const placed = [...wanted];
  let above = -Infinity;
  for (const index of order) above = placed[index] = Math.max(placed[index], above + gap);
  let below = bottom + gap;
  for (const index of order.reverse()) below = placed[index] = Math.min(placed[index], below - gap);
  return placed;
}

/** Tall enough for a label for each entrant. */
export function chartHeight(entrants: number): number {
  return Math.max(290, entrants * LABEL_HEIGHT + MARGIN.top + MARGIN.bottom);
}
