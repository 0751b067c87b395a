import { messageOf } from '../../../sim/core/errors.ts';
import { Failure } from './api.ts';

/** The last value that arrived, and the failure since then, if any. With neither, the first answer is awaited. */
export interface Reading<T> {
  readonly value?: T;
  readonly failure?: Failure;
}

export interface Source<T> {
  readonly load: () => Promise<T>;
  /** How long to wait before asking again. Left out or null: never. */
  readonly refreshMs?: (value: T) => number | null;
}

const RETRY_MS = 2000;
/** An answer that is slow to work out, as for a large sweep, must not take the lab's time from the run itself. */
const REST_PER_LOAD = 3;

/** Loads now and again, never twice at once, until the function that it returns is called. */
export function poll<T>(source: Source<T>, onReading: (reading: Reading<T>) => void, earlier?: T): () => void {
  let value = earlier;
  let isStopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function read(): Promise<void> {
    let failure: Failure | undefined;
    let waitMs: number | null;
    try {
      const startMs = performance.now();
      value = await source.load();
      waitMs = source.refreshMs?.(value) ?? null;
      if (waitMs !== null) waitMs = Math.max(waitMs, REST_PER_LOAD * (performance.now() - startMs));
    } catch (error) {
      failure = error instanceof Failure ? error : new Failure('refused', messageOf(error));
      waitMs = failure.kind === 'gone' || source.refreshMs !== undefined ? RETRY_MS : null;
    }
    if (isStopped) return;
    onReading({ value, failure });
    if (waitMs !== null) timer = setTimeout(() => void read(), waitMs);
  }

  void read();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
