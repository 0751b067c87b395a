import { availableParallelism } from 'node:os';
import { inspect } from 'node:util';
import { InputError } from '../../sim/core/errors.ts';
import { runInOrder, type Batch, type Stretch } from './scheduler.ts';
import { threadFlags } from './threads.ts';
import { MAX_WORKERS } from './types.ts';

export interface PoolSchedule<Result> extends Stretch<Result> {
  /** A module whose default export turns a `Batch` into its results. */
  readonly worker: URL;
  /** What that module finds in Piscina's `workerData`. */
  readonly workerData: unknown;
  readonly workers: number;
}

export function countWorkers(wanted = Math.min(availableParallelism(), MAX_WORKERS)): number {
  if (Number.isInteger(wanted) && wanted >= 1 && wanted <= MAX_WORKERS) return wanted;
  throw new InputError(`the number of workers must be a whole number from 1 to ${MAX_WORKERS}, not ${wanted}.`);
}

/** `runInOrder` on this machine's cores. No thread outlives it. */
export async function runOnPool<Result>({
  worker,
  workerData,
  workers,
  ...schedule
}: PoolSchedule<Result>): Promise<void> {
  const lanes = Math.min(workers, schedule.to - schedule.from);
  if (lanes <= 0 || schedule.signal?.aborted) return;

  const pool = await openPool<Result>(worker, workerData, lanes);
  try {
    await runInOrder({ ...schedule, lanes, perform: pool.perform });
  } finally {
    await pool.close();
  }
}

export interface Pool<Result> {
  readonly perform: (batch: Batch) => Promise<Result[]>;
  /** Ends the threads at once, which rejects what they were doing. */
  readonly close: () => Promise<void>;
}

export async function openPool<Result>(worker: URL, workerData: unknown, threads: number): Promise<Pool<Result>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Batch, Result[]>({
    minThreads: threads,
    maxThreads: threads,
    execArgv: threadFlags(worker),
    workerData,
    recordTiming: false,
  });

  // A thread that dies with a task rejects it, and Piscina starts another. One that fails without a task, as when it
  // cannot start, may not be replaced, and queued tasks would wait for ever: so all that are out fail, and are retried.
  const pending = new Set<(error: Error) => void>();
  pool.on('error', (error: Error) => pending.forEach((reject) => reject(error)));
  const perform = (batch: Batch): Promise<Result[]> =>
    new Promise((resolve, reject) => {
      pending.add(reject);
      // Named here and not for the whole pool, the module loads within a task, which then answers for its faults.
      void pool
        .run(batch, { filename: worker.href })
        .then(resolve, (thrown: unknown) => reject(toError(thrown)))
        .finally(() => pending.delete(reject));
    });
  return { perform, close: () => pool.destroy() };
}

/** An error from Node's module loader crosses threads as a plain object, without its message. */
function toError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(inspect(thrown, { breakLength: Infinity }));
}
