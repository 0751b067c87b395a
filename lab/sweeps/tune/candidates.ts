// A sweep's settings as things to choose from. A setting has a point for each line-up, and is as good as the worst.
import { shortfall, worstOf } from '../targets.ts';
import type { PointResult, SweepResults, Verdict } from '../types.ts';

export interface Candidate {
  /** By line-up. */
  readonly points: readonly PointResult[];
  readonly verdict: Verdict;
  readonly breaksProof: boolean;
  readonly shortfall: number;
}

/** In the order of their points. */
export function candidatesOf({ points, lineUps, targets }: SweepResults): Candidate[] {
  const settings = points.length / lineUps.length;
  return points.slice(0, settings).map((_, setting) => {
    const own = lineUps.map((_, lineUp) => points[lineUp * settings + setting]);
    return {
      points: own,
      verdict: worstOf(own.map(({ verdict }) => verdict)) ?? 'undecided',
      breaksProof: own.some(({ proofs }) => proofs.some(({ holds }) => !holds)),
      shortfall: Math.max(...own.map((point) => shortfall(point, targets))),
    };
  });
}

/** For sorting, the best first. */
export function compareCandidates(one: Candidate, other: Candidate): number {
  const gap = one.shortfall === other.shortfall ? 0 : one.shortfall - other.shortfall;
  return Number(one.breaksProof) - Number(other.breaksProof) || gap;
}

export function passes({ verdict, breaksProof }: Candidate, allowUndecided = false): boolean {
  return !breaksProof && (verdict === 'met' || (verdict === 'undecided' && allowUndecided));
}
