// Reads a training folder, even while it is being written. It needs no TensorFlow.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, within } from '../../sim/core/errors.ts';
import { isRecord, parseWith } from '../../sim/core/schema.ts';
import { readText } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';
import { isLocked } from '../runs/lock.ts';
import { TRAINING_FORMAT, TRAINING_VERSION } from './types.ts';
import type { TrainingPlan, TrainingPoint, TrainingProgress } from './types.ts';

export const PLAN_FILE = 'training.json';
export const PROGRESS_FILE = 'progress.jsonl';

const MAX_PLAN_BYTES = 1024 * 1024;
const MAX_PROGRESS_BYTES = 32 * 1024 * 1024;

const count = z.int().min(0);

const planSchema = z.object({
  format: z.literal(TRAINING_FORMAT),
  version: z.literal(TRAINING_VERSION),
  game: z.string(),
  seed: z.string(),
  teacher: z.string(),
  opponents: z.array(z.string()),
  botVersions: z.record(z.string(), z.union([z.int(), z.string()])),
  rulesVersion: z.int(),
  imitationSamples: count,
  ppoSamples: count,
  batch: count,
  seats: count,
  maps: z.array(z.unknown()),
  knobs: z.record(z.string(), z.number()),
  repeat: count,
  reward: z.string(),
  hidden: z.array(count),
  learningRate: z.number(),
  entropyBonus: z.number(),
  from: z.string().nullable(),
});

const pointSchema = z.object({
  iteration: count,
  phase: z.literal(['imitation', 'ppo']),
  backend: z.string(),
  samples: count,
  seconds: z.number(),
  cpuSeconds: z.number(),
  scores: z.record(z.string(), z.object({ wins: count, draws: count, losses: count })),
  reward: z.number(),
  steps: z.number(),
  agreement: z.number().nullable(),
  policyLoss: z.number(),
  valueLoss: z.number(),
  entropy: z.number(),
});

export function isTrainingFolder(folder: string): boolean {
  return existsSync(join(folder, PLAN_FILE));
}

export function readTraining(folder: string): TrainingProgress {
  const plan = readTrainingPlan(folder);
  // Asked first: a training that ends between the two reads is then seen as finished, and never as stopped.
  const isRunning = isLocked(folder);
  const points = readPoints(folder);
  const isFinished = (points.at(-1)?.samples ?? 0) >= plan.imitationSamples + plan.ppoSamples;
  return { plan, points, status: isFinished ? 'finished' : isRunning ? 'running' : 'stopped' };
}

export function readTrainingPlan(folder: string): TrainingPlan {
  const path = join(folder, PLAN_FILE);
  const raw = parseJson(readText(path, MAX_PLAN_BYTES), path);
  if (isRecord(raw) && typeof raw.version === 'number' && raw.version > TRAINING_VERSION) {
    throw new InputError(
      `${path}: this has version ${raw.version}, and this Fizzlab reads version ${TRAINING_VERSION}. Update Fizzlab.`,
    );
  }
  return within(path, () => parseWith(planSchema, raw));
}

/** A last line without its line break is still being written, or was cut short by a kill, and is left out. */
export function readPoints(folder: string): TrainingPoint[] {
  const path = join(folder, PROGRESS_FILE);
  if (!existsSync(path)) return [];
  const lines = readText(path, MAX_PROGRESS_BYTES).split('\n').slice(0, -1);
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    return within(`${path}:${index + 1}`, () => parseWith(pointSchema, parseJson(line, 'this line')));
  });
}
