import { describeLeadRange, describeVerdict } from '../runs/verdict.ts';
import { sum } from '../stats/matrix.ts';
import { meanScore } from '../stats/pentanomial.ts';
import type { TestReport } from '../stats/sprt.ts';
import { formatElo, formatShare } from './figures.ts';
import { formatTable } from './output.ts';
import { formatCount } from '../web/text/wording.ts';

const POINTS = ['0', '0.5', '1', '1.5', '2'];

/** `labels` are the new bot's and the old one's. */
export function formatTest(report: TestReport, labels: readonly string[]): string {
  const { verdict, pairs, elo, elo0, elo1, alpha, beta } = report;
  const titles = [...POINTS, 'All'].map((title) => ({ title, align: 'right' as const }));
  const counts = ['Pairs', ...[...pairs, sum(pairs)].map(formatCount)];
  const range = describeLeadRange(report, formatElo);
  const lead = elo === null ? `${range} (95% interval)` : `${formatElo(elo)} (95% interval ${range})`;
  return [
    formatTable([{ title: `Points of ${labels[0]}` }, ...titles], [counts]),
    '',
    ...(sum(pairs) === 0 ? [] : [`Score ${formatShare(meanScore(pairs))}. Lead in Elo: ${lead}.`]),
    `H0: a lead of ${elo0} Elo or less. H1: ${elo1} or more. Alpha ${alpha}, beta ${beta}.`,
    `${formatRatio(report)}.`,
    '',
    `${verdict === 'open' ? 'Open' : `${verdict} accepted`}: ${describeVerdict(report, labels)}`,
  ].join('\n');
}

export function formatRatio({ llr, lowerBound, upperBound }: TestReport): string {
  return `LLR ${llr.toFixed(2)} (H0 at ${lowerBound.toFixed(2)}, H1 at ${upperBound.toFixed(2)})`;
}
