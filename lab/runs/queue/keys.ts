// Where a run lives in Redis. It is alive while its notice is, and whoever finds it dead removes the rest.
import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';

export const PREFIX = 'fizzlab-queue';
/** A set of the ids of the runs that want workers. */
const RUNS_KEY = `${PREFIX}:runs`;
const NOTICE_MS = 5000;
const RUN_ID = /^\d+-[0-9a-f]+$/;

/** A run's id is also its BullMQ queue's name. Older runs sort first. */
export function newRunId(): string {
  return `${Date.now()}-${randomBytes(6).toString('hex')}`;
}

/** `part` is `notice`, `reports` or a job's id. */
export function keyOf(runId: string, part: string): string {
  return `${PREFIX}:${runId}:${part}`;
}

export async function announceRun(redis: Redis, runId: string, notice: string): Promise<void> {
  await Promise.all([redis.set(keyOf(runId, 'notice'), notice, 'PX', NOTICE_MS), redis.sadd(RUNS_KEY, runId)]);
}

/** False if it is too late: the notice has expired, or Redis was emptied. */
export async function renewRun(redis: Redis, runId: string): Promise<boolean> {
  return (await redis.pexpire(keyOf(runId, 'notice'), NOTICE_MS)) === 1;
}

export async function isAlive(redis: Redis, runId: string): Promise<boolean> {
  return (await redis.exists(keyOf(runId, 'notice'))) === 1;
}

/** The ids of the living runs, the oldest first. */
export async function findRuns(redis: Redis): Promise<string[]> {
  const living: string[] = [];
  for (const runId of (await redis.smembers(RUNS_KEY)).filter((id) => RUN_ID.test(id)).sort()) {
    if (await isAlive(redis, runId)) living.push(runId);
    else await removeRun(redis, runId);
  }
  return living;
}

export async function removeRun(redis: Redis, runId: string): Promise<void> {
  await redis.del(keyOf(runId, 'notice'));
  const found: AsyncIterable<string[]> = redis.scanStream({ match: keyOf(runId, '*'), count: 1000 });
  for await (const keys of found) if (keys.length > 0) await redis.del(keys);
  await redis.srem(RUNS_KEY, runId);
}
