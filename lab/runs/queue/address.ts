import { InputError, messageOf } from '../../../sim/core/errors.ts';
import { plainText } from '../outside/wording.ts';

const USUAL_PORT = 6379;
const MAX_CAUSE_LENGTH = 200;

export interface RedisAddress {
  /** Without the user and the password: the only form that messages hold. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly isEncrypted: boolean;
  readonly username?: string;
  readonly password?: string;
}

/** A refusal never repeats the text, since nobody can tell where the password is in a broken URL. */
export function parseRedisUrl(text: string): RedisAddress {
  const refusal = new InputError(
    'the queue must be a URL such as redis://HOST:6379, or rediss://USER:PASSWORD@HOST:PORT/DATABASE with TLS. ' +
      'In a password, write the signs / ? # % as %2F %3F %23 %25.',
  );
  try {
    const { protocol, hostname, host, port, pathname, username, password, search, hash } = new URL(text.trim());
    const isPlain = /^rediss?:$/.test(protocol) && /^\/?\d{0,9}$/.test(pathname) && search + hash === '';
    if (!isPlain || hostname === '') throw refusal;
    return {
      shown: `${protocol}//${host}${pathname.replace(/^\/$/, '')}`,
      host: hostname.replace(/^\[|\]$/g, ''),
      port: port === '' ? USUAL_PORT : Number(port),
      db: Number(pathname.slice(1)),
      isEncrypted: protocol === 'rediss:',
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.FIZZLAB_QUEUE_PASSWORD || undefined,
    };
  } catch {
    throw refusal;
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/ECONNREFUSED/, 'nothing listens there. Start redis-server, or mend the URL'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no such host'],
  [/ETIMEDOUT|timed out/, 'it does not answer'],
  [/NOAUTH/, 'it wants a password. Set FIZZLAB_QUEUE_PASSWORD, or write redis://:PASSWORD@HOST'],
  [/WRONGPASS/, 'the user or the password is wrong'],
  [/Protocol error/, 'what answers there is not Redis'],
  [/Connection is closed|ECONNRESET|EPIPE|Stream isn't writeable/, 'the connection was closed'],
];

/** Why a connection or a command failed, in a few words without a full stop. */
export function describeCause({ password }: RedisAddress, error: unknown): string {
  const text = `${messageOf(error)} ${(error as NodeJS.ErrnoException | undefined)?.code ?? ''}`;
  // A server may repeat a command that it does not know.
  const safe = password === undefined ? text : text.replaceAll(password, '…');
  return CAUSES.find(([pattern]) => pattern.test(text))?.[1] ?? oneLine(safe).trim().replace(/\.$/, '');
}

/** For text that came through Redis, on its way to a terminal. */
export function oneLine(text: string, maxLength = MAX_CAUSE_LENGTH): string {
  return plainText(text).split('\n')[0].slice(0, maxLength);
}
