import { curveStepAfter, line as lineThrough, range, sum, tickStep } from 'd3';
import { formatShare } from '../../web/text/wording.ts';
import { pointName } from '../report/naming.ts';
import type { PointDetail } from '../types.ts';
import { frame, plotHeight, tickFormat } from './frame.ts';
import { areaKey, legend, lineKey } from './legend.ts';
import { NOTHING_YET, type Scene } from './scene.ts';
import { blank, mark, paint, path, rect, seriesPaint, UNSEEN, type Drawing } from './shapes.ts';

type Distribution = PointDetail['distributions'][number];

/** The chosen point's detail, and its baseline's unless it is the baseline. */
export interface Details {
  readonly own: PointDetail;
  readonly baseline: PointDetail | null;
}

const BINS = 24;

/** "Round length" for "Mean round length". */
function distributionName({ results }: Scene, metric: string): string {
  const label = results.metrics.find(({ name }) => name === metric)?.label.replace(/^(Mean|Median) /, '') ?? metric;
  return label.charAt(0).toUpperCase() + label.slice(1);
}

export function drawDistribution(scene: Scene, details: Details, metric: string, width: number): Drawing {
  const title = `${distributionName(scene, metric)}: the spread`;
  const [own, other] = [details.own, details.baseline].map((detail) =>
    detail?.distributions.find((one) => one.metric === metric && one.values.length > 0),
  );
  if (own === undefined) return blank(title, NOTHING_YET, width);
  const format = tickFormat(scene.results.metrics.find(({ name }) => name === metric)?.unit ?? 'count');
  const ends = [own, other ?? own].flatMap(({ values }) => [values[0], values[values.length - 1]]);
  const [least, most] = [Math.min(0, ...ends), Math.max(...ends)];
  const step = most > least ? tickStep(least, most, BINS) : 1;
  const start = Math.floor(least / step) * step;
  const edges = range(binOf(most, start, step) + 2).map((index) => start + index * step);
  const [shares, otherShares] = [own, other].map((one) => (one ? sharesOf(one, start, step, edges.length - 1) : []));

  const height = plotHeight(width) - 20;
  const box = frame({
    width,
    height,
    x: { label: distributionName(scene, metric), values: edges, format, inset: 0 },
    y: { values: [0, ...shares, ...otherShares], format: tickFormat('share') },
  });
  const colour = seriesPaint(0);
  const bars = shares.map((share, bin) => {
    const [left, right] = [box.x(edges[bin]), box.x(edges[bin + 1])];
    const tip = [
      `From ${format(edges[bin])} to under ${format(edges[bin + 1])}`,
      formatShare(share, 1),
      ...(other ? [`Baseline: ${formatShare(otherShares[bin], 1)}`] : []),
    ];
    return mark({ tip }, [
      rect(left, box.top, right - left, box.bottom - box.top, UNSEEN),
      rect(left + 0.5, box.y(share), right - left - 1, box.bottom - box.y(share), {
        fill: colour,
        opacity: 0.6,
        rx: 2,
      }),
    ]);
  });
  const steps = lineThrough<number>((_, bin) => box.x(edges[bin]), box.y).curve(curveStepAfter);
  const outline = other ? [path(steps([...otherShares, 0]), { stroke: paint('ink'), 'stroke-width': 1.5 })] : [];
  const names = [areaKey(pointName(scene.results, scene.point), colour, 0.6), lineKey('Baseline', paint('ink'))];
  const keys = legend(other ? names : [], height, width);
  const note = `How often it falls in each span of ${format(step)}.`;
  return { title, note, width, height: keys.height, shapes: [...box.shapes, ...bars, ...outline, ...keys.shapes] };
}

/** The slack keeps 0.3 out of the bar that ends there, though 0.3 / 0.1 is a little under 3. */
const binOf = (value: number, start: number, step: number): number => Math.floor((value - start) / step + 1e-9);

function sharesOf({ values, counts }: Distribution, start: number, step: number, bins: number): number[] {
  const shares = Array<number>(bins).fill(0);
  const total = sum(counts);
  values.forEach((value, index) => (shares[binOf(value, start, step)] += counts[index] / total));
  return shares;
}
