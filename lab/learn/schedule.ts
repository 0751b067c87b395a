import type { TrainingPhase, TrainingPlan } from './types.ts';

const IMITATION_RATE = 0.002;
/** Each phase's learning rate falls in a straight line to this share of itself. */
const FINAL_RATE_SHARE = 0.05;
/** The teacher makes every move at first, and none after this share of imitation (DAgger: Ross and others, 2011). */
const HANDOVER_SHARE = 0.3;

/** The settings of one iteration. */
export interface Lesson {
  readonly phase: TrainingPhase;
  readonly samples: number;
  readonly minibatch: number;
  readonly learningRate: number;
  readonly entropyBonus: number;
  readonly teacherShare?: number;
}

/** What follows this many samples, or nothing if the plan is done. */
export function nextLesson(plan: TrainingPlan, done: number): Lesson | undefined {
  const { imitationSamples, ppoSamples, batch } = plan;
  if (done >= imitationSamples + ppoSamples) return undefined;
  const isImitation = done < imitationSamples;
  const progress = isImitation ? done / imitationSamples : (done - imitationSamples) / ppoSamples;
  const fade = 1 - (1 - FINAL_RATE_SHARE) * progress;
  if (!isImitation) {
    const { learningRate, entropyBonus } = plan;
    const minibatch = Math.min(2048, batch / 8);
    return { phase: 'ppo', samples: batch, minibatch, learningRate: learningRate * fade, entropyBonus };
  }
  return {
    phase: 'imitation',
    samples: batch,
    minibatch: Math.min(512, batch / 32),
    learningRate: IMITATION_RATE * fade,
    entropyBonus: 0,
    teacherShare: Math.max(0, 1 - progress / HANDOVER_SHARE),
  };
}
