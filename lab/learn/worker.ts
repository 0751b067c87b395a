import { workerData } from 'piscina';
import { courseOf } from './plan.ts';
import { playRollout, type Rollout, type RolloutTask } from './rollout.ts';
import type { TrainingPlan } from './types.ts';

const course = await courseOf(workerData as TrainingPlan);

export default function playTask(task: RolloutTask): Rollout {
  return playRollout(course, task);
}
