import type { PlayedMatch } from './batch.ts';
import { countWorkers, runOnPool } from './pool.ts';
import type { Stretch } from './scheduler.ts';
import type { AnyPlan, RunOptions } from './types.ts';
import type { WorkerData } from './worker.ts';

/** Has a stretch of a plan played, and hands over its matches in order. */
export type Dispatch = (stretch: Stretch<PlayedMatch>) => Promise<void>;

export const MATCH_WORKER = new URL('./worker.ts', import.meta.url);

/** Chooses where a plan is played. It refuses bad options at once, before a folder is touched. */
export async function chooseDispatch(plan: AnyPlan, options: Omit<RunOptions, 'onProgress'>): Promise<Dispatch> {
  const { queue, botTimeoutMs, onNotice = () => undefined } = options;
  const workers = countWorkers(options.workers);
  if (queue === undefined) {
    const workerData: WorkerData = { plan, botTimeoutMs };
    return (stretch) => runOnPool({ ...stretch, worker: MATCH_WORKER, workerData, workers });
  }
  const { openQueue } = await import('./queue/coordinator.ts');
  const dispatch = await openQueue(plan, { url: queue, botTimeoutMs, onNotice });
  if (options.workers !== undefined) onNotice('A run on a queue plays nothing itself. Give --workers to each worker.');
  return dispatch;
}
