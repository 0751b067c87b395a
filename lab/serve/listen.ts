import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, quote } from '../../sim/core/errors.ts';
import { formatHost, isWildcard } from './guard.ts';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 7415;
/** The default port and those after it that are tried, before any free one will do. */
const NEARBY_PORTS = 10;

/** Listens, and gives the address to open. A port that was asked for must be free; the default may move on. */
export async function listen(server: Server, host: string, port: number | undefined): Promise<string> {
  if (host.trim() === '') throw new InputError('--host is empty. Give an address of this machine, or leave it out.');
  const nearby = Array.from({ length: NEARBY_PORTS }, (_, offset) => DEFAULT_PORT + offset);
  const candidates = port === undefined ? [...nearby, 0] : [port];

  for (const candidate of candidates) {
    try {
      await once(server.listen(candidate, host), 'listening');
      break;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' || candidate === candidates.at(-1)) throw refusal(code, host, candidate);
    }
  }
  return `http://${formatHost(isWildcard(host) ? DEFAULT_HOST : host)}:${(server.address() as AddressInfo).port}`;
}

function refusal(code: string | undefined, host: string, port: number): InputError {
  if (code === 'EADDRINUSE') return new InputError(`port ${port} is in use. Choose another, or --port 0 for any.`);
  if (code === 'EACCES') return new InputError(`port ${port} needs more rights. Choose one above 1023.`);
  return new InputError(`cannot listen on ${quote(host)} (${code}). Give --host an address of this machine.`);
}
