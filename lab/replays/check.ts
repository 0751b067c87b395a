import { InputError, within } from '../../sim/core/errors.ts';
import { formatChanges, type Difference } from '../../sim/core/replay/diff.ts';
import { Script } from '../../sim/core/replay/script.ts';
import { diffTrace } from '../../sim/core/replay/trace.ts';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { readReplay } from '../files/replay-file.ts';
import type { OpenReplay } from '../files/replay-text.ts';
import { readTrace } from './trace-file.ts';

export interface Check {
  readonly file: string;
  readonly ok: boolean;
  /** Null for a file that could not be read. */
  readonly hash: string | null;
  readonly problem?: string;
  /** From the trace beside a replay that fails. The left of each field is the recorded value. */
  readonly difference?: Difference;
}

/** An unreadable file is a result too, so that it cannot hide the verdicts on the others. */
export async function checkFile(file: string): Promise<Check> {
  try {
    return checkReplay(file, await readReplay(file));
  } catch (error) {
    if (error instanceof InputError) return { file, ok: false, hash: null, problem: error.message };
    throw error;
  }
}

export function checkReplay(file: string, { game, replay }: OpenReplay): Check {
  const { ok, hash, problem } = within(file, () => verifyReplay(game, replay));
  if (ok) return { file, ok, hash };
  const trace = readTrace(file);
  const difference = trace?.hash === replay.result.hash ? diffTrace(trace, new Script(game, replay)) : undefined;
  return { file, ok, hash, problem, difference };
}

/** The problem, and under it the first step and the fields that differ. */
export function describeProblem({ problem = '', difference }: Check): string {
  return [problem, ...(difference ? describeDifference(difference, 'recorded → now') : [])].join('\n');
}

export function describeDifference({ step, fields, causes }: Difference, sides: string): string[] {
  const indent = (line: string): string => `  ${line}`;
  return [
    `The first difference is in step ${step} (${sides}):`,
    ...formatChanges(fields).map(indent),
    ...(causes.length > 0 ? ['What went in differently:', ...formatChanges(causes).map(indent)] : []),
  ];
}
