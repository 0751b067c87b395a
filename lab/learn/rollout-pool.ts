import { Piscina } from 'piscina';
import { threadFlags } from '../runs/threads.ts';
import type { Rollout, RolloutTask } from './rollout.ts';
import type { TrainingPlan } from './types.ts';

const WORKER = new URL('./worker.ts', import.meta.url);

/** The threads that play a training's rounds. */
export class RolloutPool {
  private readonly pool: Piscina<RolloutTask, Rollout>;
  private failure: Error | undefined = undefined;
  /** Ends the `play` under way. Racing each against one lasting promise would keep every rollout in memory. */
  private interrupt = (): void => undefined;

  constructor(
    plan: TrainingPlan,
    workers: number,
    private readonly signal?: AbortSignal,
  ) {
    this.pool = new Piscina({
      minThreads: workers,
      maxThreads: workers,
      execArgv: threadFlags(WORKER),
      workerData: plan,
      recordTiming: false,
    });
    // A thread that fails without a task may not be replaced, and then tasks would wait for ever.
    this.pool.on('error', (error: Error) => {
      this.failure = error;
      this.interrupt();
    });
    signal?.addEventListener('abort', () => this.interrupt());
  }

  /** In the order of the tasks, or undefined as soon as the signal aborts. */
  play(tasks: readonly RolloutTask[]): Promise<Rollout[] | undefined> {
    return new Promise((resolve, reject) => {
      this.interrupt = () => (this.failure === undefined ? resolve(undefined) : reject(this.failure));
      if (this.failure !== undefined || this.signal?.aborted) return this.interrupt();
      Promise.all(tasks.map((task) => this.pool.run(task, { filename: WORKER.href }))).then(resolve, reject);
    });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
