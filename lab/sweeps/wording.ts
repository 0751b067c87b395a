// Browsers import this file.
import type { MetricInfo } from '../../sim/core/survey.ts';
import type { Estimate, Target } from './types.ts';

type Unit = MetricInfo['unit'];

const UNITS = {
  seconds: { scale: 1, digits: 1, sign: ' s', differenceSign: ' s' },
  ticks: { scale: 1, digits: 1, sign: ' ticks', differenceSign: ' ticks' },
  share: { scale: 100, digits: 1, sign: '%', differenceSign: ' points' },
  count: { scale: 1, digits: 2, sign: '', differenceSign: '' },
} as const;

/** A count this large needs no decimals. */
const WHOLE_FROM = 100;

/** "59.3 s", "20.0%" or "4.25". */
export function formatValue(value: number, unit: Unit): string {
  return formatNumber(value, unit) + UNITS[unit].sign;
}

/** "59.3 s (57.1 to 61.5)". */
export function formatEstimate({ mean, low, high }: Estimate, unit: Unit): string {
  return `${formatValue(mean, unit)} (${formatNumber(low, unit)} to ${formatNumber(high, unit)})`;
}

/** "+2.1 s (−0.4 to +4.6)". Shares differ by percentage points. */
export function formatDifference({ mean, low, high }: Estimate, unit: Unit): string {
  const [middle, from, to] = [mean, low, high].map((value) => formatNumber(value, unit, '+'));
  return `${middle}${UNITS[unit].differenceSign} (${from} to ${to})`;
}

/** "Median round length 45 to 75 s", or "Draws at most 5% on each map". */
export function describeTarget({ metric, min, max, eachMap }: Target, metrics: readonly MetricInfo[]): string {
  const { label = metric, unit = 'count' } = metrics.find(({ name }) => name === metric) ?? {};
  const { scale, sign } = UNITS[unit];
  const [from, to] = [min, max].map((bound) => (bound === undefined ? '' : String(+(bound * scale).toPrecision(10))));
  const band = to === '' ? `at least ${from}` : from === '' ? `at most ${to}` : `${from} to ${to}`;
  return `${label} ${band}${sign}${eachMap ? ' on each map' : ''}`;
}

function formatNumber(value: number, unit: Unit, plus = ''): string {
  const size = Math.abs(value * UNITS[unit].scale);
  const digits = size.toFixed(unit === 'count' && size >= WHOLE_FROM ? 0 : UNITS[unit].digits);
  return (Number(digits) === 0 ? '' : value < 0 ? '−' : plus) + digits;
}
