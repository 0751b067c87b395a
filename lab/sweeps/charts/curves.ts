import { area, groups, line as lineThrough, sort } from 'd3';
import { everyPoint } from '../report/focus.ts';
import { axisFormat, lineUpName, pointName } from '../report/naming.ts';
import type { Estimate, PointResult } from '../types.ts';
import { endsOf, formatNumber, frame, plotHeight, tickFormat, type Frame, type FrameRequest } from './frame.ts';
import { legend, lineKey } from './legend.ts';
import { breaksProof, chosenRing, guidesOf, marker, verdictKeys, warning, whisker } from './markers.ts';
import { describeBars, describeSlice, NOTHING_YET, shown, slice, tipOf, titleOf, type Scene } from './scene.ts';
import { blank, circle, line, mark, path, SERIES_COLOURS, seriesPaint, UNSEEN } from './shapes.ts';
import type { Drawing, Shape } from './shapes.ts';

interface Dot {
  readonly point: PointResult;
  readonly at: number;
  readonly estimate: Estimate;
}

interface Series {
  readonly label: string;
  readonly dots: readonly Dot[];
}

const MAX_FULL_SIZE_DOTS = 64;
const MAX_BANDS = 2;
const DODGE = 8;

/** A grid's metric along one knob: a curve for each value of a second knob if they are few, or else for each line-up. */
export function drawCurves(scene: Scene, width: number): Drawing {
  const { results, point, across, down } = scene;
  const { axes, points, lineUps } = results;
  const isByKnob = down !== across && new Set(points.map(({ at }) => at[down])).size <= SERIES_COLOURS;
  const free = isByKnob ? [across, down] : [across];
  const members = slice(scene, axes.length === 1 ? everyPoint(results) : points, free).filter(
    ({ lineUp }) => !isByKnob || lineUp === point.lineUp,
  );
  const series = groups(members, ({ at, lineUp }) => (isByKnob ? (at[down] ?? NaN) : lineUp)).map(([key, own]) => ({
    label: isByKnob ? `${axes[down].knob} ${axisFormat(axes[down])(key)}` : lineUpName(lineUps[key]),
    dots: dotsOf(scene, own, ({ at }) => at[across]),
  }));
  const whose = isByKnob && lineUps.length > 1 ? ` For ${lineUpName(point.bots)}.` : '';
  const note = `${describeBars(scene)}${describeSlice(scene, members[0], free)}${whose}`;
  return plot(scene, width, { series, isJoined: true, note, ...alongKnob(scene, members) });
}

/** A sample's metric along one knob, while the others vary too. */
export function drawScatter(scene: Scene, width: number): Drawing {
  const series = byLineUp(scene, ({ at }) => at[scene.across]);
  const note = `${describeBars(scene)}${scene.results.axes.length > 1 ? ' The other knobs vary too.' : ''}`;
  return plot(scene, width, { series, isJoined: false, note, ...alongKnob(scene, scene.results.points) });
}

/** More points than can each have a name: lowest first. */
export function drawRanking(scene: Scene, width: number): Drawing {
  const ranked = sort(scene.results.points, (point) => shown(scene, point)?.mean);
  const ranks = new Map(ranked.map(({ id }, index) => [id, index + 1]));
  const series = byLineUp(scene, ({ id }) => ranks.get(id) ?? null);
  const x = { label: 'Points, from lowest to highest', values: [1, ranked.length], format: formatNumber };
  return plot(scene, width, { series, isJoined: false, note: describeBars(scene), subject: '', x });
}

function byLineUp(scene: Scene, place: (point: PointResult) => number | null): Series[] {
  return groups(scene.results.points, ({ lineUp }) => lineUp).map(([, own]) => ({
    label: lineUpName(own[0].bots),
    dots: dotsOf(scene, own, place),
  }));
}

function dotsOf(scene: Scene, points: readonly PointResult[], place: (point: PointResult) => number | null): Dot[] {
  const dots = points.flatMap((point) => {
    const [at, estimate] = [place(point), shown(scene, point)];
    return at === null || estimate === undefined ? [] : [{ point, at, estimate }];
  });
  return sort(dots, ({ at }) => at);
}

