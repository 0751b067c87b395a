import type { Policy } from '../../bots/core/policy.ts';
import { InputError } from '../../sim/core/errors.ts';
import { createRandom, randomIndex } from '../../sim/core/random.ts';
import { countWorkers } from '../runs/pool.ts';
import { startBackend, type Backend } from './backend.ts';
import type { Learning } from './checkpoint.ts';
import { TrainingFolder, claimFolder } from './folder.ts';
import { learn } from './learner.ts';
import { courseOf, type Training } from './plan.ts';
import { RolloutPool } from './rollout-pool.ts';
import type { RolloutTask } from './rollout.ts';
import { nextLesson, type Lesson } from './schedule.ts';
import { describeRounds } from './scores.ts';
import type { BackendName, TrainingPlan, TrainingPoint, TrainingProgress } from './types.ts';

/** A task is the same whichever worker plays it, so their number changes nothing but the time. */
const TASK_SAMPLES = 4096;
/** About this many checkpoints are kept, evenly spaced. */
const KEPT_CHECKPOINTS = 30;
/** PPO meets this many of the latest. */
const PAST_SELVES = 8;

export interface TrainingOptions {
  readonly folder: string;
  readonly workers?: number;
  /** Left out: tfjs-node where it works, and otherwise wasm. */
  readonly backend?: BackendName;
  /** Stops it within an iteration. All that came before is kept. */
  readonly signal?: AbortSignal;
  /** `points` are those of earlier sittings. */
  readonly onStart?: (backend: Backend, points: readonly TrainingPoint[]) => void;
  readonly onPoint?: (points: readonly TrainingPoint[]) => void;
}

/** Starts or resumes a training. On one back end, its policy depends on the plan alone. */
export async function train({ plan, start }: Training, options: TrainingOptions): Promise<TrainingProgress> {
  const { signal } = options;
  const workers = Math.min(countWorkers(options.workers), Math.ceil(plan.batch / TASK_SAMPLES));
  const folder = new TrainingFolder(options.folder, await courseOf(plan));
  const backend = await startBackend(options.backend);
  const release = await claimFolder(options.folder, plan);
  const pool = new RolloutPool(plan, workers, signal);

  try {
    const { points, learning: resumed } = folder.resume();
    let learning = resumed ?? beginLearning(start);
    options.onStart?.(backend, points);
    const clock = startClock(points.at(-1));
    const selves = new PastSelves(folder, plan);

    for (let lesson; (lesson = nextLesson(plan, points.at(-1)?.samples ?? 0)) !== undefined;) {
      const iteration = points.length + 1;
      const rollouts = await pool.play(planTasks(plan, iteration, lesson, learning.policy, selves));
      if (rollouts === undefined) return { plan, points, status: 'stopped' };

      const learnt = await learn(learning, rollouts, lesson, createRandom('shuffle', plan.seed, iteration));
      learning = learnt.learning;
      if (!learning.policy.weights.every(Number.isFinite)) {
        throw new InputError(`the weights overflowed in iteration ${iteration}. Train with a lower --learning-rate.`);
      }
      const { samples, ...rounds } = describeRounds(rollouts, lesson.phase);
      const total = (points.at(-1)?.samples ?? 0) + samples;
      const head = { iteration, phase: lesson.phase, backend: backend.name, samples: total };
      const point = { ...head, ...clock(), ...rounds, ...learnt.losses };
      folder.save(learning, point, selves.isKept(iteration) || nextLesson(plan, total)?.phase !== lesson.phase);
      points.push(point);
      options.onPoint?.(points);
    }
    return { plan, points, status: 'finished' };
  } finally {
    await pool.close();
    release();
  }
}

function beginLearning(policy: Policy): Learning {
  return { policy, moments: [0, 1].map(() => new Float32Array(policy.weights.length)), updates: 0 };
}

function planTasks(
  plan: TrainingPlan,
  iteration: number,
  lesson: Lesson,
  policy: Policy,
  selves: PastSelves,
): RolloutTask[] {
  const count = Math.ceil(lesson.samples / TASK_SAMPLES);
  const rivals = lesson.phase === 'ppo' ? [policy, ...selves.before(iteration)] : [];
  return Array.from({ length: count }, (_, index) => {
    // No other command makes seeds of this shape, so no measurement meets a round that was trained on.
    const seed = `train/${plan.seed}/${iteration}/${index}`;
    const pastSelf = rivals.at(randomIndex(createRandom('self', seed), rivals.length));
    return { seed, samples: lesson.samples / count, policy, teacherShare: lesson.teacherShare, pastSelf };
  });
}

/** The checkpoints that PPO plays against. */
class PastSelves {
  private readonly spacing: number;
  private policies = new Map<number, Policy | undefined>();

  constructor(
    private readonly folder: TrainingFolder,
    { imitationSamples, ppoSamples, batch }: TrainingPlan,
  ) {
    this.spacing = Math.ceil((imitationSamples + ppoSamples) / batch / KEPT_CHECKPOINTS);
  }

  isKept(iteration: number): boolean {
    return iteration % this.spacing === 0;
  }

  before(iteration: number): Policy[] {
    const latest = Math.floor((iteration - 1) / this.spacing);
    const kept = Array.from({ length: Math.min(PAST_SELVES, latest) }, (_, age) => (latest - age) * this.spacing);
    this.policies = new Map(kept.map((at) => [at, this.policies.get(at) ?? this.folder.readKept(at)]));
    return [...this.policies.values()].filter((policy) => policy !== undefined);
  }
}

/** Counts on from the last sitting. The process's CPU time takes in its worker threads. */
function startClock(last?: TrainingPoint): () => { seconds: number; cpuSeconds: number } {
  const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(startCpu);
    return {
      seconds: (last?.seconds ?? 0) + (performance.now() - startMs) / 1e3,
      cpuSeconds: (last?.cpuSeconds ?? 0) + (user + system) / 1e6,
    };
  };
}
