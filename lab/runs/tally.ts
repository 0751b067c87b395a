import { createHash } from 'node:crypto';
import type { Game } from '../../sim/core/game.ts';
import { sum } from '../stats/matrix.ts';
import { Ratings } from '../stats/ratings.ts';
import { WinRate } from '../stats/win-rate.ts';
import { PlanOrder } from './order.ts';
import { tellApart } from './plan.ts';
import type { StoredMatch } from './results.ts';
import type { Ending, Estimate, HistoryPoint, Plan, RunSummary } from './types.ts';

const MAX_HISTORY_POINTS = 100;
const MAX_LISTED_FAULTS = 10;

/** Folds a run's matches, in plan order, into its summary. Its memory does not grow with their number. */
export class Tally {
  matches = 0;
  private steps = 0;
  private drawnMatches = 0;
  private roundSteps = 0;
  private readonly blockMatches: number;
  private readonly digest = createHash('sha256');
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

  /** `line` is the match as it is stored. */
  add(match: StoredMatch, line: string): void {
    this.matches++;
    this.steps += match.steps;
    this.digest.update(`${line}\n`);
    this.addPlaces(match);
    this.addRounds(match);
    this.addFaults(match);
    // All matches on one seed share their luck, so a block is one sample.
    if (this.matches % this.blockMatches === 0) {
      for (const estimator of [this.ratings, ...this.winRates]) estimator.closeCluster();
    }
    if (this.matches % this.historyStride === 0) this.extendHistory();
  }

  /** The summary of a run that nobody is playing. */
  summarise(): RunSummary {
    const { plan, matches } = this;
    const isFinished = matches === plan.matches;
    const estimates = this.estimate();
    const past = this.history.filter((point) => point.matches < matches);
    const rounds = sum([...this.roundsByEnding.values()]);
    const meanRoundSteps = this.roundSteps / Math.max(1, rounds);
    return {
      status: isFinished ? 'finished' : 'interrupted',
      game: plan.game,
      seed: plan.seed,
      seats: plan.seats,
      maps: tellApart(plan.configs.map(({ map }) => map.name)),
      plannedMatches: plan.matches,
      blockMatches: this.blockMatches,
      matches,
      steps: this.steps,
      digest: isFinished ? this.digest.copy().digest('hex') : null,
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
      pace: null,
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
