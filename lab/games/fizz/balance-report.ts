import { fileURLToPath } from 'node:url';
import { fillTables } from '../../files/report-page.ts';
import type { RunOptions } from '../../runs/types.ts';
import { readSweepFile } from '../../sweeps/input/sweep-file.ts';
import { spawnMetric } from '../../sweeps/metrics.ts';
import { planSweep } from '../../sweeps/plan.ts';
import { runSweep } from '../../sweeps/run.ts';
import type { Findings, PointResult, SweepResults, SweepSummary } from '../../sweeps/types.ts';
import { formatEstimate } from '../../sweeps/wording.ts';

const SWEEP_FILE = fileURLToPath(new URL('../../../fixtures/fizz/sweeps/balance-report.yaml', import.meta.url));
export const REPORT_PAGE = fileURLToPath(new URL('../../../docs/balance-report.md', import.meta.url));

const FAIRNESS = { met: '', undecided: ' (undecided)', missed: ' (**unfair**)' };

type Column = readonly [title: string, point: PointResult, cell: (findings: Findings) => string];

export async function playBalanceSweep(options?: RunOptions<SweepSummary>): Promise<SweepResults> {
  const { lineUps = [], seed = '', ...draft } = await readSweepFile(SWEEP_FILE, undefined, (_, id) => id);
  return runSweep(await planSweep({ ...draft, lineUps, seed }), options);
}

/** The page with its tables filled in. */
export async function formatBalanceReport(results: SweepResults): Promise<string> {
  const tables = tablesOf(results);
  return fillTables(REPORT_PAGE, (name) => rowsOf(results, tables[name]));
}

function tablesOf({ points, metrics }: SweepResults): Record<string, Column[]> {
  const equals = points.filter(({ luckWinRate }) => luckWinRate === null);
  const [usual] = equals;
  const columns = (point: PointResult, ...names: string[]): Column[] =>
    names.flatMap((name) =>
      metrics
        .filter((metric) => metric.name === name)
        .map(({ label, unit }): Column => [label, point, (found) => formatEstimate(found.metrics[name], unit)]),
    );
  const titled = (column: Column): Column => [`${column[1].bots.length} ${column[1].bots[0]}`, column[1], column[2]];
  const spawns = (point: PointResult): Column => [
    '',
    point,
    (found) =>
      point.bots.map((_, seat) => (100 * found.metrics[spawnMetric(seat)].mean).toFixed(1)).join(' / ') +
      FAIRNESS[found.fairness],
  ];
  return {
    spawns: equals.map(spawns).map(titled),
    draws: equals.flatMap((point) => columns(point, 'drawRate')).map(titled),
    pace: columns(usual, 'medianRoundSeconds', 'suddenDeathRate', 'firstPickupSeconds', 'firstKillSeconds'),
    deaths: columns(usual, 'knockoutRate', 'selfKillRate', 'hazardDeathRate', 'ringDeathRate'),
    caps: columns(usual, 'shakerCapRate', 'extraCanCapRate', 'iceCubeCapRate'),
    skill: [
      ...columns(usual, 'earlyLeaderWinRate'),
      ...points.filter((point) => !equals.includes(point)).flatMap((point) => columns(point, 'skillWinRate')),
      ['Escape margin', usual, ({ proofs }) => `${proofs[0].marginSteps} steps`],
    ],
  };
}

function rowsOf({ maps }: SweepResults, columns: readonly Column[]): string[][] {
  return [
    ['Map', ...columns.map(([title]) => title)],
    ...maps.map((name, map) => [`\`${name}\``, ...columns.map(([, point, cell]) => cell(point.maps[map]))]),
    ['All', ...columns.map(([, point, cell]) => cell(point))],
  ];
}
