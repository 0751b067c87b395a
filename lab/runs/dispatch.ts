import { countWorkers, runOnPool } from './pool.ts';
import type { Schedule } from './scheduler.ts';
import type { AnyPlan, RunOptions } from './types.ts';
import type { WorkerData } from './worker.ts';

/** Has a stretch of a plan played, and hands over its lines of results.jsonl in order. */
export type Dispatch = (stretch: Omit<Schedule<string>, 'lanes' | 'perform'>) => Promise<void>;

/** Chooses where a plan is played. It refuses bad options at once, before a folder is touched. */
export function chooseDispatch(plan: AnyPlan, options: Pick<RunOptions, 'workers' | 'botTimeoutMs'>): Dispatch {
  const workers = countWorkers(options.workers);
  const worker = new URL('./worker.ts', import.meta.url);
  const workerData: WorkerData = { plan, botTimeoutMs: options.botTimeoutMs };
  return (stretch) => runOnPool({ ...stretch, worker, workerData, workers });
}
