import { appendFileSync, closeSync, existsSync, fsyncSync, openSync, readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../sim/core/errors.ts';
import { makeFolder, onDisk, writeWhole } from '../files/disk.ts';
import type { RunTally } from './kind.ts';
import { isClaim, lockFolder } from './lock.ts';
import { describeDifference, formatPlan } from './plan-format.ts';
import { openResults, PLAN_FILE, readPlan, writeSummary } from './store.ts';
import type { AnyPlan, RunProgress } from './types.ts';

/** What a run that was killed before its plan was in place leaves behind, and what macOS leaves in any folder. */
const LITTER = /^(plan\.json\.\d+\.tmp|\.DS_Store)$/;

/** The writing side of a run's folder, held by one caller at a time. */
export interface Journal {
  append(lines: readonly string[]): void;
  saveSummary(summary: RunProgress): void;
  close(): void;
}

/**
 * Starts a run in a folder, or takes up the one that is there, adding its matches to `tally`.
 * Undefined if it was aborted, which may leave the tally short.
 */
export async function openJournal(
  folder: string,
  plan: AnyPlan,
  tally: RunTally<RunProgress>,
  signal?: AbortSignal,
): Promise<Journal | undefined> {
  // Checked before the lock, so that a refusal touches nothing, and after it, since another run may have come between.
  checkFolder(folder, plan);
  makeFolder(folder);
  const unlock = await lockFolder(folder);
  try {
    if (checkFolder(folder, plan) === 'empty') writeWhole(join(folder, PLAN_FILE), formatPlan(plan));
    const results = openResults(folder, plan);
    const { path } = results;
    const soundBytes = await results.stream((match, line) => tally.add(match, line), signal);
    if (signal?.aborted) {
      unlock();
      return undefined;
    }

    if (soundBytes < results.bytes) onDisk(path, 'write', () => truncateSync(path, soundBytes));
    const file = onDisk(path, 'write', () => openSync(path, 'a'));
    return {
      append: (lines) => onDisk(path, 'write', () => appendFileSync(file, `${lines.join('\n')}\n`)),
      saveSummary: (summary) => writeSummary(folder, plan, summary),
      close: () => {
        try {
          onDisk(path, 'write', () => fsyncSync(file));
        } finally {
          closeSync(file);
          unlock();
        }
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

function checkFolder(folder: string, plan: AnyPlan): 'empty' | 'same run' {
  if (folder === '') throw new InputError("the name of the run's folder is empty.");
  const names = existsSync(folder) ? onDisk(folder, 'write', () => readdirSync(folder)) : [];
  if (names.includes(PLAN_FILE)) {
    const difference = describeDifference(readPlan(folder), plan);
    if (difference === undefined) return 'same run';
    throw new InputError(
      `${folder}: this folder holds a different run (${difference}). ` +
        'Resume it with its own settings and bots, or choose another folder.',
    );
  }
  if (names.every((name) => isClaim(name) || LITTER.test(name))) return 'empty';
  throw new InputError(`${folder}: this folder is not empty and holds no run. Choose a new or an empty one.`);
}
