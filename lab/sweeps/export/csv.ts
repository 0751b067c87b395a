import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Estimate, Findings, PointResult, SweepResults } from '../types.ts';

/** What a spreadsheet may take for the start of a formula, in plain or full-width form, after any space or quote. */
const FORMULA_START = /^[\s\p{Cf}"']*[-=+@＝＋－＠]/u;
/** A spreadsheet that expects another delimiter starts a new cell after it, even within quotation marks. */
const INNER_FORMULA_START = /([,;])(?=[\s\p{Cf}"']*[-=+@＝＋－＠])/gu;
const POOLED = 'all';
const DIGITS = 8;

type Cell = string | number | null;

export const CSV_MARK = /^point,name,bots,map,/;

/**
 * A row for each point with its maps pooled and, if there are several, one for each map. Shares are fractions. It starts
 * with a byte-order mark, without which Excel misreads UTF-8.
 */
export function formatSweepCsv(results: SweepResults): string {
  const { axes, metrics, targets } = results;
  const points = [...results.points, ...results.extraBaselines];
  const proofs = [...new Set(points.flatMap((point) => point.proofs.map(({ name }) => name)))];
  const withEnds = (name: string): string[] => [name, `${name} low`, `${name} high`];
  const headings = [
    ...['point', 'name', 'bots', 'map', 'baseline', 'matches'],
    ...axes.map(({ knob, relative }) => (relative ? `${knob} factor` : knob)),
    ...(targets.length > 0 ? ['verdict', ...targets.map(({ metric }, at) => `target ${at + 1} ${metric}`)] : []),
    'fair spawns',
    ...proofs.flatMap((name) => [`${name} holds`, `${name} marginSteps`]),
    ...metrics.flatMap(({ name }) => [...withEnds(name), ...withEnds(`${name} change`)]),
  ];
  const rowOf = (point: PointResult, map: string, findings: Findings): Cell[] => [
    ...[point.id, point.name, point.bots.join(' '), map, point.baseline, findings.matches],
    ...point.at,
    ...(targets.length > 0 ? [findings.verdict, ...targets.map((_, at) => findings.targets[at] ?? null)] : []),
    findings.fairness,
    ...proofs.flatMap((name) => {
      const proof = findings.proofs.find((other) => other.name === name);
      return proof === undefined ? [null, null] : [proof.holds ? 'yes' : 'no', proof.marginSteps];
    }),
    ...metrics.flatMap(({ name }) => [...cellsOf(findings.metrics[name]), ...cellsOf(findings.differences[name])]),
  ];
  const rows = points.flatMap((point) =>
    results.maps.length === 1
      ? [rowOf(point, results.maps[0], point)]
      : [rowOf(point, POOLED, point), ...point.maps.map((findings) => rowOf(point, findings.map, findings))],
  );
  return `\ufeff${stringify([headings, ...rows], { record_delimiter: 'windows', cast: { string: defused } })}`;
}

function cellsOf(estimate: Estimate | undefined): Cell[] {
  if (estimate === undefined) return [null, null, null];
  const { mean, low, high } = estimate;
  return [mean, low, high].map((value) => (Number.isFinite(value) ? Number(value.toPrecision(DIGITS)) : null));
}

/** An apostrophe makes a cell text. */
function defused(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(INNER_FORMULA_START, "$1'");
  return FORMULA_START.test(line) ? `'${line}` : line;
}
