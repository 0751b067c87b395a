// A sweep's results for a terminal.
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { influenceOf } from '../../sweeps/influence.ts';
import { answersOf, warningsOf } from '../../sweeps/report/answers.ts';
import { focusOn, isBaseline, spawnWins, type Focus, hasRivals } from '../../sweeps/report/focus.ts';
import { describeSweep, FAIRNESS_WORDS, lineUpName, pointName, TARGET_WORDS } from '../../sweeps/report/naming.ts';
import { compare, metricRows } from '../../sweeps/report/tables.ts';
import type { Findings, PointResult, SweepResults, Verdict } from '../../sweeps/types.ts';
import { describeTarget, formatDifference } from '../../sweeps/wording.ts';
import { counted, formatCount } from '../../web/text/wording.ts';
import { formatTable } from '../output.ts';

const MAX_LISTED_FAULTS = 3;
const CLEAR = '*';

export interface View {
  /** The first leads. */
  readonly metrics: readonly MetricInfo[];
  /** The point to look at closely. Left out: the best, or else the last. */
  readonly point?: number;
  readonly byMap?: boolean;
}

/** The answers come last, where the eye lands. */
export function formatSweep(results: SweepResults, { metrics, point, byMap }: View): string {
  if (results.matches === 0) return `${heading(results)}\nNo match has been played yet.`;
  const focus = focusOn(results, { metric: metrics[0].name, point });
  const points = [...results.extraBaselines, ...results.points].sort((one, other) => one.lineUp - other.lineUp);
  const onMaps = results.maps.length === 1 ? [] : byMap ? points : [focus.point];
  const isAlone = points.length === 1;
  const hasTarget = ({ name }: MetricInfo): boolean => results.targets.some(({ metric }) => metric === name);
  return [
    heading(results),
    isAlone ? everyMetric(focus) : '',
    ...(isAlone ? metrics.filter(hasTarget) : metrics).map((metric) => metricTable(results, points, metric)),
    influenceTable(results, focus),
    hasRivals(focus.point) || results.targets.length > 0 ? checksTable(results, points) : '',
    ...onMaps.map((one) => mapsTable(results, one, metrics[0])),
    `In brackets: 95% intervals.${isAlone ? '' : ` A change is from the baseline, on the same seeds; ${CLEAR} marks a clear one.`}`,
    answers(focus),
    [...warningsOf(focus), ...faultNotes(results)].map((warning) => `Warning: ${warning}`).join('\n'),
  ]
    .filter((section) => section !== '')
    .join('\n\n');
}

function heading(results: SweepResults): string {
  const { title, matches, plannedMatches, status } = results;
  const played = status === 'finished' ? '' : `${formatCount(matches)} of `;
  const total = counted(status === 'finished' ? matches : plannedMatches, 'match', 'matches');
  return `${title}\n${[played + total, ...describeSweep(results, results)].join(' · ')}`;
}

/** Leaves out a column that has nothing to say. */
function table(titles: readonly string[], rows: readonly (readonly string[])[]): string {
  const isUsed = (_: string, at: number): boolean => rows.some((row) => row[at] !== '');
  return formatTable(
    titles.filter(isUsed).map((title) => ({ title })),
    rows.map((row) => row.filter(isUsed)),
  );
}

/** With several knobs, a column for each is narrower than names, and easier to scan. */
function hasKnobColumns({ design, axes }: SweepResults): boolean {
  return design !== 'table' && axes.length > 1;
}

function pointTitles(results: SweepResults): string[] {
  return ['#', ...(hasKnobColumns(results) ? [...results.axes.map(({ knob }) => knob), 'Bots'] : ['Point'])];
}

function pointCells(results: SweepResults, point: PointResult): string[] {
  if (!hasKnobColumns(results)) return [`${point.id}`, pointName(results, point)];
  const values = point.at.map((value, axis) => (value === null ? 'by map' : knobValue(value, results.axes[axis])));
  return [`${point.id}`, ...values, results.lineUps.length > 1 ? lineUpName(point.bots) : ''];
}

function knobValue(value: number, { relative }: { readonly relative: boolean }): string {
  return `${relative ? '×' : ''}${value}`;
}

function verdictWord(verdict: Verdict | null): string {
  return verdict === null ? '' : TARGET_WORDS[verdict];
}

