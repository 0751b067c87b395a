import { sum } from '../stats/matrix.ts';
import type { Rollout } from './rollout.ts';
import type { Score, TrainingPhase, TrainingPoint } from './types.ts';

type Rounds = Pick<TrainingPoint, 'samples' | 'scores' | 'reward' | 'steps' | 'agreement'>;

/** What an iteration's play says. A round against several opponents counts once for each kind among them. */
export function describeRounds(rollouts: readonly Rollout[], phase: TrainingPhase): Rounds {
  const results = rollouts.flatMap((rollout) => rollout.results);
  const samples = sum(rollouts.map(({ slots }) => slots.length));
  const scores = results.map(({ ending, opponents }) => {
    const score = { wins: +(ending === 'win'), draws: +(ending === 'draw'), losses: +(ending === 'loss') };
    return Object.fromEntries(opponents.map((name) => [name, score]));
  });
  return {
    samples,
    scores: poolScores(scores),
    reward: sum(results.map(({ reward }) => reward)) / results.length,
    steps: sum(results.map(({ steps }) => steps)) / results.length,
    agreement: phase === 'imitation' ? sum(rollouts.map(({ favourites }) => favourites)) / samples : null,
  };
}

/** Adds up scores by opponent, in the order of their names. */
export function poolScores(all: readonly TrainingPoint['scores'][]): Record<string, Score> {
  const names = [...new Set(all.flatMap((scores) => Object.keys(scores)))].sort();
  return Object.fromEntries(
    names.map((name) => {
      const total = (key: keyof Score): number => sum(all.map((scores) => scores[name]?.[key] ?? 0));
      return [name, { wins: total('wins'), draws: total('draws'), losses: total('losses') }];
    }),
  );
}
