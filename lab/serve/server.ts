import { existsSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InputError } from '../../sim/core/errors.ts';
import { answerApi } from './api.ts';
import { refuseStrangers } from './guard.ts';
import { HttpError, sendAnswer, sendJson } from './http.ts';
import { DEFAULT_HOST, listen } from './listen.ts';
import { servePages } from './pages.ts';
import type { Refusal } from './protocol.ts';
import { RunShelf } from './run-shelf.ts';

export interface LabOptions {
  /** The folder that holds the runs. It is made when the first run starts. */
  readonly runs: string;
  /** The folder of the built web app. */
  readonly pages: string;
  readonly host?: string;
  readonly port?: number;
}

export interface Lab {
  /** Such as http://127.0.0.1:7415. */
  readonly address: string;
  readonly shelf: RunShelf;
  /** Stops the runs that it plays, with their results on disk, and then the server. */
  close(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 30_000;
const HEADERS = {
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export async function serveLab({ runs, pages, host = DEFAULT_HOST, port }: LabOptions): Promise<Lab> {
  if (existsSync(runs) && !statSync(runs).isDirectory()) {
    throw new InputError(`${runs}: this is a file. Give --runs a folder.`);
  }
  const shelf = new RunShelf(runs);
  const answerPage = servePages(pages);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    setHeaders(response, HEADERS);
    const url = request.url?.startsWith('/') ? new URL(`http://lab${request.url}`) : null;
    const isApi = url === null || /^\/api(\/|$)/.test(url.pathname);
    refuseStrangers(request, host, isApi);
    if (url === null) throw new InputError('the request must name a path.');
    if (isApi) sendAnswer(response, await answerApi(shelf, request, url));
    else await answerPage(request, response, url.pathname);
  }

  // Without the last option, Node itself would answer a request that has no Host, and with another status.
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, requireHostHeader: false }, (request, response) => {
    answer(request, response).catch((error: unknown) => refuse(response, error));
  });
  const address = await listen(server, host, port);

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, shelf.close()]);
  }
  return { address, shelf, close };
}

function setHeaders(response: ServerResponse, headers: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
}

function refuse(response: ServerResponse, error: unknown): void {
  const { status, message, headers } = asHttpError(error);
  if (response.headersSent) return void response.destroy();
  setHeaders(response, headers);
  sendJson(response, status, { error: message } satisfies Refusal);
}

function asHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) return new HttpError(400, error.message);
  console.error(error);
  return new HttpError(500, 'the lab met an error of its own. Its terminal has the details.');
}
