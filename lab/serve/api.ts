import type { IncomingMessage } from 'node:http';
import { InputError, quote } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { readMatches } from '../runs/matches.ts';
import { planTournament } from '../runs/plan.ts';
import { replayOf } from '../runs/replays.ts';
import type { MatchQuery } from '../runs/types.ts';
import { listOffers, parseRequest } from './catalog.ts';
import { HttpError, readJsonBody } from './http.ts';
import { wholeNumber, wholeNumbers } from './query.ts';
import type { Call, Route } from './route.ts';
import type { RunShelf } from './run-shelf.ts';
import { SEASON_ROUTES } from './season-routes.ts';
import { SWEEP_ROUTES } from './sweep-routes.ts';
import { TRAINING_ROUTES } from './training-routes.ts';

export const ROUTES: readonly Route[] = [
  ['GET', /^\/api\/games$/, listOffers],
  ['GET', /^\/api\/runs$/, ({ shelf }) => shelf.list()],
  ['POST', /^\/api\/runs$/, startRun],
  ['GET', /^\/api\/runs\/([^/]+)$/, ({ shelf, parts: [id] }) => shelf.read(id)],
  ['POST', /^\/api\/runs\/([^/]+)\/stop$/, ({ shelf, parts: [id] }) => shelf.stop(id).then(() => ({ id }))],
  ['POST', /^\/api\/runs\/([^/]+)\/resume$/, ({ shelf, parts: [id] }) => shelf.resume(id).then(() => ({ id }))],
  [
    'GET',
    /^\/api\/runs\/([^/]+)\/matches$/,
    ({ shelf, parts: [id], query }) => readMatches(shelf.folderOf(id), parseMatchQuery(query)),
  ],
  ['GET', /^\/api\/runs\/([^/]+)\/matches\/(\d{1,15})$/, findReplay],
  ...SWEEP_ROUTES,
  ...TRAINING_ROUTES,
  ...SEASON_ROUTES,
];

/** What answers a request under /api. */
export async function answerApi(shelf: RunShelf, request: IncomingMessage, url: URL): Promise<unknown> {
  const routes = ROUTES.filter(([, pattern]) => pattern.test(url.pathname));
  if (routes.length === 0) throw new HttpError(404, `there is nothing at ${quote(url.pathname)}.`);
  const route = routes.find(([method]) => method === request.method);
  if (route === undefined) {
    const allowed = routes.map(([method]) => method).join(', ');
    throw new HttpError(405, `this address takes only ${allowed}.`, { Allow: allowed });
  }
  const [method, pattern, answer, maxBodyBytes] = route;
  const parts = (pattern.exec(url.pathname) ?? []).slice(1).map(decodePart);
  const body = method === 'POST' ? await readJsonBody(request, maxBodyBytes) : undefined;
  return answer({ shelf, root: shelf.root, parts, query: url.searchParams, body });
}

async function startRun({ shelf, body }: Call): Promise<{ id: string }> {
  const { id } = await shelf.start(await planTournament(await parseRequest(body)));
  return { id };
}

async function findReplay({ shelf, parts: [id, number] }: Call): Promise<Replay> {
  const folder = shelf.folderOf(id);
  const index = Number(number);
  const { summary } = await shelf.read(id);
  if (summary !== null && index >= summary.matches) throw new HttpError(404, `this run has played no match ${index}.`);
  return replayOf(folder, index);
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    throw new InputError(`${quote(part)} is not a well-formed part of an address.`);
  }
}

function parseMatchQuery(query: URLSearchParams): MatchQuery {
  const [offset, limit, map, point] = ['offset', 'limit', 'map', 'point'].map((name) => wholeNumber(query, name));
  return { offset, limit, map, point, entrants: wholeNumbers(query, 'entrant') };
}
