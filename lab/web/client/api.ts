import type { MatchPage, MatchQuery, TournamentRequest } from '../../runs/types.ts';
import {
  matchPath,
  runPath,
  type GameOffer,
  type Refusal,
  type RunDetail,
  type RunListing,
} from '../../serve/protocol.ts';

/** `gone`: no answer at all. `missing`: no such thing. `refused`: anything else, with the reason as its message. */
export class Failure extends Error {
  constructor(
    readonly kind: 'gone' | 'missing' | 'refused',
    message: string,
  ) {
    super(message);
  }
}

/** Asks for `path` under /api, with a POST if there is a body. */
export async function call<T>(path: string, body?: unknown): Promise<T> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, body === undefined ? {} : post);
    answer = await response.json();
  } catch {
    throw new Failure('gone', 'the lab is not answering. Start it again, then try once more.');
  }
  if (!response.ok) throw new Failure(response.status === 404 ? 'missing' : 'refused', (answer as Refusal).error);
  return answer as T;
}

export const fetchGames = (): Promise<GameOffer[]> => call('/games');
export const fetchRuns = (): Promise<RunListing[]> => call('/runs');
export const fetchRun = (id: string): Promise<RunDetail> => call(runPath(id));
export const fetchReplay = (id: string, index: number): Promise<unknown> => call(matchPath(id, index));
export const startRun = (request: TournamentRequest): Promise<{ id: string }> => call('/runs', request);
export const stopRun = (id: string): Promise<unknown> => call(`${runPath(id)}/stop`, {});
export const resumeRun = (id: string): Promise<unknown> => call(`${runPath(id)}/resume`, {});

export function fetchMatches(id: string, { entrants = [], ...numbers }: MatchQuery): Promise<MatchPage> {
  const query = new URLSearchParams(entrants.map((entrant) => ['entrant', String(entrant)]));
  for (const [name, value] of Object.entries(numbers)) if (value !== undefined) query.set(name, String(value));
  return call(`${runPath(id)}/matches?${query}`);
}
