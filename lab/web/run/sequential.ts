// What the page of a sequential test shows.
import type { AnySummary, RunSummary, SprtSummary } from '../../runs/types.ts';
import type { Plot } from '../chart/line-chart.ts';
import { formatDecimal } from '../text/wording.ts';
import { BY_MATCHES } from './convergence.ts';

/** Room beyond each bound for its label, as a share of the distance between them. */
const OVERHANG = 0.12;

export function testOf(summary: AnySummary | null): SprtSummary | undefined {
  return summary?.kind === 'tournament' ? summary.sprt : undefined;
}

export function headlineOf({ verdict }: SprtSummary, { status }: Pick<RunSummary, 'status'>): string {
  if (verdict !== 'open') return `${verdict} accepted`;
  return status === 'finished' ? 'No verdict within the limit' : 'No verdict yet';
}

export function plotRatio(test: SprtSummary, { status, matches, plannedMatches }: RunSummary): Plot {
  const { history, llr, lowerBound, upperBound, elo0, elo1 } = test;
  const samples = [{ x: 0, y: 0 }, ...history.map((point) => ({ x: point.matches, y: point.llr }))];
  const overhang = OVERHANG * (upperBound - lowerBound);
  return {
    ...BY_MATCHES,
    curves: [{ label: 'LLR', colour: 'var(--ink)', samples }],
    plannedX: status === 'finished' ? matches : plannedMatches,
    yRange: [Math.min(llr, lowerBound - overhang), Math.max(llr, upperBound + overhang)],
    isJagged: true,
    limits: [
      { y: upperBound, label: `H1: a lead of ${formatDecimal(elo1)} Elo or more`, colour: 'var(--win)' },
      { y: lowerBound, label: `H0: a lead of ${formatDecimal(elo0)} Elo or less`, colour: 'var(--loss)' },
    ],
    formatY: formatDecimal,
    describeY: (value) => formatDecimal(value, 2),
  };
}
