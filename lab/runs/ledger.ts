import { createHash } from 'node:crypto';
import type { StoredMatch } from './kind.ts';
import type { RunProgress } from './types.ts';

/** The part of a tally that every kind of run keeps. */
export class Ledger {
  matches = 0;
  private steps = 0;
  private readonly digest = createHash('sha256');

  constructor(private readonly plannedMatches: number) {}

  add({ steps }: StoredMatch, line: string): void {
    this.matches++;
    this.steps += steps;
    this.digest.update(`${line}\n`);
  }

  progress(isFinished: boolean): RunProgress {
    return {
      status: isFinished ? 'finished' : 'interrupted',
      plannedMatches: this.plannedMatches,
      matches: this.matches,
      steps: this.steps,
      digest: isFinished ? this.digest.copy().digest('hex') : null,
      pace: null,
    };
  }
}
