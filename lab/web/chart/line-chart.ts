import { area, curveLinear, curveMonotoneX, least, line, scaleLinear } from 'd3';

const LABEL_HEIGHT = 15;
const LETTER_WIDTH = 7;
const MARGIN = { top: 8, right: 16, bottom: 26, left: 46 };
/** Of the width, however long the curves' names are. */
const MAX_NAMES_SHARE = 0.25;

export interface Sample {
  readonly x: number;
  readonly y: number;
  /** With these, a band is drawn around the curve. */
  readonly low?: number;
  readonly high?: number;
}

export interface Curve {
  readonly label: string;
  readonly colour: string;
  /** At least one, in the order of x. */
  readonly samples: readonly Sample[];
}

/** Curves over a count that is still growing, such as matches played. */
export interface Plot {
  readonly curves: readonly Curve[];
  /** Where the count will end. The axis leaves room to grow, but never more than half of itself. */
  readonly plannedX: number;
  readonly yRange: readonly [number, number];
  /** Writes each curve's label at its end. */
  readonly isNamed?: boolean;
  /** For a walk, which has no trend to smooth. */
  readonly isJagged?: boolean;
  /** Each shades all beyond its y, on the side away from 0. */
  readonly limits?: readonly { readonly y: number; readonly label: string; readonly colour: string }[];
  /** Shades all up to this x. */
  readonly prelude?: { readonly x: number; readonly label: string };
  readonly formatX: (x: number) => string;
  readonly formatY: (y: number) => string;
  /** For the pointer: an x in words, and a y more finely than on the axis. */
  readonly describeX: (x: number) => string;
  readonly describeY?: (y: number) => string;
}

export interface Layout extends Readonly<Record<keyof typeof MARGIN, number>> {
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
  readonly xTicks: readonly number[];
  readonly yTicks: readonly number[];
  /** By curve. `line` and `band` are SVG paths. */
  readonly shapes: readonly { line: string; band: string; endX: number; endY: number; labelY: number }[];
}

export function layOut({ curves, plannedX, yRange, isNamed, isJagged }: Plot, width: number, height: number): Layout {
  const ends = curves.map(({ samples }) => samples[samples.length - 1]);
  const letters = isNamed ? Math.max(0, ...curves.map(({ label }) => label.length)) : 0;
  const right = width - MARGIN.right - Math.min(LETTER_WIDTH * letters, MAX_NAMES_SHARE * width);
  const [top, bottom, left] = [MARGIN.top, height - MARGIN.bottom, MARGIN.left];
  const x = scaleLinear([0, Math.min(plannedX, 2 * Math.max(...ends.map((end) => end.x)))], [left, right]);
  const y = scaleLinear(yRange, [bottom, top]).nice(20);

  const labelYs = spreadLabels(
    ends.map((end) => y(end.y)),
    LABEL_HEIGHT,
    bottom,
  );
  const bend = isJagged ? curveLinear : curveMonotoneX;
  const xOf = (sample: Sample): number => x(sample.x);
  const yOf = (key: 'y' | 'low' | 'high') => (sample: Sample) => y(sample[key] ?? sample.y);
  const shapes = curves.map(({ samples }, at) => ({
    line: line(xOf, yOf('y')).curve(bend)(samples) ?? '',
    band: area(xOf, yOf('low'), yOf('high')).curve(bend)(samples) ?? '',
    endX: x(ends[at].x),
    endY: y(ends[at].y),
    labelY: labelYs[at],
  }));
  const xTicks = x.ticks(Math.max(2, Math.floor(width / 140))).filter(Number.isInteger);
  return { top, right, bottom, left, x, y, xTicks, yTicks: y.ticks(Math.floor(height / 55)), shapes };
}

/** The samples nearest to a pixel's column, the highest first. */
export function readAt({ curves }: Plot, layout: Layout, pixel: number): { curve: Curve; sample: Sample }[] {
  const all = curves.flatMap((curve) => curve.samples.map((sample) => ({ curve, sample })));
  const nearest = least(all, ({ sample }) => Math.abs(layout.x(sample.x) - pixel));
  return all.filter(({ sample }) => sample.x === nearest?.sample.x).sort((one, other) => other.sample.y - one.sample.y);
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

/** Tall enough for each curve's label. */
export function fitHeight({ curves }: Plot, wanted: number): number {
  return Math.max(wanted, curves.length * LABEL_HEIGHT + MARGIN.top + MARGIN.bottom);
}
