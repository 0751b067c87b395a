import type { Gate, GateRule } from './measure.ts';

export function formatFigure(value: number | null, unit: GateRule['unit']): string {
  return value === null ? 'none' : unit === 'share' ? `${Math.round(100 * value)}%` : String(Math.round(value));
}

export function formatBand({ min, max, unit }: GateRule): string {
  if (min !== null && max !== null) return `${formatFigure(min, unit)} to ${formatFigure(max, unit)}`;
  return min !== null ? `at least ${formatFigure(min, unit)}` : `at most ${formatFigure(max, unit)}`;
}

/** A heading, then a row for each gate with a cell for each class. `failed` marks a cell. */
export function gateRows(gates: readonly Gate[], failed: (figure: string) => string): string[][] {
  const rules = gates.filter(({ mapClass }) => mapClass === gates[0].mapClass);
  const cell = ({ value, unit, holds }: Gate): string =>
    holds ? formatFigure(value, unit) : failed(formatFigure(value, unit));
  return [
    ['Gate', 'Target', ...new Set(gates.map(({ mapClass }) => mapClass))],
    ...rules.map((rule) => [rule.label, formatBand(rule), ...gates.filter(({ name }) => name === rule.name).map(cell)]),
  ];
}
