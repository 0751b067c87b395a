import { Delaunay, extent, interpolateRgbBasis, lab, max, range, scaleBand, sort } from 'd3';
import { isBaseline, isClear } from '../report/focus.ts';
import { axisFormat, lineUpName, pointName } from '../report/naming.ts';
import type { Estimate, PointResult } from '../types.ts';
import { frame, plotHeight, spacedTicks } from './frame.ts';
import { areaKey, legend, type Key } from './legend.ts';
import { breaksProof, chosenRing, marker, verdictKeys, warning } from './markers.ts';
import { describeSlice, formatShown, NOTHING_YET, shown, slice, tipOf, titleOf, type Scene } from './scene.ts';
import { blank, clipText, END, mark, MIDDLE, paint, PALETTE, path, rect, SMALL, STRONG } from './shapes.ts';
import { text, textWidth, type Drawing, type Shape } from './shapes.ts';

const RISING = interpolateRgbBasis(['#eef7e4', '#a9e0cc', '#45b5b8', '#2178ad', '#24357f']);
const EITHER_WAY = interpolateRgbBasis(['#1c5fa8', '#7db4e0', '#f1efea', '#f0a673', '#bf4a16']);
const RAMP_STEPS = 24;

interface Shading {
  fillOf(estimate: Estimate | undefined): string;
  /** The colour bar, with its ends' values. */
  draw(top: number): Shape[];
  readonly keys: Key[];
}

/** Two knobs of a grid, through the chosen point. */
export function drawHeatMap(scene: Scene, width: number): Drawing {
  const { results, across, down } = scene;
  const [xAxis, yAxis] = [results.axes[across], results.axes[down]];
  const title = titleOf(scene, ` by ${xAxis.knob} and ${yAxis.knob}`);
  const cells = slice(scene, ownLineUp(scene), [across, down]);
  if (!cells.some((point) => shown(scene, point))) return blank(title, NOTHING_YET, width);
  const [xs, ys] = [across, down].map((axis) => sort(new Set(cells.map(({ at }) => at[axis] ?? NaN))));
  const [xFormat, yFormat] = [xAxis, yAxis].map(axisFormat);
  const left = Math.max(...ys.map((value) => textWidth(yFormat(value), 11))) + 12;
  const top = 22;
  const bottom = top + Math.min(ys.length * 54, Math.max(plotHeight(width), Math.min(520, ys.length * 24)));
  const [x, y] = [scaleBand(xs, [left, width - 2]), scaleBand(ys, [bottom, top])];
  const [cellWidth, cellHeight] = [x.bandwidth(), y.bandwidth()];
  const gap = Math.min(3, cellWidth / 10, cellHeight / 10);
  const shading = shadingOf(scene, cells, width);
  const corner = ({ at }: PointResult): number[] => [x(at[across] ?? NaN) ?? 0, y(at[down] ?? NaN) ?? 0];

  const marks = cells.map((point) => {
    const [cellX, cellY] = corner(point);
    const estimate = shown(scene, point);
    const fill = shading.fillOf(estimate);
    const badge = Math.min(4.5, cellWidth / 7, cellHeight / 6);
    const inset = badge * 1.4 + 3;
    return mark({ tip: tipOf(scene, pointName(results, point), point), point: point.id }, [
      rect(cellX, cellY, cellWidth - gap, cellHeight - gap, { fill, rx: (gap * 2).toFixed(1) }),
      ...(estimate ? figures(scene, point, estimate, fill, [cellX, cellY, cellWidth - gap, cellHeight - gap]) : []),
      ...(point.verdict ? [marker(cellX + cellWidth - gap - inset, cellY + inset, '', point.verdict, badge)] : []),
      ...(breaksProof(point) ? [warning(cellX + inset, cellY + inset, badge * 1.4)] : []),
    ]);
  });
  const outline = { fill: 'none', stroke: paint('ink'), 'stroke-width': 2, rx: (gap * 2 + 1).toFixed(1) };
  const chosen = cells.filter(({ id }) => id === scene.point.id).map(corner);
  const middle = (value: number): number => (x(value) ?? 0) + cellWidth / 2;
  const everyNth = Math.ceil(14 / cellHeight);
  const keys = legend([...shading.keys, ...verdictKeys(cells)], bottom + 62, width);
  const shapes = [
    text(yAxis.knob, 0, 8, STRONG),
    ...ys
      .filter((_, index) => index % everyNth === 0)
      .map((value) => text(yFormat(value), left - 8, (y(value) ?? 0) + cellHeight / 2, { ...SMALL, ...END })),
    ...spacedTicks(xs, middle, xFormat).map((tick) =>
      text(xFormat(tick), middle(tick), bottom + 10, { ...SMALL, ...MIDDLE }),
    ),
    text(clipText(xAxis.knob, width - left), (left + width) / 2, bottom + 30, { ...STRONG, ...MIDDLE }),
    ...marks,
    ...chosen.map(([cellX, cellY]) => rect(cellX - 1, cellY - 1, cellWidth - gap + 2, cellHeight - gap + 2, outline)),
    ...shading.draw(bottom + 48),
    ...keys.shapes,
  ];
  const note = `Ranges are 95% intervals.${describeSlice(scene, cells[0], [across, down])}${whose(scene)}`;
  return { title, note, width, height: keys.height, shapes };
}

