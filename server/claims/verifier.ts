import { Piscina } from 'piscina';
import { Refusal } from '../refusal.ts';
import type { SealedClaim } from './request.ts';
import type { Verdict } from './verdict.ts';
import type { Finding } from './verify.ts';

const WORKER = new URL('./worker.js', import.meta.url);
/** A match's steps bound the work. This is for a bot with a bug, and is far above the longest match. */
const TIME_LIMIT_MS = 30_000;
/** On Linux, where cores are short, the matches come first. */
const NICENESS = 5;

/** Replays claims one at a time, on a thread of its own that the first claim starts. */
export class Verifier {
  /** The claims that wait, and the one that is being replayed. */
  private count = 0;
  private pool: Piscina<SealedClaim, Verdict> | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly mostClaims: number,
    private readonly timeLimitMs = TIME_LIMIT_MS,
  ) {}

  async verify(claim: SealedClaim): Promise<Finding> {
    if (this.count >= this.mostClaims) throw comeBack('too many claims are waiting');
    this.count++;
    const turn = this.last.then(() => this.run(claim)).finally(() => this.count--);
    this.last = turn.catch(() => {});
    const verdict = await turn;
    if ('code' in verdict) throw new Refusal(verdict.code, verdict.error);
    return verdict;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool?.destroy();
  }

  private async run(claim: SealedClaim): Promise<Verdict> {
    if (this.isClosed) throw comeBack('the server is stopping');
    const pool = (this.pool ??= openPool());
    try {
      return await pool.run(claim, {
        filename: WORKER.href,
        name: 'verdictOn',
        signal: AbortSignal.timeout(this.timeLimitMs),
      });
    } catch (error) {
      // The next claim gets a new thread, whatever became of this one.
      this.pool = undefined;
      await pool.destroy();
      throw this.isClosed ? comeBack('the server is stopping') : error;
    }
  }
}

function openPool(): Piscina<SealedClaim, Verdict> {
  const pool = new Piscina<SealedClaim, Verdict>({
    ...{ minThreads: 1, maxThreads: 1, niceIncrement: NICENESS },
    ...{ execArgv: [], recordTiming: false },
  });
  // A thread that fails between claims must not end the process. The next claim meets the failure, or a new thread.
  return pool.on('error', () => {});
}

function comeBack(cause: string): Refusal {
  return new Refusal('server_full', `${cause}. Try again soon.`, { 'Retry-After': '5' });
}
