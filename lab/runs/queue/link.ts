import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { InputError } from '../../../sim/core/errors.ts';
import { describeCause, type RedisAddress } from './address.ts';

const CONNECT_MS = 5000;
/** Longer than any command blocks for, so it only catches a network that has gone silent. */
const COMMAND_MS = 20_000;
const RETRY_MS = 500;
/** For tidying up in Redis after a stop. */
const FAREWELL_MS = 2000;

/**
 * Connections that live and die together. None reconnects: Redis may come back with its data, with old data or with
 * none, so each side starts afresh on a new link and relies on nothing from the last.
 */
export class Link {
  private readonly connections: Redis[] = [];
  private readonly breaker = new AbortController();

  constructor(private readonly address: RedisAddress) {}

  /** Aborted, with the cause, when the link is of no more use. */
  get broken(): AbortSignal {
    return this.breaker.signal;
  }

  readonly break = (cause: unknown): void => this.breaker.abort(cause);

  async connect(): Promise<Redis> {
    const { host, port, db, username, password, isEncrypted } = this.address;
    const tls = isEncrypted ? { servername: isIP(host) === 0 ? host : undefined } : undefined;
    const redis = new Redis({
      ...{ host, port, db, username, password, tls },
      lazyConnect: true,
      retryStrategy: () => null,
      maxRetriesPerRequest: null,
      commandTimeout: COMMAND_MS,
      disconnectTimeout: 0,
    });
    this.connections.push(redis);
    redis.on('error', this.break).on('end', () => this.break(new Error('Connection is closed.')));
    const timer = setTimeout(() => this.break(new Error('timed out')), CONNECT_MS);
    await this.unlessBroken(redis.connect().then(() => redis.ping())).finally(() => clearTimeout(timer));
    return redis;
  }

  /** Rejects with the link's own cause as soon as it breaks. */
  private unlessBroken<T>(work: Promise<T>): Promise<T> {
    const { broken } = this;
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(broken.reason as Error);
      if (broken.aborted) fail();
      broken.addEventListener('abort', fail);
      void work.then(resolve, reject).finally(() => broken.removeEventListener('abort', fail));
    });
  }

  close(): void {
    this.break(new Error('Connection is closed.'));
    for (const redis of this.connections) redis.disconnect();
  }
}

export interface Attendance {
  readonly address: RedisAddress;
  readonly signal: AbortSignal;
  readonly onNotice: (text: string) => void;
  /** Uses a link until the signal stops it or it wants a new one. It calls `onWorking` once Redis has done what it asked. */
  readonly use: (link: Link, onWorking: () => void) => Promise<void>;
}

export async function checkRedis(address: RedisAddress): Promise<void> {
  const link = new Link(address);
  try {
    await link.connect();
  } catch (error) {
    throw unusable(address, error);
  } finally {
    link.close();
  }
}

/** A Redis that refuses the first work is bad input. One that goes away is waited for, for as long as it takes. */
export async function stayLinked({ address, signal, onNotice, use }: Attendance): Promise<void> {
  let state = 'new' as 'new' | 'working' | 'lost';
  const onWorking = (): void => {
    if (state === 'lost') onNotice(`Redis at ${address.shown} is back.`);
    state = 'working';
  };
  for (; !signal.aborted; await pause(RETRY_MS, signal)) {
    const link = new Link(address);
    const closeSoon = (): void => void setTimeout(() => link.close(), FAREWELL_MS).unref();
    signal.addEventListener('abort', closeSoon);
    try {
      await use(link, onWorking);
    } catch (error) {
      if (signal.aborted) return;
      if (state === 'new' && (error as Error).name === 'ReplyError') throw unusable(address, error);
      const cause = describeCause(address, error);
      if (state !== 'lost') onNotice(`Lost Redis at ${address.shown}: ${cause}. Waiting for it; no match is lost.`);
      state = 'lost';
    } finally {
      signal.removeEventListener('abort', closeSoon);
      link.close();
    }
  }
}

function unusable(address: RedisAddress, error: unknown): InputError {
  return new InputError(`cannot use Redis at ${address.shown}: ${describeCause(address, error)}.`);
}

/** Ends early, and quietly, when the signal is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => undefined);
}