function comparison(point: PointResult, found: Findings, metric: MetricInfo): string[] {
  const { value, change, isClear } = compare(point, found, metric);
  return [value, isClear ? `${change} ${CLEAR}` : change];
}

function everyMetric(focus: Focus): string {
  return table(
    ['Metric', 'Name', 'Value'],
    metricRows(focus).map(({ metric, value }) => [metric.label, metric.name, value]),
  );
}

function metricTable(results: SweepResults, points: readonly PointResult[], metric: MetricInfo): string {
  const targets = results.targets.flatMap((target, at) => (target.metric === metric.name ? [{ target, at }] : []));
  const bands = targets.map(({ target }) => `Target:${describeTarget(target, [metric]).slice(metric.label.length)}`);
  const rows = points.map((point) => {
    const [value, change] = comparison(point, point, metric);
    const verdicts = targets.map(({ at }) => verdictWord(point.targets[at]));
    return [...pointCells(results, point), value, points.length > 1 ? change : '', ...verdicts];
  });
  return table([...pointTitles(results), metric.label, 'Change', ...bands], rows);
}

function influenceTable(results: SweepResults, { metric, point }: Focus): string {
  const influences = influenceOf(results, metric.name, { lineUp: point.lineUp });
  if (influences.length < 2) return '';
  const rows = influences.map(({ knob, relative, from, to, change }) => [
    knob,
    [from, to].map((value) => knobValue(Number(value.toPrecision(4)), { relative })).join(' to '),
    formatDifference(change, metric.unit),
  ]);
  return table(['Which knobs matter most', 'From and to', `${metric.label}, by a fitted curve`], rows);
}

const CHECK_TITLES = ['Wins by spawn, %', 'Spawns', 'Targets'];

function checks(point: PointResult, found: Findings): string[] {
  const wins = spawnWins(found, point.bots.length).map(({ mean }) => (100 * mean).toFixed(0).padStart(2));
  return [wins.join(' '), hasRivals(point) ? FAIRNESS_WORDS[found.fairness] : '', verdictWord(found.verdict)];
}

function checksTable(results: SweepResults, points: readonly PointResult[]): string {
  const labels = [...new Set(points.flatMap(({ proofs }) => proofs.map(({ label }) => label)))];
  const rows = points.map((point) => {
    const margins = labels.map((label) => {
      const proof = point.proofs.find((one) => one.label === label);
      if (proof === undefined) return '';
      return proof.holds ? `Holds, ${counted(proof.marginSteps, 'step')} to spare` : 'BROKEN';
    });
    const isBest = results.points.length > 1 && results.best?.point === point.id;
    const mark = isBest ? 'Best' : hasKnobColumns(results) && isBaseline(point) ? 'Baseline' : '';
    return [...pointCells(results, point), ...margins, ...checks(point, point), mark];
  });
  return table([...pointTitles(results), ...labels, ...CHECK_TITLES, ''], rows);
}

function mapsTable(results: SweepResults, point: PointResult, metric: MetricInfo): string {
  const rows = point.maps.map((found) => {
    const [value, change] = comparison(point, found, metric);
    const broken = found.proofs.filter(({ holds }) => !holds).map(({ label }) => `${label} BROKEN`);
    return [found.map, value, isBaseline(point) ? '' : change, ...checks(point, found), broken.join(', ')];
  });
  const title = `On each map, at #${point.id}, ${pointName(results, point)}:`;
  return `${title}\n${table(['Map', metric.label, 'Change', ...CHECK_TITLES, ''], rows)}`;
}

function answers(focus: Focus): string {
  const lines = answersOf(focus).map(({ topic, headline, detail }) => `  ${topic}: ${headline}. ${detail}`);
  return [`At #${focus.point.id}, ${pointName(focus.results, focus.point)}:`, ...lines].join('\n');
}

function faultNotes({ faultyMatches, faults }: SweepResults): string[] {
  if (faultyMatches === 0) return [];
  const examples = faults
    .slice(0, MAX_LISTED_FAULTS)
    .map(({ match, bot, step, message }) => `  match ${match}, step ${step}, ${bot}: ${message.split('\n')[0]}`);
  const count = counted(faultyMatches, 'match', 'matches');
  return [[`A bot failed in ${count}, and stood idle for the rest of each.`, ...examples].join('\n')];
}
