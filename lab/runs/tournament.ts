import { InputError, messageOf } from '../../sim/core/errors.ts';
import { loadField } from './field.ts';
import { openJournal } from './journal.ts';
import { PlanOrder } from './order.ts';
import { countWorkers, runOnPool } from './pool.ts';
import type { StoredMatch } from './results.ts';
import { JobError } from './scheduler.ts';
import { readRun } from './store.ts';
import { Tally } from './tally.ts';
import type { Plan, RunOptions, RunSummary } from './types.ts';

const REPORT_MS = 250;

/** Plays what is left of a plan. An abort stops it promptly, and it then resolves with what is done. */
export async function runTournament(plan: Plan, options: RunOptions = {}): Promise<RunSummary> {
  const { folder, signal, onProgress } = options;
  const workers = countWorkers(options.workers);
  const tally = new Tally(plan, (await loadField(plan)).game);
  const journal = folder === undefined ? undefined : await openJournal(folder, plan, tally, signal);
  if (folder !== undefined && journal === undefined) return readRun(folder);

  const measurePace = paceMeter(plan.matches);
  let reportedAt = 0;
  const report = (pace: RunSummary['pace']): void => {
    const summary = tally.summarise();
    const progress: RunSummary = summary.status === 'finished' ? summary : { ...summary, status: 'running', pace };
    journal?.saveSummary(progress);
    onProgress?.(progress);
    reportedAt = performance.now();
  };
  const accept = (lines: readonly string[]): void => {
    journal?.append(lines);
    for (const line of lines) tally.add(JSON.parse(line) as StoredMatch, line);
    if (performance.now() - reportedAt >= REPORT_MS) report(measurePace(tally.matches));
  };

  try {
    report(null);
    const worker = new URL('./worker.ts', import.meta.url);
    await runOnPool({ from: tally.matches, to: plan.matches, worker, workerData: plan, workers, accept, signal });
    const summary = tally.summarise();
    journal?.saveSummary(summary);
    return summary;
  } catch (error) {
    throw error instanceof JobError ? explainFailure(plan, error) : error;
  } finally {
    journal?.close();
  }
}

/** It counts from its first reading, so neither resumed matches nor the workers' start-up bend the estimate. */
function paceMeter(plannedMatches: number): (matches: number) => RunSummary['pace'] {
  let first: { matches: number; ms: number } | undefined;
  return (matches) => {
    const ms = performance.now();
    first ??= { matches, ms };
    if (matches === first.matches) return null;
    const matchesPerSecond = (1000 * (matches - first.matches)) / (ms - first.ms);
    return { matchesPerSecond, secondsLeft: (plannedMatches - matches) / matchesPerSecond };
  };
}

function explainFailure(plan: Plan, { index, attempts, cause }: JobError): InputError {
  const { entrants, map, seed } = new PlanOrder(plan).pairingAt(index);
  const bots = entrants.map((entrant) => plan.entrants[entrant].name).join(',');
  return new InputError(
    `match ${index} (${bots} on ${plan.configs[map].map.name}, seed ${JSON.stringify(seed)}) stopped its worker ` +
      `${attempts} times, so the run ends before it. The last cause: ${messageOf(cause).split('\n')[0]}`,
  );
}
