import { ELO_PER_LOGIT, expectedScores, fitBradleyTerry } from './bradley-terry.ts';
import { dot, makeMatrix, multiply } from './matrix.ts';
import { ClusterMoments, margin95, type Cluster } from './sandwich.ts';
import { Z95 } from './student.ts';
import type { Interval } from './wilson.ts';

/** Elo ratings from the places in matches, with intervals that allow for dependence within a cluster of matches. */
export class Ratings {
  private readonly wins: number[][];
  private closed: ClusterMoments;
  /** The open cluster's meetings, as a matrix by rows, and its scores. */
  private meetings: number[];
  private scores: number[];

  /** `seats` is both the players in a match and the rotations that repeat its luck. */
  constructor(
    private readonly players: number,
    private readonly seats: number,
  ) {
    this.wins = makeMatrix(players);
    this.closed = new ClusterMoments(players);
    this.meetings = new Array<number>(players * players).fill(0);
    this.scores = new Array<number>(players).fill(0);
  }

  /** Both are by seat. Every pair of seats is one game, and a shared place is half a win for each. */
  addMatch(players: readonly number[], places: readonly number[]): void {
    players.forEach((player, seat) => {
      players.forEach((rival, rivalSeat) => {
        if (rivalSeat === seat) return;
        const score = (Math.sign(places[rivalSeat] - places[seat]) + 1) / 2;
        this.wins[player][rival] += score;
        this.scores[player] += score;
        this.meetings[player * this.players + rival]++;
      });
    });
  }

  /** Declares the matches to come independent of those so far. */
  closeCluster(): void {
    this.closed = this.closed.with(this.openCluster());
    this.meetings = this.meetings.map(() => 0);
    this.scores = this.scores.map(() => 0);
  }

  /** By player, with a mean of 0. */
  estimate(): Interval[] {
    const { players, seats } = this;
    const { strengths, covariance, hasPrior } = fitBradleyTerry(this.wins);
    const moments = this.closed.with(this.openCluster());
    const clusters = moments.effectiveCount();
    const scatter = moments.scatter((meetings) => {
      const games = makeMatrix(players, (a, b) => meetings[a * players + b]);
      return expectedScores(games, strengths);
    });
    // A rank among n varies (n + 1) / 3 times as much as n - 1 separate games do, and rotations may all repeat it.
    const dependence = (seats * (seats + 1)) / 3;

    return strengths.map((strength, player) => {
      const influence = covariance[player];
      const cautious = dependence * influence[player];
      const margin = margin95({ robust: dot(influence, multiply(scatter, influence)), cautious, clusters });
      // A clean sweep looks the same in every cluster, which is no evidence of how large the lead is.
      const reach = hasPrior ? Math.max(margin, Z95 * Math.sqrt(cautious)) : margin;
      const value = strength * ELO_PER_LOGIT;
      return { value, low: value - reach * ELO_PER_LOGIT, high: value + reach * ELO_PER_LOGIT };
    });
  }

  private openCluster(): Cluster {
    return { design: this.meetings, totals: this.scores };
  }
}
