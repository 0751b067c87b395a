import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { hostname } from 'node:os';
import { HttpError } from './http.ts';

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '::1'];
const HTTP_PORT = 80;

export const isWildcard = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** A host as it stands in an address. */
export const formatHost = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

/**
 * Any site that the user has open can send requests to loopback. Checking `Host` stops one that has pointed its own
 * name at this machine; checking `Origin` and `Sec-Fetch-Site` stops the rest.
 */
export function refuseStrangers(request: IncomingMessage, listeningOn: string, isApi: boolean): void {
  const host = request.headers.host?.toLowerCase() ?? '';
  if (!ownHosts(request, listeningOn).includes(host)) {
    throw new HttpError(403, 'the lab answers only at its own address. Open the one that it printed.');
  }
  const { origin, 'sec-fetch-site': site = 'none' } = request.headers;
  const isOtherOrigin = origin !== undefined && origin.toLowerCase() !== `http://${host}`;
  // A link on another site may lead to a page, which does nothing until it is used.
  if (isOtherOrigin || (isApi && site !== 'same-origin' && site !== 'none')) {
    throw new HttpError(403, 'the lab answers only its own pages.');
  }
}

function ownHosts({ socket }: IncomingMessage, listeningOn: string): string[] {
  const reachedAt = (socket.localAddress ?? listeningOn).replace(/^::ffff:(?=\d+\.)/, '');
  const names = [...LOOPBACK_NAMES, reachedAt, isWildcard(listeningOn) ? hostname() : listeningOn];
  const ports = socket.localPort === HTTP_PORT ? ['', `:${HTTP_PORT}`] : [`:${socket.localPort}`];
  return names.flatMap((name) => ports.map((port) => formatHost(name).toLowerCase() + port));
}
