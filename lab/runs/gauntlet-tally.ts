import { Ratings } from '../stats/ratings.ts';
import type { StoredMatch } from './kind.ts';
import type { HeadToHead, Plan, Rivalry } from './types.ts';

/** The first entrant's lead over each of the others, from their own meetings alone. */
export class GauntletTally {
  /** By entrant, from the second. */
  private readonly duels: Ratings[];

  constructor({ entrants, seats }: Plan) {
    this.duels = entrants.slice(1).map(() => new Ratings(2, seats));
  }

  add({ entrants, places }: StoredMatch): void {
    const place = places[entrants.indexOf(0)];
    entrants.forEach((rival, seat) => {
      if (rival !== 0) this.duels[rival - 1].addMatch([0, 1], [place, places[seat]]);
    });
  }

  closeCluster(): void {
    for (const duel of this.duels) duel.closeCluster();
  }

  /** `records` is the first entrant's row of the head-to-head matrix. */
  summarise(records: readonly HeadToHead[]): Rivalry[] {
    return this.duels.map((duel, at) => {
      // Two ratings with a mean of 0 are each half of the lead.
      const [{ value, low, high }] = duel.estimate();
      return { entrant: at + 1, ...records[at + 1], elo: 2 * value, eloLow: 2 * low, eloHigh: 2 * high };
    });
  }
}
