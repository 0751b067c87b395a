// Verdicts differ in shape as well as in colour, so that they survive a grey printer and colour blindness.
import { describeBrokenProofs, TARGET_WORDS, VERDICTS } from '../report/naming.ts';
import type { Estimate, Findings, Verdict } from '../types.ts';
import type { Scale } from './frame.ts';
import { areaKey, lineKey, type Key } from './legend.ts';
import type { Scene } from './scene.ts';
import { circle, DASHED, line, moved, paint, path, rect, type Shape } from './shapes.ts';

const ROUND = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
const TARGET_OPACITY = 0.13;

export function marker(x: number, y: number, colour: string, verdict: Verdict | null, radius = 4.5): Shape {
  if (verdict === null)
    return circle(x, y, radius, { fill: colour, stroke: paint('card'), 'stroke-width': radius / 3 });
  const size = radius * 1.4;
  const [near, far, width] = [size * 0.12, size * 0.42, size * 0.27];
  if (verdict === 'undecided') {
    return circle(x, y, size * 0.8, { fill: paint('card'), stroke: paint('entrant-2'), 'stroke-width': width * 1.3 });
  }
  const sign =
    verdict === 'met'
      ? `M${-far} 0L${-near} ${far - near}L${far} ${near - far}`
      : `M${-far * 0.8} ${-far * 0.8}L${far * 0.8} ${far * 0.8}M${far * 0.8} ${-far * 0.8}L${-far * 0.8} ${far * 0.8}`;
  return moved(x, y, [
    circle(0, 0, size, { fill: paint(verdict === 'met' ? 'entrant-0' : 'danger') }),
    path(sign, { stroke: paint('card'), 'stroke-width': width.toFixed(1), ...ROUND }),
  ]);
}

export const breaksProof = ({ proofs }: Findings): boolean => proofs.some(({ holds }) => !holds);

export function warning(x: number, y: number, size = 6.5): Shape {
  return moved(x, y, [
    path(`M0 ${-size}L${size} ${size * 0.8}H${-size}Z`, { fill: paint('danger'), stroke: paint('card'), ...ROUND }),
    path(`M0 ${-size * 0.3}V${size * 0.1}M0 ${size * 0.5}v0`, { stroke: paint('card'), 'stroke-width': 1.4, ...ROUND }),
  ]);
}

export const chosenRing = (x: number, y: number, radius = 11): Shape =>
  circle(x, y, radius, { fill: 'none', stroke: paint('ink'), 'stroke-width': 1.5 });

/** An interval's bar, upright at `x` or lying at `y`. */
export function whisker(
  at: { x: number } | { y: number },
  { low, high }: Estimate,
  scale: Scale,
  stroke: string,
): Shape {
  const [from, to] = [scale(low), scale(high)];
  const outline =
    'x' in at
      ? `M${at.x} ${from}V${to}M${at.x - 4} ${from}h8M${at.x - 4} ${to}h8`
      : `M${from} ${at.y}H${to}M${from} ${at.y - 4}v8M${to} ${at.y - 4}v8`;
  return path(outline, { stroke, 'stroke-width': 1.5, ...ROUND });
}

/** Keys for the verdicts and the broken proofs that some of `found` have. */
export function verdictKeys(found: readonly Findings[]): Key[] {
  const broken = [...new Set(found.flatMap(describeBrokenProofs))];
  return [
    ...VERDICTS.filter((verdict) => found.some((one) => one.verdict === verdict)).map((verdict) => ({
      label: `Targets ${TARGET_WORDS[verdict].toLowerCase()}`,
      sign: [marker(0, 0, '', verdict)],
    })),
    ...broken.map((label) => ({ label, sign: [warning(0, 0)] })),
  ];
}

/** What a chart's values are read against: the target's band, and the baseline's level. */
export interface Guides {
  /** To keep in sight. */
  readonly values: readonly number[];
  readonly keys: readonly Key[];
  /** `scale` places values, and the guides reach from `from` to `to` the other way. */
  draw(scale: Scale, from: number, to: number, valuesRun: 'up' | 'across'): Shape[];
}

export function guidesOf({ results, metric, isChange }: Scene, baseline: number | undefined): Guides {
  const bands = isChange ? [] : results.targets.filter((target) => target.metric === metric.name);
  const level = isChange ? 0 : baseline;
  return {
    values: [level, ...bands.flatMap(({ min, max }) => [min, max])].filter((value) => value !== undefined),
    keys: [
      ...(level === undefined ? [] : [lineKey('Baseline', paint('soft-ink'), true)]),
      ...(bands.length === 0 ? [] : [areaKey('Target', paint('win'), TARGET_OPACITY * 2)]),
    ],
    draw(scale, from, to, valuesRun) {
      const [least, most] = scale.domain();
      const style = { fill: paint('win'), 'fill-opacity': TARGET_OPACITY };
      const shapes = bands.map(({ min = least, max = most }) =>
        valuesRun === 'up'
          ? rect(from, scale(max), to - from, scale(min) - scale(max), style)
          : rect(scale(min), from, scale(max) - scale(min), to - from, style),
      );
      if (level === undefined) return shapes;
      const at = scale(level);
      const [x1, y1, x2, y2] = valuesRun === 'up' ? [from, at, to, at] : [at, from, at, to];
      return [...shapes, line(x1, y1, x2, y2, paint('soft-ink'), DASHED)];
    },
  };
}
