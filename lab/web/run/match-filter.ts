import type { MatchQuery, MatchRow, RunSummary } from '../../runs/types.ts';

export const PAGE_MATCHES = 10;

/** Which matches are listed. It lives in the address, so that Back returns to the same list. */
export interface MatchFilter {
  /** None, one or a pair. */
  readonly entrants: readonly number[];
  readonly map: number | undefined;
  /** The first is 1. */
  readonly page: number;
}

/** An address may have been edited by hand, so what does not fit the run is dropped. */
export function parseFilter(search: string, { bots, maps }: Pick<RunSummary, 'bots' | 'maps'>): MatchFilter {
  const query = new URLSearchParams(search);
  const below = (name: string, limit: number): number[] =>
    query.getAll(name).flatMap((text) => (/^\d{1,9}$/.test(text) && Number(text) < limit ? [Number(text)] : []));
  return {
    entrants: [...new Set(below('bot', bots.length))].slice(0, 2),
    map: below('map', maps.length).at(0),
    page: below('page', Infinity).at(0) || 1,
  };
}

export function formatFilter({ entrants, map, page }: MatchFilter): string {
  const parts = entrants.map((entrant) => `bot=${entrant}`);
  if (map !== undefined) parts.push(`map=${map}`);
  if (page > 1) parts.push(`page=${page}`);
  return parts.length === 0 ? '' : `?${parts.join('&')}`;
}

export function queryOf({ entrants, map, page }: MatchFilter): MatchQuery {
  return { entrants, map, offset: (page - 1) * PAGE_MATCHES, limit: PAGE_MATCHES };
}

export function pageCount(total: number): number {
  return Math.max(1, Math.ceil(total / PAGE_MATCHES));
}

/** The game's own scores by seat, or else the rounds won, as "2–1". */
export function formatScore({ entrants, rounds, scores }: Pick<MatchRow, 'entrants' | 'rounds' | 'scores'>): string {
  return (scores ?? entrants.map((_, seat) => rounds.filter(({ winner }) => winner === seat).length)).join('–');
}
