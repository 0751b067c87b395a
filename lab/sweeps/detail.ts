import type { Game } from '../../sim/core/game.ts';
import type { Surveyor } from '../../sim/core/survey.ts';
import { upTo } from '../runs/selection.ts';
import { Ratio } from '../stats/ratio.ts';
import { toEstimate } from './estimates.ts';
import { applySetting } from './settings.ts';
import type { SweepTally } from './tally.ts';
import type { PointDetail } from './types.ts';

/** On one map, or on all. Both must exist. */
export function detailOf(tally: SweepTally, game: Game, surveyor: Surveyor, point: number, map?: number): PointDetail {
  const { points, lineUps, configs } = tally.plan;
  const evidence = tally.evidenceOf(point, map);
  const seats = lineUps[points[point].lineUp].entrants.length;

  const distributions = tally.metrics.flatMap(({ medianOf }) =>
    medianOf === undefined ? [] : [{ metric: medianOf, ...evidence.distributionOf(medianOf) }],
  );
  const series = surveyor.series.map(({ name, label }) => {
    const byMap = evidence.cells.map((cell) => cell.series.get(name) ?? []);
    const marks = upTo(Math.max(...byMap.map(({ length }) => length))).map((mark) => ({
      seconds: mark * surveyor.secondsBetweenMarks,
      ratio: new Ratio(byMap.flatMap((strata) => strata.at(mark) ?? [])),
    }));
    // A lone seed's last marks would only stretch the chart with their intervals.
    const shown = marks.filter(({ ratio }) => ratio.observed > 1);
    return { name, label, marks: shown.map(({ seconds, ratio }) => ({ seconds, ...toEstimate(ratio.asMean()) })) };
  });
  const boards = evidence.cells.map((cell, at) => {
    const floor = surveyor.floorPlan(applySetting(game, configs[map ?? at], points[point], seats));
    const layers = surveyor.layers.map(({ name, label }) => {
      const counts = cell.layers.get(name);
      return { name, label, counts: floor.cells.map((_, place) => counts?.[place] ?? 0) };
    });
    return { map: map ?? at, floor, layers };
  });
  return { point, map: map ?? null, distributions, seriesChart: surveyor.seriesChart, series, boards };
}
