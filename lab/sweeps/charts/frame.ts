import { extent, format, scaleLinear, type ScaleLinear } from 'd3';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import type { Estimate } from '../types.ts';
import { clipText, END, line, MIDDLE, paint, SMALL, STRONG, text, textWidth, type Shape } from './shapes.ts';

export type Scale = ScaleLinear<number, number>;
type TickFormat = (value: number) => string;

export interface Frame {
  readonly x: Scale;
  readonly y: Scale;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** The grid and the labels. */
  readonly shapes: readonly Shape[];
}

interface Side {
  /** All that must be in sight. */
  readonly values: readonly number[];
  readonly format: TickFormat;
}

export interface FrameRequest {
  readonly width: number;
  readonly height: number;
  /** `ticks` are tried before round numbers. `inset` keeps marks clear of the ends. */
  readonly x: Side & { readonly label: string; readonly ticks?: readonly number[]; readonly inset?: number };
  readonly y: Side;
}

export const formatNumber: TickFormat = format(',.6~r');

export function tickFormat(unit: MetricInfo['unit'], isChange = false): TickFormat {
  const suffix = { seconds: ' s', ticks: '', share: isChange ? ' pts' : '%', count: '' }[unit];
  return (value) => {
    if (isChange && value === 0) return '0';
    return `${isChange && value > 0 ? '+' : ''}${formatNumber(unit === 'share' ? value * 100 : value)}${suffix}`;
  };
}

export const endsOf = (estimates: readonly (Estimate | undefined)[]): number[] =>
  estimates.flatMap((estimate) => (estimate ? [estimate.low, estimate.high] : []));

/** A scale over some values, which has a length even if they are all one. */
export function scaleOver(values: readonly number[], from: number, to: number): Scale {
  const [low = 0, high = 0] = extent(values);
  const spare = low === high ? Math.abs(low) / 10 || 0.1 : 0;
  return scaleLinear([low === 0 ? 0 : low - spare, high + spare], [from, to]);
}

/** Those of the ticks whose labels do not run into the one before. */
export function spacedTicks(ticks: readonly number[], place: (tick: number) => number, label: TickFormat): number[] {
  let edge = -Infinity;
  return ticks.filter((tick) => {
    const half = textWidth(label(tick), 11) / 2 + 4;
    if (place(tick) - half < edge) return false;
    edge = place(tick) + half;
    return true;
  });
}

/** Round numbers, evenly spaced, and as many as have room for their labels. */
export function roundTicks(scale: Scale, label: TickFormat): number[] {
  const [from, to] = scale.range();
  for (let count = Math.max(4, Math.floor((to - from) / 90)); ; count--) {
    const ticks = scale.ticks(count);
    if (count === 1 || spacedTicks(ticks, scale, label).length === ticks.length) return ticks;
  }
}

export const plotHeight = (width: number): number => Math.round(Math.min(340, Math.max(240, width * 0.52)));

export function frame({ width, height, ...sides }: FrameRequest): Frame {
  const [top, bottom] = [20, height - 44];
  const y = scaleOver(sides.y.values, bottom, top).nice(5);
  const yTicks = y.ticks(5);
  const left = Math.max(...yTicks.map((tick) => textWidth(sides.y.format(tick), 11))) + 12;
  const right = width - 8;
  const { inset = 22, ticks: wanted } = sides.x;
  const x = scaleOver(sides.x.values, left + inset, right - Math.max(inset, 8));
  const fits = wanted !== undefined && spacedTicks(wanted, x, sides.x.format).length === wanted.length;
  const xTicks = fits ? wanted : roundTicks(x, sides.x.format);
  const shapes = [
    ...yTicks.flatMap((tick) => [
      line(left, y(tick), right, y(tick), paint('line')),
      text(sides.y.format(tick), left - 8, y(tick), { ...SMALL, ...END }),
    ]),
    ...xTicks.flatMap((tick) => [
      line(x(tick), bottom, x(tick), bottom + 4, paint('line-strong')),
      text(sides.x.format(tick), x(tick), bottom + 14, { ...SMALL, ...MIDDLE }),
    ]),
    text(clipText(sides.x.label, right - left), (left + right) / 2, height - 9, { ...STRONG, ...MIDDLE }),
  ];
  return { x, y, left, right, top, bottom, shapes };
}
