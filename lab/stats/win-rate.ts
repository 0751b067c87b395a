import { ClusterMoments, margin95 } from './sandwich.ts';
import { Z95 } from './student.ts';
import { wilson, type Interval } from './wilson.ts';

/** One player's win rate, with a Wilson interval on as many independent matches as its clustered ones are worth. */
export class WinRate {
  private closed = new ClusterMoments(1);
  private readonly all = { wins: 0, of: 0 };
  private open = { wins: 0, of: 0 };

  /** `rotations` is how many matches repeat one draw of luck. */
  constructor(private readonly rotations: number) {}

  addMatch(isWin: boolean): void {
    for (const counts of [this.all, this.open]) {
      counts.of++;
      if (isWin) counts.wins++;
    }
  }

  /** Declares the matches to come independent of those so far. */
  closeCluster(): void {
    this.closed = this.moments();
    this.open = { wins: 0, of: 0 };
  }

  estimate(): Interval {
    const { wins, of } = this.all;
    const effect = this.designEffect();
    return { ...wilson({ wins: wins / effect, of: of / effect }), value: wilson(this.all).value };
  }

  /** Kish's design effect. It is at least 1, so the interval is never narrower than the plain Wilson one. */
  private designEffect(): number {
    const { wins, of } = this.all;
    if (wins === 0 || wins === of) return this.rotations;
    const rate = wins / of;
    const moments = this.moments();
    const [[scatter]] = moments.scatter(([matches]) => [matches * rate]);
    const robust = scatter / (of * rate * (1 - rate));
    return Math.max(1, (margin95({ robust, cautious: this.rotations, clusters: moments.effectiveCount() }) / Z95) ** 2);
  }

  private moments(): ClusterMoments {
    return this.closed.with({ design: [this.open.of], totals: [this.open.wins] });
  }
}
