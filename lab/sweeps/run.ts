import { loadField } from '../runs/field.ts';
import { runInto } from '../runs/run.ts';
import type { RunOptions } from '../runs/types.ts';
import { openTally } from './kind.ts';
import { readSweep } from './read.ts';
import { resultsOf } from './results.ts';
import type { SweepPlan, SweepResults, SweepSummary } from './types.ts';

/** `runPlan`, with the results of every point. */
export async function runSweep(plan: SweepPlan, options: RunOptions<SweepSummary> = {}): Promise<SweepResults> {
  const { game } = await loadField(plan);
  const tally = await openTally(plan);
  const summary = await runInto(tally, plan, options);
  return summary === undefined ? readSweep(options.folder ?? '') : resultsOf(tally, game);
}
