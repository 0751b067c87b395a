import { everyPoint, findingsOn, isBaseline, isClear, listedPoints } from '../report/focus.ts';
import { pointName } from '../report/naming.ts';
import type { Estimate, Findings } from '../types.ts';
import { endsOf, roundTicks, scaleOver, tickFormat } from './frame.ts';
import { dotKey, legend, type Key } from './legend.ts';
import { breaksProof, guidesOf, marker, verdictKeys, warning, whisker, type Guides } from './markers.ts';
import { describeBars, formatShown, NOTHING_YET, shown, tipOf, titleOf, type Scene } from './scene.ts';
import { blank, clipText, END, line, mark, MIDDLE, paint, rect, seriesPaint, SMALL, STRONG } from './shapes.ts';
import { text, textWidth, UNSEEN, type Drawing, type Mark } from './shapes.ts';

interface Row extends Mark {
  readonly label: string;
  readonly found?: Findings;
  readonly estimate: Estimate | undefined;
  /** The baseline's, drawn in grey beneath. */
  readonly reference?: Estimate;
  readonly isChosen: boolean;
}

/** Below this, and if it is long, a row's name stands over its bar and not beside it. */
const NARROW = 440;
const FIGURE_WIDTH = 68;

/** Points that have names and no order: a table's rows, or line-ups. */
export function drawPointRows(scene: Scene, width: number): Drawing {
  const { results, metric } = scene;
  const points = everyPoint(results);
  const rows = listedPoints(results).map((point): Row => {
    const label = pointName(results, point);
    const [tip, isChosen] = [tipOf(scene, label, point), point.id === scene.point.id];
    return { label, found: point, estimate: shown(scene, point), tip, point: point.id, isChosen };
  });
  const baselines = points.filter(isBaseline);
  const guides = guidesOf(scene, baselines.length === 1 ? baselines[0].metrics[metric.name]?.mean : undefined);
  return drawRows(scene, width, titleOf(scene), rows, guides, []);
}

/** The chosen point on each map, and on all of them. */
export function drawMapRows(scene: Scene, width: number): Drawing {
  const { results, metric, point, baseline } = scene;
  const own = { ...scene, isChange: scene.isChange && !isBaseline(point) };
  const hasReference = !own.isChange && !isBaseline(point);
  const maps = [...(results.maps.length > 1 ? [null] : []), ...results.maps.keys()];
  const rows = maps.map((map): Row => {
    const [label, found] = [map === null ? 'All maps' : results.maps[map], findingsOn(point, map)];
    return {
      label,
      found,
      estimate: shown(own, point, found),
      reference: hasReference ? findingsOn(baseline, map).metrics[metric.name] : undefined,
      tip: tipOf(own, label, point, found),
      point: point.id,
      map: map ?? undefined,
      isChosen: map === scene.map,
    };
  });
  const keys = [dotKey(pointName(results, point), seriesPaint(0)), dotKey('Baseline', paint('line-strong'))];
  const title = `${metric.label}${own.isChange ? ': change from the baseline' : ''}, on each map`;
  return drawRows(own, width, title, rows, guidesOf(own, undefined), hasReference ? keys : []);
}

export function drawRows(
  scene: Scene,
  width: number,
  title: string,
  rows: Row[],
  guides: Guides,
  names: Key[],
): Drawing {
  const { metric, isChange } = scene;
  if (rows.every(({ estimate }) => estimate === undefined)) return blank(title, NOTHING_YET, width);
  const findings = rows.flatMap(({ found }) => found ?? []);
  const flagWidth = findings.some(breaksProof) ? 18 : 0;
  const longest = Math.max(...rows.map(({ label }) => textWidth(label)));
  const isNarrow = width < NARROW || longest > width * 0.38;
  const labelWidth = isNarrow ? width - FIGURE_WIDTH - 16 - flagWidth : longest;
  const rowHeight = isNarrow ? 44 : rows.length <= 6 ? 42 : 30;
  const bottom = rows.length * rowHeight;
  const values = [...endsOf(rows.flatMap(({ estimate, reference }) => [estimate, reference])), ...guides.values];
  const ends = isNarrow ? [20, width - 20] : [labelWidth + flagWidth + 24, width - FIGURE_WIDTH - 12];
  const x = scaleOver(values, ends[0], ends[1]).nice(5);
  const format = tickFormat(metric.unit, isChange);
  const ticks = roundTicks(x, format);

  const marks = rows.map((row, index) => {
    const { label, found, estimate, reference, isChosen } = row;
    const top = index * rowHeight;
    const labelY = top + (isNarrow ? 11 : rowHeight / 2);
    const y = top + (isNarrow ? 29 : rowHeight / 2) - (reference ? 4 : 0);
    const isFaint = isChange && estimate !== undefined && !isClear(estimate);
    const colour = isFaint ? paint('entrant-6') : seriesPaint(0);
    const figure = estimate && formatShown(scene, estimate.mean);
    const grey = paint('line-strong');
    return mark(row, [
      rect(0, top, width, rowHeight, isChosen ? { fill: paint('ink'), 'fill-opacity': 0.06, rx: 7 } : UNSEEN),
      ...(found && breaksProof(found) ? [warning(14, labelY)] : []),
      text(clipText(label, labelWidth), 8 + flagWidth, labelY, isChosen ? STRONG : { fill: paint('ink') }),
      ...(reference
        ? [
            line(x(reference.low), y + 10, x(reference.high), y + 10, grey, { 'stroke-width': 1.5 }),
            marker(x(reference.mean), y + 10, grey, null, 3.5),
          ]
        : []),
      ...(estimate && isChange
        ? [
            rect(Math.min(x(0), x(estimate.mean)), y - 8, Math.abs(x(estimate.mean) - x(0)), 16, {
              fill: colour,
              'fill-opacity': 0.2,
            }),
          ]
        : []),
      ...(estimate
        ? [whisker({ y }, estimate, x, colour), marker(x(estimate.mean), y, colour, found?.verdict ?? null)]
        : []),
      text(figure ?? '–', width - 8, labelY, { ...END, ...(isFaint ? {} : STRONG) }),
    ]);
  });
  const faint =
    isChange && rows.some(({ estimate }) => estimate && !isClear(estimate))
      ? [dotKey('No clear change', paint('entrant-6'))]
      : [];
  const all = [...names, ...guides.keys, ...faint, ...verdictKeys(findings)];
  const keys = legend(all, bottom + 22, width);
  const shapes = [
    ...ticks.flatMap((tick) => [
      line(x(tick), 0, x(tick), bottom, paint('line')),
      text(format(tick), x(tick), bottom + 12, { ...SMALL, ...MIDDLE }),
    ]),
    ...guides.draw(x, 0, bottom, 'across'),
    ...marks,
    ...keys.shapes,
  ];
  return { title, note: describeBars(scene), width, height: keys.height, shapes };
}
