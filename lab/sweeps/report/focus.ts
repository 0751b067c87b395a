import { InputError } from '../../../sim/core/errors.ts';
import { unknownName } from '../../../sim/core/names.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import type { Estimate, Estimates, Findings, PointResult, SweepResults } from '../types.ts';

/** What is left out is chosen by `focusOn`, but for the map: without one, the maps are pooled. */
export interface Choice {
  readonly metric?: string;
  readonly map?: number;
  readonly point?: number;
}

/** As much of a sweep as one screen shows. All of it can be tens of megabytes. */
export interface Focus {
  /** Its points' findings are those of `map`, for `metric` and the targets alone, and they list no maps. */
  readonly results: SweepResults;
  readonly metric: MetricInfo;
  readonly map: number | null;
  /** Whole: with every metric and every map. */
  readonly point: PointResult;
  readonly baseline: PointResult;
}

export const everyPoint = ({ points, extraBaselines }: SweepResults): PointResult[] => [...points, ...extraBaselines];

/** In the order to read them: by line-up, each after its baseline. */
export function listedPoints({ points, extraBaselines }: SweepResults): PointResult[] {
  return [...extraBaselines, ...points].sort((one, other) => one.lineUp - other.lineUp);
}

export const isBaseline = ({ id, baseline }: PointResult): boolean => id === baseline;

/** One who plays alone has no spawn to be fair or unfair. */
export const hasRivals = ({ bots }: PointResult): boolean => bots.length > 1;

export const findingsOn = (point: PointResult, map: number | null): Findings =>
  map === null ? point : point.maps[map];

export const isClear = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

/** By seat. Empty before any has won. */
export function spawnWins({ metrics }: Findings, seats: number): Estimate[] {
  const wins = Array.from({ length: seats }, (_, seat) => metrics[`spawn${seat + 1}WinRate`]);
  return wins.every(Boolean) ? wins : [];
}

export function focusOn(results: SweepResults, choice: Choice = {}): Focus {
  const { metrics, targets, precision, maps } = results;
  const name = choice.metric ?? targets.at(0)?.metric ?? precision.at(0)?.metric ?? metrics[0].name;
  const metric = metrics.find((known) => known.name === name);
  const names = metrics.map((known) => known.name);
  if (metric === undefined) throw unknownName('metric', name, names);
  const map = choice.map ?? null;
  if (map !== null && map >= maps.length) throw new InputError(`this sweep has no map ${map}.`);
  const points = everyPoint(results);
  const point = points.at(choice.point ?? usualPoint(results));
  if (point === undefined) throw new InputError(`this sweep has no point ${choice.point}.`);

  const kept = new Set([name, ...targets.map((target) => target.metric)]);
  const keep = (estimates: Estimates): Estimates =>
    Object.fromEntries([...kept].flatMap((key) => (key in estimates ? [[key, estimates[key]]] : [])));
  const thin = (whole: PointResult): PointResult => {
    const found = findingsOn(whole, map);
    return { ...whole, ...found, metrics: keep(found.metrics), differences: keep(found.differences), maps: [] };
  };
  return {
    results: { ...results, points: results.points.map(thin), extraBaselines: results.extraBaselines.map(thin) },
    metric,
    map,
    point,
    baseline: points[point.baseline],
  };
}

/** The best point keeps changing while matches come in, and the page should not jump about with it. */
function usualPoint({ best, status, points }: SweepResults): number {
  if (best !== null && status !== 'running') return best.point;
  const changed = points.filter((point) => !isBaseline(point));
  return changed.findLast(({ lineUp }) => lineUp === changed[0].lineUp)?.id ?? 0;
}