interface Plot {
  readonly series: readonly Series[];
  readonly isJoined: boolean;
  readonly subject: string;
  readonly note: string;
  readonly x: FrameRequest['x'];
}

function alongKnob({ results, across }: Scene, points: readonly PointResult[]): Pick<Plot, 'subject' | 'x'> {
  const axis = results.axes[across];
  const values = sort(new Set(points.flatMap(({ at }) => at[across] ?? [])));
  const ticks = results.design === 'grid' ? values : undefined;
  return { subject: ` by ${axis.knob}`, x: { label: axis.knob, values, ticks, format: axisFormat(axis), inset: 28 } };
}

function plot(scene: Scene, width: number, { series, isJoined, subject, note, x }: Plot): Drawing {
  const { results, metric, isChange } = scene;
  const title = titleOf(scene, subject);
  const dots = series.flatMap((one) => one.dots);
  if (dots.length === 0) return blank(title, NOTHING_YET, width);
  const baselines = new Set(dots.map(({ point }) => point.baseline));
  const level = baselines.size === 1 ? everyPoint(results)[dots[0].point.baseline].metrics[metric.name] : undefined;
  const guides = guidesOf(scene, level?.mean);
  const values = [...endsOf(dots.map(({ estimate }) => estimate)), ...guides.values];
  const height = plotHeight(width);
  const box = frame({ width, height, x, y: { values, format: tickFormat(metric.unit, isChange) } });
  const isDense = dots.length > MAX_FULL_SIZE_DOTS;

  const layers = series.map(({ dots: own }, index) => {
    const colour = seriesPaint(index);
    // Side by side, so that no curve's bars hide another's.
    const shift = isJoined && !isDense ? (index - (series.length - 1) / 2) * Math.min(DODGE, 36 / series.length) : 0;
    const place = ({ at }: Dot): number => box.x(at) + shift;
    const band = area<Dot>(place, (dot) => box.y(dot.estimate.low)).y1((dot) => box.y(dot.estimate.high));
    const curve = lineThrough<Dot>(place, (dot) => box.y(dot.estimate.mean));
    const strokes = [
      ...(series.length <= MAX_BANDS ? [path(band(own), { fill: colour, 'fill-opacity': 0.12 })] : []),
      path(curve(own), { stroke: colour, 'stroke-width': 2, 'stroke-linejoin': 'round' }),
    ];
    const bars = own.map((dot) =>
      isDense
        ? line(place(dot), box.y(dot.estimate.low), place(dot), box.y(dot.estimate.high), colour, { opacity: 0.25 })
        : whisker({ x: place(dot) }, dot.estimate, box.y, colour),
    );
    const marks = own.map((dot) => drawDot(scene, box, dot, place(dot), colour, isDense));
    return { under: [...(isJoined ? strokes : []), ...bars], marks };
  });
  const names = series.length > 1 ? series.map(({ label }, index) => lineKey(label, seriesPaint(index))) : [];
  const keys = legend([...names, ...guides.keys, ...verdictKeys(dots.map(({ point }) => point))], height, width);
  const shapes = [
    ...box.shapes,
    ...guides.draw(box.y, box.left, box.right, 'up'),
    ...layers.flatMap(({ under }) => under),
    ...layers.flatMap(({ marks }) => marks),
    ...keys.shapes,
  ];
  return { title, note, width, height: keys.height, shapes };
}

function drawDot(
  scene: Scene,
  box: Frame,
  { point, estimate }: Dot,
  x: number,
  colour: string,
  isDense: boolean,
): Shape {
  const y = box.y(estimate.mean);
  const flag = isDense ? warning(x, y - 8, 4) : warning(x, Math.min(box.y(estimate.high), y - 10) - 10);
  return mark({ tip: tipOf(scene, pointName(scene.results, point), point), point: point.id }, [
    circle(x, y, isDense ? 5 : 14, UNSEEN),
    marker(x, y, colour, point.verdict, isDense ? 2.8 : 4.5),
    ...(breaksProof(point) ? [flag] : []),
    ...(point.id === scene.point.id ? [chosenRing(x, y, isDense ? 8 : 11)] : []),
  ]);
}
