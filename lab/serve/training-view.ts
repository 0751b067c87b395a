// What the lab's server tells its pages of a training. Browsers import this file.
import { poolScores } from '../learn/scores.ts';
import type { TrainingPoint, TrainingProgress } from '../learn/types.ts';
import { sum } from '../stats/matrix.ts';

/** More would make a win rate's curve a band of noise. */
const MAX_POINTS = 40;

export interface TrainingView {
  readonly id: string;
  /** In ISO 8601. */
  readonly updatedAt: string;
  /** Null if the folder cannot be read, and `problem` then says why. */
  readonly progress: PooledProgress | null;
  readonly problem: string | null;
}

export interface PooledProgress extends TrainingProgress {
  /** The path of its latest policy, as `--bots` takes it. */
  readonly policy: string;
}

export function trainingPath(id: string): string {
  return `/training/${encodeURIComponent(id)}`;
}

/** Merges neighbours within each phase. The last of a phase takes the rest too, so that it is not the noisiest. */
export function poolPoints(points: readonly TrainingPoint[]): TrainingPoint[] {
  const size = Math.max(1, Math.ceil(points.length / MAX_POINTS));
  return (['imitation', 'ppo'] as const).flatMap((phase) => {
    const own = points.filter((point) => point.phase === phase);
    const count = Math.max(Math.min(1, own.length), Math.floor(own.length / size));
    return Array.from({ length: count }, (_, at) =>
      merge(own.slice(at * size, at + 1 < count ? (at + 1) * size : undefined)),
    );
  });
}

function merge(points: readonly TrainingPoint[]): TrainingPoint {
  const last = points[points.length - 1];
  const mean = (key: 'reward' | 'steps' | 'agreement' | 'policyLoss' | 'valueLoss' | 'entropy'): number =>
    sum(points.map((point) => point[key] ?? 0)) / points.length;
  return {
    ...last,
    scores: poolScores(points.map(({ scores }) => scores)),
    reward: mean('reward'),
    steps: mean('steps'),
    agreement: last.agreement === null ? null : mean('agreement'),
    policyLoss: mean('policyLoss'),
    valueLoss: mean('valueLoss'),
    entropy: mean('entropy'),
  };
}
