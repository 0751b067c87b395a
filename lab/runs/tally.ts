import type { Game } from '../../sim/core/game.ts';
import { sum } from '../stats/matrix.ts';
import { Ratings } from '../stats/ratings.ts';
import { WinRate } from '../stats/win-rate.ts';
import { GauntletTally } from './gauntlet-tally.ts';
import { History } from './history.ts';
import type { RunTally, StoredMatch } from './kind.ts';
import { Ledger } from './ledger.ts';
import { PlanOrder } from './order.ts';
import { PairTally } from './pair-tally.ts';
import { mapNamesOf } from './plan-parts.ts';
import type { Ending, Estimate, HistoryPoint, Plan, RunSummary } from './types.ts';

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
  private readonly history: History<HistoryPoint>;
  private readonly gauntlet: GauntletTally | undefined;
  private readonly test: PairTally | undefined;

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
    this.history = new History(seats, () => ({ matches: this.matches, bots: this.estimate() }));
    this.gauntlet = plan.gauntlet && new GauntletTally(plan);
    this.test = plan.sprt && new PairTally(plan.sprt);
  }

  get matches(): number {
    return this.ledger.matches;
  }

  get isFinished(): boolean {
    return this.matches === this.plan.matches || this.test?.isDecided === true;
  }

  add(match: StoredMatch, line: string): void {
    this.ledger.add(match, line);
    this.addPlaces(match);
    this.addRounds(match);
    this.addFaults(match);
    this.gauntlet?.add(match);
    this.test?.add(match);
    // All matches on one seed share their luck, so a block is one sample.
    if (this.matches % this.blockMatches === 0) {
      for (const estimator of [this.ratings, this.gauntlet, ...this.winRates]) estimator?.closeCluster();
    }
    this.history.extend(this.matches);
  }

  summarise(): RunSummary {
    const { plan, matches } = this;
    const estimates = this.estimate();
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
      history: this.history.upTo({ matches, bots: estimates }),
      ...(this.gauntlet && { gauntlet: this.gauntlet.summarise(this.headToHead[0]) }),
      ...(this.test && { sprt: this.test.summarise() }),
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
