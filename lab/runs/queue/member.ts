// A worker's side of a queue. It plays one run at a time, the oldest that it may, on all its threads.
import { hostname } from 'node:os';
import { Worker, type Job } from 'bullmq';
import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../../../sim/core/errors.ts';
import type { PlayedMatch } from '../batch.ts';
import { checkOwnBots } from '../contestants.ts';
import { MATCH_WORKER } from '../dispatch.ts';
import { countWorkers, openPool, type Pool } from '../pool.ts';
import type { Batch } from '../scheduler.ts';
import { oneLine, parseRedisUrl } from './address.ts';
import { admitRun } from './admission.ts';
import { fingerprintCode } from './fingerprint.ts';
import { PREFIX, findRuns, isAlive, keyOf, removeRun } from './keys.ts';
import { checkRedis, pause, stayLinked, type Link } from './link.ts';
import { MAX_NOTICE_BYTES, type Report } from './messages.ts';

const LOOK_MS = 200;
const HEARTBEAT_MS = 500;
/** How soon BullMQ hands out the jobs of a worker that has died. Threads play, so a long match cannot lose its lock. */
const STALLING = { lockDuration: 3000, lockRenewTime: 1000, stalledInterval: 1000 };
const MAX_NOTICE_LENGTH = 600;

export interface MemberOptions {
  readonly url: string;
  /** The only modules, programs and checkpoints that it will play. */
  readonly bots: readonly string[];
  readonly threads: number | undefined;
  readonly signal: AbortSignal;
  readonly onNotice: (text: string) => void;
}

/** Plays for whatever runs come, until the signal stops it. */
export async function workOnQueue(options: MemberOptions): Promise<void> {
  const { signal, onNotice } = options;
  const address = parseRedisUrl(options.url);
  const member = new Member(options, await fingerprintCode());
  await checkOwnBots(options.bots);
  await checkRedis(address);
  onNotice(`Worker ${member.name} is waiting for runs at ${address.shown}. Ctrl-C stops it.`);
  await stayLinked({ address, signal, onNotice, use: (link, onWorking) => member.use(link, onWorking) });
}

/** One run, over one link. */
interface Visit {
  readonly redis: Redis;
  readonly runId: string;
  readonly notice: string;
}

class Member {
  readonly name = `${hostname()}/${process.pid}`;
  private readonly threads: number;
  private refusedRuns: string[] = [];

  constructor(
    private readonly options: MemberOptions,
    private readonly fingerprint: string,
  ) {
    this.threads = countWorkers(options.threads);
  }

  async use(link: Link, onWorking: () => void): Promise<void> {
    const { signal } = this.options;
    const redis = await link.connect();
    for (; !signal.aborted; await pause(LOOK_MS, signal)) {
      const runIds = await findRuns(redis);
      onWorking();
      this.refusedRuns = this.refusedRuns.filter((id) => runIds.includes(id));
      const runId = runIds.find((id) => !this.refusedRuns.includes(id));
      if (runId === undefined) continue;
      const notice = await redis.getrange(keyOf(runId, 'notice'), 0, MAX_NOTICE_BYTES);
      if (notice === '') continue;
      await this.visit({ redis, runId, notice });
      // What this worker wrote as the run ended would otherwise stay for good.
      if (!(await isAlive(redis, runId))) await removeRun(redis, runId);
    }
  }

  private async visit(visit: Visit): Promise<void> {
    let pool: Pool<PlayedMatch> | undefined;
    try {
      const workerData = await admitRun(visit.notice, this.options.bots, this.fingerprint);
      pool = await openPool(MATCH_WORKER, workerData, this.threads);
      // Threads that cannot start must cost this worker its place, and not the run its life.
      await pool.perform({ from: 0, count: 0 });
      this.say(`Joined a run of ${workerData.plan.entrants.map(({ label }) => label).join(', ')}.`);
    } catch (error) {
      await pool?.close();
      return this.refuse(visit, error);
    }
    await this.play(visit, pool);
  }

  private async refuse(visit: Visit, error: unknown): Promise<void> {
    if (this.refusedRuns.includes(visit.runId)) return;
    const reason = error instanceof InputError ? error.message : `the worker cannot load it: ${messageOf(error)}`;
    this.refusedRuns.push(visit.runId);
    this.say(`Refused for a run: ${reason}`);
    await send(visit, { type: 'refused', worker: this.name, reason });
  }

  private async play(visit: Visit, pool: Pool<PlayedMatch>): Promise<void> {
    const { redis, runId } = visit;
    const { name: worker, threads } = this;
    const { signal, bots } = this.options;
    let isLeaving = false;
    let played = 0;

    const playJob = async ({ id: job = '', data: batch }: Job<Batch>): Promise<void> => {
      try {
        const matches = await pool.perform(batch);
        await send(visit, { type: 'played', worker, job, matches });
        played += matches.length;
      } catch (error) {
        if (isLeaving) return;
        // A file that has changed on this machine is no fault of the match, so another worker gets it.
        await admitRun(visit.notice, bots, this.fingerprint).then(
          () => send(visit, { type: 'failed', worker, job, reason: messageOf(error) }),
          (change: unknown) => this.refuse(visit, change),
        );
      }
    };
    const jobs = new Worker(runId, playJob, { connection: redis, prefix: PREFIX, concurrency: threads, ...STALLING });
    // A lost lock only has a job played twice, and the heartbeat finds a lost connection.
    jobs.on('error', () => undefined);

    try {
      while (!signal.aborted && !this.refusedRuns.includes(runId)) {
        await send(visit, { type: 'here', worker, threads });
        await pause(HEARTBEAT_MS, signal);
        if (!(await isAlive(redis, runId))) break;
      }
    } finally {
      isLeaving = true;
      await jobs.close(true);
      await pool.close();
      this.say(`Left it after ${played} match${played === 1 ? '' : 'es'}.`);
    }
  }

  private say(text: string): void {
    this.options.onNotice(oneLine(text, MAX_NOTICE_LENGTH));
  }
}

async function send({ redis, runId }: Visit, report: Report): Promise<void> {
  await redis.rpush(keyOf(runId, 'reports'), JSON.stringify(report));
}
