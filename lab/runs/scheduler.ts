/** Consecutive jobs, by index. */
export interface Batch {
  readonly from: number;
  readonly count: number;
}

export interface Stretch<Result> {
  /** The first index, and the one after the last. */
  readonly from: number;
  readonly to: number;
  /** Gets every result exactly once, in the order of their indexes. */
  readonly accept: (results: readonly Result[]) => void;
  readonly signal?: AbortSignal;
}

export interface Schedule<Result> extends Stretch<Result> {
  /** How many batches may be out at once. It may be a getter, which is read again after each batch. */
  readonly lanes: number;
  /** How long a batch should be out. */
  readonly batchMs?: number;
  /** Gives a result for each job. A batch that is rejected is asked for again, so it must have no other effect. */
  readonly perform: (batch: Batch) => Promise<readonly Result[]>;
}

/** Long enough that handing out work costs under a hundredth of it, and short enough that a kill loses little. */
const BATCH_MS = 100;
const MAX_BATCH_JOBS = 500;
/** How many finished batches may wait, for each lane, behind one that is slow. */
const WAITING_BATCHES = 8;
const MAX_ATTEMPTS = 3;

/** A job that failed every time it was tried alone. All results before it have been accepted. */
export class JobError extends Error {
  override readonly name = 'JobError';
  readonly attempts = MAX_ATTEMPTS;

  constructor(
    readonly index: number,
    cause: unknown,
  ) {
    super(`job ${index} failed ${MAX_ATTEMPTS} times`, { cause });
  }
}

/**
 * Turns indexes into results in order, in flat memory, knowing nothing of what a job is or where it runs.
 * An abort resolves at once; whatever is still out is then the caller's to stop, and its results are ignored.
 */
export async function runInOrder<Result>(schedule: Schedule<Result>): Promise<void> {
  const { signal, accept } = schedule;
  const dispatcher = new Dispatcher(schedule);
  const wake = (): void => dispatcher.wake();
  signal?.addEventListener('abort', wake);
  try {
    while (!signal?.aborted && !dispatcher.isDone()) {
      const results = dispatcher.takeNext();
      // Lanes are filled first, so that no worker waits while results are counted and written.
      dispatcher.fillLanes();
      if (results === undefined) await dispatcher.nextEvent();
      else accept(results);
    }
  } finally {
    signal?.removeEventListener('abort', wake);
  }
  if (dispatcher.failure !== undefined && !signal?.aborted) throw dispatcher.failure;
}

interface Attempt extends Batch {
  readonly failures: number;
}

class Dispatcher<Result> {
  failure: JobError | undefined;
  wake: () => void = () => undefined;
  private nextToSend: number;
  private nextToTake: number;
  private busyLanes = 0;
  private batchJobs = 1;
  private retries: Attempt[] = [];
  /** Finished batches by their first index. */
  private readonly waiting = new Map<number, readonly Result[]>();

  constructor(private readonly schedule: Schedule<Result>) {
    this.nextToSend = this.nextToTake = schedule.from;
  }

  private get end(): number {
    return this.failure?.index ?? this.schedule.to;
  }

  isDone(): boolean {
    return this.nextToTake >= this.end;
  }

  nextEvent(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  takeNext(): readonly Result[] | undefined {
    const results = this.waiting.get(this.nextToTake);
    this.waiting.delete(this.nextToTake);
    this.nextToTake += results?.length ?? 0;
    return results;
  }

  fillLanes(): void {
    while (this.busyLanes < this.schedule.lanes) {
      const attempt = this.retries.shift() ?? this.freshBatch();
      if (attempt === undefined) return;
      if (attempt.from < this.end) void this.send(attempt);
    }
  }

  private freshBatch(): Attempt | undefined {
    const { lanes } = this.schedule;
    const left = this.end - this.nextToSend;
    if (left <= 0 || this.waiting.size >= lanes * WAITING_BATCHES) return undefined;
    // The last batches shrink, so that the lanes finish together.
    const count = Math.min(this.batchJobs, Math.ceil(left / lanes));
    this.nextToSend += count;
    return { from: this.nextToSend - count, count, failures: 0 };
  }

  private async send(attempt: Attempt): Promise<void> {
    const { from, count } = attempt;
    const started = performance.now();
    this.busyLanes++;
    try {
      const results = await this.schedule.perform({ from, count });
      if (results.length !== count) throw new Error(`${results.length} results came back for ${count} jobs`);
      this.waiting.set(from, results);
      // Growth is gradual, since a few quick jobs say little about the next ones.
      const fitting = Math.ceil((count * (this.schedule.batchMs ?? BATCH_MS)) / (performance.now() - started));
      this.batchJobs = Math.min(fitting, 2 * this.batchJobs, MAX_BATCH_JOBS);
    } catch (error) {
      this.retry(attempt, error);
    }
    this.busyLanes--;
    this.wake();
  }

  /** A failed batch is tried again a job at a time, so that blame falls only on the job that earns it. */
  private retry({ from, count, failures }: Attempt, error: unknown): void {
    const blame = count === 1 ? failures + 1 : 0;
    if (blame >= MAX_ATTEMPTS) {
      if (from < this.end) this.failure = new JobError(from, error);
      return;
    }
    const singles = Array.from({ length: count }, (_, at) => ({ from: from + at, count: 1, failures: blame }));
    this.retries = [...this.retries, ...singles].sort((left, right) => left.from - right.from);
  }
}