/** Two knobs of a sample: each point colours all that lies nearer to it than to any other. */
export function drawPatches(scene: Scene, width: number): Drawing {
  const { results, across, down } = scene;
  const [xAxis, yAxis] = [results.axes[across], results.axes[down]];
  const title = titleOf(scene, ` by ${xAxis.knob} and ${yAxis.knob}`);
  const points = ownLineUp(scene);
  if (!points.some((point) => shown(scene, point))) return blank(title, NOTHING_YET, width);
  const height = plotHeight(width) + 30;
  const box = frame({
    width,
    height,
    x: { label: xAxis.knob, values: [xAxis.from, xAxis.to], format: axisFormat(xAxis), inset: 8 },
    y: { values: [yAxis.from, yAxis.to], format: axisFormat(yAxis) },
  });
  const places = points.map(({ at }): [number, number] => [box.x(at[across] ?? 0), box.y(at[down] ?? 0)]);
  const patches = Delaunay.from(places).voronoi([box.left, box.top, box.right, box.bottom]);
  const shading = shadingOf(scene, points, width);
  const radius = points.length > 200 ? 1.8 : 3.2;
  const marks = points.map((point, index) => {
    const [x, y] = places[index];
    const style = { fill: shading.fillOf(shown(scene, point)), stroke: paint('card'), 'stroke-width': radius / 3.2 };
    return mark({ tip: tipOf(scene, pointName(results, point), point), point: point.id }, [
      path(patches.renderCell(index), style),
      marker(x, y, paint('ink'), point.verdict, radius),
      ...(breaksProof(point) ? [warning(x, y - radius * 3, radius * 1.5)] : []),
    ]);
  });
  const chosen = places.filter((_, index) => points[index].id === scene.point.id).map(([x, y]) => chosenRing(x, y, 9));
  const keys = legend([...shading.keys, ...verdictKeys(points)], height + 22, width);
  const shapes = [...box.shapes, text(yAxis.knob, 0, 6, STRONG), ...marks, ...chosen, ...shading.draw(height + 8)];
  const others = results.axes.length > 2 ? ' The other knobs vary too.' : '';
  const note = `Each patch has the colour of its point.${others}${whose(scene)}`;
  return { title, note, width, height: keys.height, shapes: [...shapes, ...keys.shapes] };
}

const ownLineUp = ({ results, point }: Scene): PointResult[] =>
  results.points.filter(({ lineUp }) => lineUp === point.lineUp);

const whose = ({ results, point }: Scene): string =>
  results.lineUps.length > 1 ? ` For ${lineUpName(point.bots)}.` : '';

/** A cell's value and its interval, as far as there is room. */
function figures(scene: Scene, point: PointResult, estimate: Estimate, fill: string, box: readonly number[]): Shape[] {
  const [x, y, width, height] = box;
  const value = formatShown(scene, estimate.mean);
  const ends = [estimate.low, estimate.high].map((end) => formatShown(scene, end).replace(/[ %].*/, ''));
  const margin = scene.isChange && isBaseline(point) ? 'baseline' : ends.join(' to ');
  if (height < 18 || textWidth(value) > width - 2) return [];
  const ink = fill.startsWith('var') ? paint('soft-ink') : lab(fill).l < 58 ? PALETTE.card : PALETTE.ink;
  const style = { ...MIDDLE, fill: ink };
  if (height < 40 || textWidth(margin, 10) > width)
    return [text(value, x + width / 2, y + height / 2, { ...STRONG, ...style })];
  return [
    text(value, x + width / 2, y + height / 2 - 2, { ...STRONG, ...style }),
    text(margin, x + width / 2, y + height / 2 + 12, { ...style, 'font-size': 10, opacity: 0.85 }),
  ];
}

/** A change gets a colour only if it is clear, so that noise does not look like a pattern. */
function shadingOf(scene: Scene, points: readonly PointResult[], width: number): Shading {
  const { isChange } = scene;
  const means = points.flatMap((point) => shown(scene, point)?.mean ?? []);
  const reach = max(means, Math.abs) ?? 0;
  const [low = 0, high = 0] = isChange ? [-reach, reach] : extent(means);
  const ramp = isChange ? EITHER_WAY : RISING;
  const [from, to] = [low, high].map((end) => formatShown(scene, end));
  const [barLeft, step] = [textWidth(from, 11) + 8, Math.floor(Math.min(168, width / 2) / RAMP_STEPS)];
  return {
    fillOf: (estimate) =>
      estimate === undefined || (isChange && !isClear(estimate))
        ? paint('well')
        : ramp(high === low ? 0.5 : (estimate.mean - low) / (high - low)),
    draw: (top) => [
      text(from, 0, top + 5, SMALL),
      ...range(RAMP_STEPS).map((index) =>
        rect(barLeft + index * step, top, step + 0.5, 10, { fill: ramp(index / (RAMP_STEPS - 1)) }),
      ),
      text(to, barLeft + RAMP_STEPS * step + 8, top + 5, SMALL),
    ],
    keys: isChange ? [areaKey('No clear change', paint('well'))] : [],
  };
}
