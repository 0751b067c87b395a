import { sum } from '../stats/matrix.ts';
import { judge, reportTest, type Hypotheses } from '../stats/sprt.ts';
import { History } from './history.ts';
import type { StoredMatch } from './kind.ts';
import type { RatioPoint, SprtSummary } from './types.ts';

/** A sequential test of the first entrant against the second, judged after each seat-swapped pair. */
export class PairTally {
  isDecided = false;
  private readonly pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
  /** The first entrant's, in the pair under way. */
  private halfPoints = 0;
  private llr = 0;
  private readonly history = new History(2, () => this.present());

  constructor(private readonly hypotheses: Hypotheses) {}

  add({ index, entrants, winner }: StoredMatch): void {
    this.halfPoints += winner === null ? 1 : entrants[winner] === 0 ? 2 : 0;
    if (index % 2 === 0) return;
    this.pairs[this.halfPoints]++;
    this.halfPoints = 0;
    const { verdict, llr } = judge(this.pairs, this.hypotheses);
    this.isDecided = verdict !== 'open';
    this.llr = llr;
    this.history.extend(index + 1);
  }

  summarise(): SprtSummary {
    return { ...reportTest([...this.pairs], this.hypotheses), history: this.history.upTo(this.present()) };
  }

  private present(): RatioPoint {
    return { matches: 2 * sum(this.pairs), llr: this.llr };
  }
}
