// Browsers import this file.
import type { Axis, Estimate, Findings, PointResult, SweepResults, Target, Verdict } from './types.ts';

/** In a sample no two points share a value, so one that lies within this part of the range counts as at its end. */
const SAMPLE_END = 0.05;

export function judge(estimate: Estimate | undefined, band: Pick<Target, 'min' | 'max'>): Verdict {
  const { min = -Infinity, max = Infinity } = band;
  if (estimate === undefined) return 'undecided';
  if (estimate.low >= min && estimate.high <= max) return 'met';
  return estimate.high < min || estimate.low > max ? 'missed' : 'undecided';
}

/** Null if there is nothing to judge. */
export function worstOf(verdicts: readonly (Verdict | null)[]): Verdict | null {
  return (['missed', 'undecided', 'met'] as const).find((verdict) => verdicts.includes(verdict)) ?? null;
}

/**
 * How far a point's estimates lie outside the target that they miss most, in halves of its band, or in the size of its
 * one bound. It is negative inside all of them, -1 at best, and Infinity for a metric that was not observed.
 */
export function shortfall(
  point: Pick<Findings, 'metrics' | 'targets'> & { readonly maps: readonly Pick<Findings, 'metrics'>[] },
  targets: readonly Target[],
): number {
  const gaps = targets.flatMap(({ metric, min = -Infinity, max = Infinity, eachMap }, at) => {
    if (point.targets[at] === null) return [];
    const scale = (Number.isFinite(max - min) ? (max - min) / 2 : Math.abs(Number.isFinite(min) ? min : max)) || 1;
    return (eachMap ? point.maps : [point]).map(({ metrics }) =>
      metric in metrics ? Math.max(min - metrics[metric].mean, metrics[metric].mean - max) / scale : Infinity,
    );
  });
  return gaps.reduce((worst, gap) => Math.max(worst, gap), -1);
}

/** A setting is as good as its worst line-up, and is shown with the first that most targets apply to. */
export function findBest(
  points: readonly PointResult[],
  { targets, axes, design, lineUps }: Pick<SweepResults, 'targets' | 'axes' | 'design' | 'lineUps'>,
): SweepResults['best'] {
  // With nothing swept, it is the line-ups that are compared.
  const settings = design === 'single' ? points.length : points.length / lineUps.length;
  const applying = (point: PointResult): number => point.targets.filter((verdict) => verdict !== null).length;
  const ranked = points
    .slice(0, settings)
    .map((_, setting) => {
      const own = points.filter(({ id }) => id % settings === setting);
      const shown = own.reduce((first, next) => (applying(next) > applying(first) ? next : first));
      return {
        point: shown.id,
        atEnds: endsOf(shown, axes, design === 'sample' ? SAMPLE_END : 0),
        broken: Number(own.some(({ proofs }) => proofs.some(({ holds }) => !holds))),
        gap: Math.max(...own.map((point) => shortfall(point, targets))),
      };
    })
    .filter(({ point, gap }) => gap < Infinity && points[point].verdict !== null)
    // Of equals, one inside the ranges shows that their ends are no better.
    .sort((one, other) => one.broken - other.broken || one.gap - other.gap || one.atEnds.length - other.atEnds.length);
  return ranked.length === 0 ? null : { point: ranked[0].point, atEnds: ranked[0].atEnds };
}

function endsOf({ at }: PointResult, axes: readonly Axis[], reach: number): { knob: string; end: 'low' | 'high' }[] {
  return axes.flatMap(({ knob, from, to }, axis) => {
    const value = at[axis];
    if (value === null || from === to) return [];
    const share = (value - from) / (to - from);
    return share > reach && share < 1 - reach ? [] : [{ knob, end: share <= reach ? 'low' : 'high' }];
  });
}
