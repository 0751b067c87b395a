import { InputError, messageOf } from '../../sim/core/errors.ts';
import type { PlayedMatch } from './batch.ts';
import { chooseDispatch } from './dispatch.ts';
import { loadField } from './field.ts';
import { openJournal } from './journal.ts';
import { keepReplay } from './kept-replays.ts';
import type { RunTally, StoredMatch } from './kind.ts';
import { kindOf } from './kinds.ts';
import { JobError } from './scheduler.ts';
import { readRun } from './store.ts';
import type { AnyPlan, RunOptions, RunProgress, SummaryOf } from './types.ts';

const REPORT_MS = 250;

/** Plays what is left of a plan. An abort stops it promptly, and it then resolves with what is done. */
export async function runPlan<Of extends AnyPlan>(
  plan: Of,
  options: RunOptions<SummaryOf<Of>> = {},
): Promise<SummaryOf<Of>> {
  const { game } = await loadField(plan);
  const summary = await runInto(await kindOf(plan).tally(plan, game), plan, options);
  return summary ?? ((await readRun(options.folder ?? '')) as SummaryOf<Of>);
}

/**
 * `runPlan` for a caller that wants more of the tally than its summary.
 * Undefined if it was aborted while it read the folder, which leaves the tally short.
 */
export async function runInto<Summary extends RunProgress>(
  tally: RunTally<Summary>,
  plan: AnyPlan,
  options: RunOptions<Summary>,
): Promise<Summary | undefined> {
  const { folder, signal, onProgress } = options;
  const dispatch = await chooseDispatch(plan, options);
  const journal = folder === undefined ? undefined : await openJournal(folder, plan, tally, signal);
  if (folder !== undefined && journal === undefined) return undefined;

  const measurePace = paceMeter(plan.matches);
  let reportedAt = 0;
  const report = (pace: RunProgress['pace']): void => {
    const summary = tally.summarise();
    const progress: Summary = tally.isFinished ? summary : { ...summary, status: 'running', pace };
    journal?.saveSummary(progress);
    onProgress?.(progress);
    reportedAt = performance.now();
  };

  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const accept = (played: readonly PlayedMatch[]): void => {
    // What was played past a stopping rule is dropped, so the run ends at one match on any number of workers.
    const lines: string[] = [];
    for (const { line, replay } of played) {
      if (tally.isFinished) break;
      // Before its line, so that no kill leaves a result without its replay.
      if (folder !== undefined && replay !== undefined) keepReplay(folder, tally.matches, replay);
      tally.add(JSON.parse(line) as StoredMatch, line);
      lines.push(line);
    }
    journal?.append(lines);
    if (tally.isFinished) stop();
    else if (performance.now() - reportedAt >= REPORT_MS) report(measurePace(tally.matches));
  };

  signal?.addEventListener('abort', stop);
  try {
    report(null);
    if (!tally.isFinished && !signal?.aborted) {
      await dispatch({ from: tally.matches, to: plan.matches, accept, signal: stopper.signal });
    }
    const summary = tally.summarise();
    journal?.saveSummary(summary);
    return summary;
  } catch (error) {
    throw error instanceof JobError ? explainFailure(plan, error) : error;
  } finally {
    signal?.removeEventListener('abort', stop);
    journal?.close();
  }
}

/** It counts from its first reading, so neither resumed matches nor the workers' start-up bend the estimate. */
function paceMeter(plannedMatches: number): (matches: number) => RunProgress['pace'] {
  let first: { matches: number; ms: number } | undefined;
  return (matches) => {
    const ms = performance.now();
    first ??= { matches, ms };
    if (matches === first.matches) return null;
    const matchesPerSecond = (1000 * (matches - first.matches)) / (ms - first.ms);
    return { matchesPerSecond, secondsLeft: (plannedMatches - matches) / matchesPerSecond };
  };
}

function explainFailure(plan: AnyPlan, { index, attempts, cause }: JobError): InputError {
  const { entrants, map, seed } = kindOf(plan).order(plan).pairingAt(index);
  const bots = entrants.map((entrant) => plan.entrants[entrant].name).join(',');
  return new InputError(
    `match ${index} (${bots} on ${plan.configs[map].map.name}, seed ${JSON.stringify(seed)}) stopped its worker ` +
      `${attempts} times, so the run ends before it. The last cause: ${messageOf(cause).split('\n')[0]}`,
  );
}
