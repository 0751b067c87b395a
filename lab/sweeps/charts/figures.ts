// Which charts a sweep gets. The lab's page, the report and the SVG files all show these.
import { isBaseline, hasRivals } from '../report/focus.ts';
import { drawBoards } from './boards.ts';
import { drawCurves, drawRanking, drawScatter } from './curves.ts';
import { drawDistribution, type Details } from './distribution.ts';
import { drawHeatMap, drawPatches } from './heat.ts';
import { drawInfluence, influencesIn } from './influence.ts';
import { drawMapRows, drawPointRows } from './rows.ts';
import type { Scene } from './scene.ts';
import { drawSeries } from './series.ts';
import type { Drawing } from './shapes.ts';
import { drawSpawns } from './spawns.ts';

export interface Figure {
  /** Unique in a sweep, and fit for a file's name. */
  readonly name: string;
  /** Wants a row to itself. The others stand in pairs where there is room. */
  readonly isWide: boolean;
  /** Shows the chosen point, and not all of them. */
  readonly isOfPoint: boolean;
  readonly draw: (width: number) => Drawing;
}

type Draw = (scene: Scene, width: number) => Drawing;

const MAX_NAMED_ROWS = 40;

/** The scene's metric at every point: each chart of values, then the same chart of paired differences. */
export function sweepFigures(scene: Scene): Figure[] {
  const { points, axes, design } = scene.results;
  const isCompared = points.some((point) => !isBaseline(point));
  const figures = Object.entries(chartsFor(scene)).flatMap(([name, draw]) => [
    figure(name, draw, scene, !isCompared),
    ...(isCompared ? [figure(`${name}-change`, draw, { ...scene, isChange: true })] : []),
  ]);
  const ranksKnobs = axes.length > 1 && (design !== 'table' || influencesIn(scene).length > 0);
  const knobs = ranksKnobs ? [figure('knobs', drawInfluence, scene, true)] : [];
  // A sample has too many knobs to see, and their ranking tells which to look at.
  return design === 'sample' ? [...knobs, ...figures] : [...figures, ...knobs];
}

function chartsFor({ results: { design, axes, points, extraBaselines } }: Scene): Record<string, Draw> {
  if (design === 'grid') return axes.length > 1 ? { heat: drawHeatMap, curves: drawCurves } : { curves: drawCurves };
  if (design === 'sample') {
    return axes.length > 1 ? { heat: drawPatches, scatter: drawScatter } : { scatter: drawScatter };
  }
  if (points.length + extraBaselines.length === 1) return {};
  return { points: points.length > MAX_NAMED_ROWS ? drawRanking : drawPointRows };
}

/** The scene's metric at the chosen point, map by map. */
export function mapFigures(scene: Scene): Figure[] {
  if (scene.results.maps.length === 1) return [];
  if (isBaseline(scene.point)) return [figure('maps', drawMapRows, scene, true)];
  return [figure('maps', drawMapRows, scene), figure('maps-change', drawMapRows, { ...scene, isChange: true })];
}

export function spawnFigures(scene: Pick<Scene, 'point' | 'map'>): Figure[] {
  if (!hasRivals(scene.point)) return [];
  return [{ name: 'spawns', isWide: true, isOfPoint: true, draw: (width) => drawSpawns(scene, width) }];
}

/** What went on inside the chosen point's rounds. */
export function detailFigures(scene: Scene, details: Details): Figure[] {
  const { distributions, series, boards } = details.own;
  const own = (name: string, draw: Figure['draw'], isWide = false): Figure => ({
    name,
    isWide,
    isOfPoint: true,
    draw,
  });
  return [
    ...distributions.map(({ metric }) =>
      own(`spread-${metric}`, (width) => drawDistribution(scene, details, metric, width)),
    ),
    ...(series.length > 0 ? [own('over-time', (width) => drawSeries(details, width))] : []),
    ...(boards.at(0)?.layers ?? []).map(({ name }, layer) =>
      own(name, (width) => drawBoards(scene.results, details.own, layer, width), boards.length > 1),
    ),
  ];
}

function figure(name: string, draw: Draw, scene: Scene, isWide = false): Figure {
  return {
    name: `${scene.metric.name}-${name}`,
    isWide,
    isOfPoint: draw === drawMapRows,
    draw: (width) => draw(scene, width),
  };
}
