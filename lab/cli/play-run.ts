import { constants } from 'node:os';
import type { Command } from 'commander';
import { defaultRunFolder } from '../runs/store.ts';
import { MAX_WORKERS, type AnyPlan, type RunOptions, type RunProgress } from '../runs/types.ts';
import { withBotTimeoutFlag, type BotTimeoutFlag } from './bot-flags.ts';
import { wholeNumber } from './flags.ts';
import { describeCount, showProgress } from './progress.ts';
import { onStopSignal, type StopSignal } from './signals.ts';

export const RUNS_ROOT = 'runs';

/** The flags of every command that plays a run. */
export interface RunFlags extends BotTimeoutFlag {
  readonly workers?: number;
  readonly queue?: string;
  readonly out?: string;
}

export function withRunFlags(command: Command): Command {
  return withBotTimeoutFlag(command)
    .option('--workers <n>', 'threads that play (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .option('--queue <redis-url>', 'have workers play it, on any machines (see the worker command)')
    .option('--out <dir>', `where to keep the run (default: a folder under ./${RUNS_ROOT}/ named for the plan)`);
}

/**
 * Has `run`, which is `runPlan` or `runSweep`, play a plan behind a progress bar, and has `print` show what came of it.
 * After Ctrl-C it prints what is done, says how to resume, and sets the exit status.
 */
export async function playRun<Of extends AnyPlan, Result extends RunProgress>(
  plan: Of,
  flags: RunFlags,
  run: (plan: Of, options: RunOptions<RunProgress>) => Promise<Result>,
  print: (folder: string, result: Result) => void | Promise<void>,
): Promise<Result> {
  const folder = flags.out ?? defaultRunFolder(RUNS_ROOT, plan);
  const stopper = new AbortController();
  const { signal } = stopper;
  const stopListening = onStopSignal((name) => stopper.abort(name));
  const progress = showProgress();
  const options = { folder, workers: flags.workers, queue: flags.queue, botTimeoutMs: flags.botTimeout, signal };
  const result = await run(plan, { ...options, onProgress: progress.update, onNotice: progress.say }).finally(() => {
    progress.stop();
    stopListening();
  });

  await print(folder, result);
  if (result.status !== 'finished') {
    console.error(`Stopped after ${describeCount(result)}, which are kept. Run the same command again to resume.`);
    process.exitCode = 128 + constants.signals[signal.reason as StopSignal];
  }
  return result;
}
