import type { Game } from '../../sim/core/game.ts';
import { sum } from '../stats/matrix.ts';
import { Ratings } from '../stats/ratings.ts';
import { WinRate } from '../stats/win-rate.ts';
import type { RunTally, StoredMatch } from './kind.ts';
import { Ledger } from './ledger.ts';
import { PlanOrder } from './order.ts';
import { mapNamesOf } from './plan-parts.ts';
import type { Ending, Estimate, HistoryPoint, Plan, RunSummary } from './types.ts';

const MAX_HISTORY_POINTS = 100;
const MAX_LISTED_FAULTS = 10;

/** A tournament's standings so far. Its memory does not grow with the number of matches. */
export class Tally implements RunTally<RunSummary> {
  private readonly ledger: Ledger;
  private drawnMatches = 0;
  private roundSteps = 0;
  private readonly blockMatches: number;
  private readonly records;
  private readonly headToHead;
  private readonly winsBySeat: number[];
  private readonly roundsByEnding: Map<string, number>;
  private readonly faults: RunSummary['faults'][number][] = [];
  private readonly ratings: Ratings;
  private readonly winRates: WinRate[];
  private history: HistoryPoint[] = [];
  private historyStride: number;

  constructor(
    private readonly plan: Plan,
    private readonly game: Pick<Game, 'endings' | 'stepsPerSecond'>,
  ) {
    const { entrants, seats } = plan;
    this.ledger = new Ledger(plan.matches);
    this.blockMatches = new PlanOrder(plan).blockMatches;
    this.records = entrants.map(({ name, label }) => ({
      name,
      label,
      matches: 0,
      wins: 0,
      draws: 0,
      losses: 0,
      faults: 0,
    }));
    this.headToHead = entrants.map(() => entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })));
    this.winsBySeat = new Array<number>(seats).fill(0);
    this.roundsByEnding = new Map(Object.keys(game.endings).map((ending) => [ending, 0]));
    this.ratings = new Ratings(entrants.length, seats);
    this.winRates = entrants.map(() => new WinRate(seats));
    this.historyStride = seats;
  }

  get matches(): number {
    return this.ledger.matches;
  }

  get isFinished(): boolean {
    return this.matches === this.plan.matches;
  }

  add(match: StoredMatch, line: string): void {
    this.ledger.add(match, line);
    this.addPlaces(match);
    this.addRounds(match);
    this.addFaults(match);
    // All matches on one seed share their luck, so a block is one sample.
    if (this.matches % this.blockMatches === 0) {
      for (const estimator of [this.ratings, ...this.winRates]) estimator.closeCluster();
    }
    if (this.matches % this.historyStride === 0) this.extendHistory();
  }

  summarise(): RunSummary {
    const { plan, matches } = this;
    const estimates = this.estimate();
    const past = this.history.filter((point) => point.matches < matches);
    const rounds = sum([...this.roundsByEnding.values()]);
    const meanRoundSteps = this.roundSteps / Math.max(1, rounds);
    return {
      kind: 'tournament',
      ...this.ledger.progress(this.isFinished),
      game: plan.game,
      seed: plan.seed,
      seats: plan.seats,
      maps: mapNamesOf(plan),
      blockMatches: this.blockMatches,
      bots: this.records.map((record, entrant) => ({ ...record, ...estimates[entrant] })),
      headToHead: structuredClone(this.headToHead),
      drawnMatches: this.drawnMatches,
      winsBySeat: [...this.winsBySeat],
      rounds,
      endings: this.endings(rounds),
      meanRoundSteps,
      meanRoundSeconds: this.game.stepsPerSecond === null ? null : meanRoundSteps / this.game.stepsPerSecond,
      faults: [...this.faults],
      history: matches === 0 ? [] : [...past, { matches, bots: estimates }],
    };
  }

  private addPlaces({ entrants, places, winner }: StoredMatch): void {
    if (winner === null) this.drawnMatches++;
    else this.winsBySeat[winner]++;
    this.ratings.addMatch(entrants, places);

    entrants.forEach((entrant, seat) => {
      const record = this.records[entrant];
      record.matches++;
      record[seat === winner ? 'wins' : places[seat] === 1 ? 'draws' : 'losses']++;
      this.winRates[entrant].addMatch(seat === winner);
      entrants.forEach((rival, rivalSeat) => {
        const lead = places[rivalSeat] - places[seat];
        if (rival !== entrant) this.headToHead[entrant][rival][lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
      });
    });
  }

  private addRounds({ rounds }: StoredMatch): void {
    for (const { ending, steps } of rounds) {
      this.roundsByEnding.set(ending, (this.roundsByEnding.get(ending) ?? 0) + 1);
      this.roundSteps += steps;
    }
  }

  private addFaults({ index, entrants, faults }: StoredMatch): void {
    for (const { seat, step, message } of faults) {
      const entrant = entrants[seat];
      this.records[entrant].faults++;
      if (this.faults.length < MAX_LISTED_FAULTS) this.faults.push({ match: index, entrant, step, message });
    }
  }

  /** The points depend on the matches alone, so a resumed run has the history of one that never stopped. */
  private extendHistory(): void {
    this.history.push({ matches: this.matches, bots: this.estimate() });
    if (this.history.length < MAX_HISTORY_POINTS) return;
    this.historyStride *= 2;
    this.history = this.history.filter((point) => point.matches % this.historyStride === 0);
  }

  private estimate(): Estimate[] {
    return this.ratings.estimate().map((elo, entrant) => {
      const rate = this.winRates[entrant].estimate();
      return {
        winRate: rate.value,
        winRateLow: rate.low,
        winRateHigh: rate.high,
        elo: elo.value,
        eloLow: elo.low,
        eloHigh: elo.high,
      };
    });
  }

  private endings(allRounds: number): Ending[] {
    return [...this.roundsByEnding].map(([ending, rounds]) => ({
      ending,
      label: this.game.endings[ending] ?? ending,
      rounds,
      share: rounds / Math.max(1, allRounds),
    }));
  }
}
