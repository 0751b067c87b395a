// The run's side of a queue. It alone knows which batches are still wanted, so Redis may lose anything at any time.
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { PlayedMatch } from '../batch.ts';
import type { Dispatch } from '../dispatch.ts';
import type { StoredMatch } from '../kind.ts';
import { runInOrder, type Batch } from '../scheduler.ts';
import { unseal } from '../seal.ts';
import type { AnyPlan } from '../types.ts';
import { oneLine, parseRedisUrl, type RedisAddress } from './address.ts';
import { Crew } from './crew.ts';
import { fingerprintCode } from './fingerprint.ts';
import { PREFIX, announceRun, findRuns, keyOf, newRunId, removeRun, renewRun } from './keys.ts';
import { checkRedis, stayLinked, type Link } from './link.ts';
import { QUEUE_VERSION, parseReport, type Notice, type Report } from './messages.ts';

/** From sending to result. Long enough to hide a network's delay. */
const BATCH_MS = 600;
/** So that a thread finds its next batch waiting. */
const LANES_PER_THREAD = 2;
const ROUND_MS = 500;
const LISTEN_SECONDS = 0.1;
/** BullMQ's own log of events, which nothing here reads. */
const KEPT_EVENTS = 100;

export interface QueueOptions {
  readonly url: string;
  readonly botTimeoutMs: number | undefined;
  readonly onNotice: (text: string) => void;
}

/** Refuses a Redis that cannot be used now. One that is lost later is waited for. */
export async function openQueue(plan: AnyPlan, { url, botTimeoutMs, onNotice }: QueueOptions): Promise<Dispatch> {
  const address = parseRedisUrl(url);
  await checkRedis(address);
  const notice: Notice = { version: QUEUE_VERSION, fingerprint: await fingerprintCode(), plan, botTimeoutMs };

  return async (stretch) => {
    const coordinator = new Coordinator(JSON.stringify(notice), address, onNotice);
    const ended = new AbortController();
    const signal = AbortSignal.any([ended.signal, ...(stretch.signal ? [stretch.signal] : [])]);
    const parts = [
      stayLinked({ address, signal, onNotice, use: (link, onWorking) => coordinator.use(link, onWorking, signal) }),
      runInOrder({
        ...stretch,
        signal,
        batchMs: BATCH_MS,
        perform: (batch) => coordinator.perform(batch),
        get lanes() {
          return LANES_PER_THREAD * Math.max(1, coordinator.crew.threads);
        },
      }),
    ];
    await Promise.race(parts).finally(() => {
      ended.abort();
      return Promise.allSettled(parts);
    });
  };
}

interface Order {
  readonly batch: Batch;
  readonly resolve: (matches: readonly PlayedMatch[]) => void;
  readonly reject: (error: Error) => void;
}

class Coordinator {
  readonly crew: Crew;
  /** By job id. */
  private readonly orders = new Map<string, Order>();
  private jobs = 0;
  /** Of the latest link. Each link gets a new one, so that nothing left from the last is relied on. */
  private runId: string | undefined;
  private post: ((jobId: string) => void) | undefined;

  constructor(
    private readonly notice: string,
    address: RedisAddress,
    onNotice: (text: string) => void,
  ) {
    this.crew = new Crew(address, onNotice);
  }

  perform(batch: Batch): Promise<readonly PlayedMatch[]> {
    return new Promise((resolve, reject) => {
      const jobId = `job-${++this.jobs}`;
      this.orders.set(jobId, { batch, resolve, reject });
      this.post?.(jobId);
    });
  }

  async use(link: Link, onWorking: () => void, signal: AbortSignal): Promise<void> {
    const [redis, listener] = [await link.connect(), await link.connect()];
    if (this.runId !== undefined) await removeRun(redis, this.runId);
    const runId = (this.runId = newRunId());
    await announceRun(redis, runId, this.notice);
    const queue = new Queue<Batch>(runId, {
      connection: redis,
      prefix: PREFIX,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: KEPT_EVENTS } },
    }).on('error', link.break);
    const post = (this.post = (jobId: string): void => {
      const order = this.orders.get(jobId);
      if (order !== undefined) queue.add('batch', order.batch, { jobId }).catch(link.break);
    });

    try {
      [...this.orders.keys()].forEach(post);
      this.crew.restartClocks();
      while (!signal.aborted && (await renewRun(redis, runId))) {
        const jobIds = [...this.orders.keys()];
        const found = await Promise.all(jobIds.map((jobId) => redis.exists(keyOf(runId, jobId))));
        await this.listen(listener, runId, signal);
        // A worker reports before it ends its job, so one that was gone and is still unanswered has been lost.
        jobIds.filter((_, at) => found[at] === 0).forEach(post);
        link.broken.throwIfAborted();
        onWorking();
        this.crew.review((await findRuns(redis))[0] !== runId);
      }
    } finally {
      this.post = undefined;
      await queue.close();
    }
    await removeRun(redis, runId);
  }

  private async listen(listener: Redis, runId: string, signal: AbortSignal): Promise<void> {
    const untilMs = performance.now() + ROUND_MS;
    while (!signal.aborted && performance.now() < untilMs) {
      const popped = await listener.blpop(keyOf(runId, 'reports'), LISTEN_SECONDS);
      const report = popped === null ? undefined : parseReport(popped[1]);
      if (report !== undefined) this.take(report);
    }
  }

  private take(report: Report): void {
    if (report.type === 'here' || report.type === 'refused') return this.crew.hear(report);
    // A job that was played twice has no order the second time.
    const order = this.orders.get(report.job);
    if (order === undefined) return;
    this.orders.delete(report.job);
    const isInPlace = ({ line }: PlayedMatch, at: number): boolean =>
      (unseal(line) as StoredMatch | undefined)?.index === order.batch.from + at;
    if (report.type === 'played' && report.matches.every(isInPlace)) return order.resolve(report.matches);
    const reason = report.type === 'failed' ? report.reason : 'its results were damaged.';
    order.reject(new Error(oneLine(`on ${report.worker}, ${reason}`)));
  }
}
