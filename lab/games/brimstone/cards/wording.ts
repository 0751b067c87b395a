import type { Estimate } from '../../../sweeps/types.ts';
import type { Band, Gate, Rating } from './findings.ts';

export const formatShare = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const formatInterval = ({ low, high }: Estimate): string => `${(100 * low).toFixed(1)} to ${formatShare(high)}`;
export const formatBand = ({ min, max }: Band): string =>
  max === 1 ? `${100 * min}% or more` : `${Math.round(100 * min)} to ${Math.round(100 * max)}%`;

export function formatEffect({ effect }: Rating): string {
  const points = (100 * effect.mean).toFixed(1);
  return Number(points) > 0 ? `+${points}` : points.replace('-0.0', '0.0');
}

/** Each table starts with its heading. */
export function gateRows(gates: readonly Gate[]): string[][] {
  return [
    ['Gate', 'Target', 'Measured', '95% interval', 'Holds'],
    ...gates.map((gate) => [
      gate.label,
      formatBand(gate),
      formatShare(gate.mean),
      formatInterval(gate),
      gate.holds ? 'yes' : 'NO',
    ]),
  ];
}

export function ratingRows(title: string, ratings: readonly Rating[]): string[][] {
  return [
    [title, 'Id', 'Wins', '95% interval', 'Effect in points', 'In band'],
    ...ratings.map((one) => [
      one.name,
      one.id,
      formatShare(one.mean),
      formatInterval(one),
      formatEffect(one),
      one.holds ? 'yes' : 'NO',
    ]),
  ];
}
