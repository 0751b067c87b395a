import type { Standing } from './types.ts';

type RankedStanding = Standing & { readonly entrant: number };

/** The best rating first, and those who have not played last. Equals stay in the order in which they were entered. */
export function rank(bots: readonly Standing[]): RankedStanding[] {
  return bots
    .map((bot, entrant) => ({ ...bot, entrant }))
    .sort((one, other) => Number(one.matches === 0) - Number(other.matches === 0) || other.elo - one.elo);
}
