// Writes a training folder, in an order that a kill at any moment cannot spoil.
import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Policy } from '../../bots/core/policy.ts';
import { InputError, within } from '../../sim/core/errors.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { makeFolder, onDisk, readText, writeWhole } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';
import { isClaim, lockFolder } from '../runs/lock.ts';
import * as checkpoints from './checkpoint.ts';
import type { Learning, Subject } from './checkpoint.ts';
import { PLAN_FILE, PROGRESS_FILE, isTrainingFolder, readPoints, readTrainingPlan } from './progress.ts';
import { LATEST_FILE, TRAINING_VERSION, type TrainingPlan, type TrainingPoint } from './types.ts';

const RESUME_FILE = 'resume.json';

const resumeSchema = z.object({
  version: z.literal(TRAINING_VERSION),
  iteration: z.int().min(1),
  policy: z.unknown(),
  moments: z.array(z.string()).length(2),
  updates: z.int().min(0),
});

/** Takes the folder for this plan, or refuses it untouched. Gives the function that lets it go. */
export async function claimFolder(folder: string, plan: TrainingPlan): Promise<() => void> {
  if (folder === '') throw new InputError('the name of the folder to train in is empty.');
  makeFolder(folder);
  refuseOtherUse(folder, plan);
  const release = await lockFolder(folder);
  try {
    // Another process may have come first between the look and the lock.
    refuseOtherUse(folder, plan);
    if (!isTrainingFolder(folder)) writeWhole(join(folder, PLAN_FILE), `${JSON.stringify(plan, null, 2)}\n`);
    return release;
  } catch (error) {
    release();
    throw error;
  }
}

function refuseOtherUse(folder: string, plan: TrainingPlan): void {
  if (!isTrainingFolder(folder)) {
    const names = onDisk(folder, 'read', () => readdirSync(folder));
    if (names.every((name) => isClaim(name) || name.startsWith('.') || name.startsWith(`${PLAN_FILE}.`))) return;
    throw new InputError(
      `${folder}: this holds other files and no training, so it was left alone. Choose another --out.`,
    );
  }
  const stored = readTrainingPlan(folder);
  const key = (Object.keys(plan) as (keyof TrainingPlan)[]).find(
    (name) => !isDeepStrictEqual(stored[name], plan[name]),
  );
  if (key === undefined) return;
  throw new InputError(
    `${folder}: this training has another "${key}", so it was left alone. Choose another --out; --from carries a policy over.`,
  );
}

/** For the holder of the folder. */
export class TrainingFolder {
  constructor(
    private readonly path: string,
    private readonly subject: Subject,
  ) {}

  /** Where the last sitting left off. Progress that it noted and did not live to save is dropped, to be done again. */
  resume(): { learning?: Learning; points: TrainingPoint[] } {
    const path = join(this.path, RESUME_FILE);
    const saved = existsSync(path) ? this.readResume(path) : undefined;
    const iteration = saved?.iteration ?? 0;
    const noted = readPoints(this.path);
    if (noted.length !== iteration && noted.length !== iteration + 1) {
      throw new InputError(
        `${this.path}: ${RESUME_FILE} and ${PROGRESS_FILE} do not belong together. Start from ${LATEST_FILE} with --from and another --out.`,
      );
    }
    const points = noted.slice(0, iteration);
    writeWhole(join(this.path, PROGRESS_FILE), points.map((point) => `${JSON.stringify(point)}\n`).join(''));
    return { learning: saved?.learning, points };
  }

  save({ policy, moments, updates }: Learning, point: TrainingPoint, isKept: boolean): void {
    const { iteration } = point;
    const checkpoint = checkpoints.formatCheckpoint(this.subject, policy);
    const text = `${JSON.stringify(checkpoint)}\n`;
    if (isKept) writeWhole(this.checkpointPath(iteration), text);
    writeWhole(join(this.path, LATEST_FILE), text);
    const progressPath = join(this.path, PROGRESS_FILE);
    onDisk(progressPath, 'write', () => appendFileSync(progressPath, `${JSON.stringify(point)}\n`));
    const resume = { version: TRAINING_VERSION, iteration, updates, policy: checkpoint };
    writeWhole(
      join(this.path, RESUME_FILE),
      JSON.stringify({ ...resume, moments: moments.map(checkpoints.formatFloats) }),
    );
  }

  /** Undefined if the user has cleared it away. */
  readKept(iteration: number): Policy | undefined {
    const path = this.checkpointPath(iteration);
    return existsSync(path) ? checkpoints.readCheckpoint(this.subject, path) : undefined;
  }

  private checkpointPath(iteration: number): string {
    return join(this.path, 'checkpoints', String(iteration).padStart(5, '0') + checkpoints.CHECKPOINT_EXTENSION);
  }

  private readResume(path: string): { iteration: number; learning: Learning } {
    const raw = parseJson(readText(path, 3 * checkpoints.MAX_CHECKPOINT_BYTES), path);
    return within(path, () => {
      const { iteration, updates, ...saved } = parseWith(resumeSchema, raw);
      const policy = checkpoints.parseCheckpoint(this.subject, saved.policy);
      const moments = saved.moments.map((text) => checkpoints.parseFloats(text, policy.weights.length));
      return { iteration, learning: { policy, moments, updates } };
    });
  }
}
