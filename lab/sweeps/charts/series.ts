import { area, line as lineThrough } from 'd3';
import type { PointDetail } from '../types.ts';
import { formatEstimate, formatValue } from '../wording.ts';
import type { Details } from './distribution.ts';
import { endsOf, formatNumber, frame, plotHeight, tickFormat } from './frame.ts';
import { legend, lineKey } from './legend.ts';
import { NOTHING_YET } from './scene.ts';
import { blank, DASHED, mark, paint, path, rect, seriesPaint, UNSEEN, type Drawing } from './shapes.ts';

type Moment = PointDetail['series'][number]['marks'][number];

export function drawSeries({ own, baseline }: Details, width: number): Drawing {
  const { title, note } = own.seriesChart;
  const others = baseline?.series ?? [];
  const moments = [...own.series, ...others].flatMap(({ marks }) => marks);
  if (own.series.every(({ marks }) => marks.length === 0)) return blank(title, NOTHING_YET, width);
  const height = plotHeight(width) - 20;
  const times = [...new Set(moments.map(({ seconds }) => seconds))];
  const box = frame({
    width,
    height,
    x: { label: 'Time into the round', values: times, format: tickFormat('seconds'), inset: 0 },
    y: { values: [0, ...endsOf(moments)], format: formatNumber },
  });
  const place = ({ seconds }: Moment): number => box.x(seconds);
  const band = area<Moment>(place, ({ low }) => box.y(low)).y1(({ high }) => box.y(high));
  const curve = lineThrough<Moment>(place, ({ mean }) => box.y(mean));
  const reach = (box.right - box.left) / times.length;
  const tipAt = (time: number): string[] =>
    own.series.flatMap(({ label, marks }, index) => {
      const [moment, other] = [marks, others.at(index)?.marks].map((all) =>
        all?.find(({ seconds }) => seconds === time),
      );
      const versus = other ? `; baseline ${formatValue(other.mean, 'count')}` : '';
      return moment ? [`${label}: ${formatEstimate(moment, 'count')}${versus}`] : [];
    });
  const keys = legend(
    [
      ...own.series.map(({ label }, index) => lineKey(label, seriesPaint(index))),
      ...(baseline ? [lineKey('Baseline', paint('soft-ink'), true)] : []),
    ],
    height,
    width,
  );
  const shapes = [
    ...box.shapes,
    ...own.series.map(({ marks }, index) => path(band(marks), { fill: seriesPaint(index), 'fill-opacity': 0.16 })),
    ...others.map(({ marks }, index) => path(curve(marks), { stroke: seriesPaint(index), ...DASHED })),
    ...own.series.map(({ marks }, index) => path(curve(marks), { stroke: seriesPaint(index), 'stroke-width': 2 })),
    ...times.map((time) =>
      mark({ tip: [`At ${formatNumber(time)} s`, ...tipAt(time)] }, [
        rect(box.x(time) - reach / 2, box.top, reach, box.bottom - box.top, UNSEEN),
      ]),
    ),
    ...keys.shapes,
  ];
  return { title, note: `${note} Bands are 95% intervals.`, width, height: keys.height, shapes };
}
