import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quote } from '../../sim/core/errors.ts';
import { namesIn } from '../files/disk.ts';
import { isTrainingFolder, PLAN_FILE, PROGRESS_FILE, readTraining } from '../learn/progress.ts';
import { LATEST_FILE } from '../learn/types.ts';
import { HttpError } from './http.ts';
import type { Route } from './route.ts';
import { poolPoints, type TrainingView } from './training-view.ts';

/** The lab only watches. A training is started, stopped and resumed from the command line. */
export const TRAINING_ROUTES: readonly Route[] = [
  ['GET', /^\/api\/training$/, ({ root }) => Promise.resolve(listTrainings(root))],
  ['GET', /^\/api\/training\/([^/]+)$/, ({ root, parts: [id] }) => Promise.resolve(findTraining(root, id))],
];

function idsIn(root: string): string[] {
  return namesIn(root).filter((name) => isTrainingFolder(join(root, name)));
}

/** Those that are running first, and then the latest. Each has only its last point. */
function listTrainings(root: string): TrainingView[] {
  const isRunning = ({ progress }: TrainingView): number => Number(progress?.status === 'running');
  return idsIn(root)
    .map((id) => viewOf(root, id))
    .map(({ progress, ...view }) => ({
      ...view,
      progress: progress && { ...progress, points: progress.points.slice(-1) },
    }))
    .sort((one, other) => isRunning(other) - isRunning(one) || Date.parse(other.updatedAt) - Date.parse(one.updatedAt));
}

/** An id counts only if the folder lists it, so no id can name a place outside. */
function findTraining(root: string, id: string): TrainingView {
  if (!idsIn(root).includes(id)) throw new HttpError(404, `there is no training called ${quote(id)}.`);
  return viewOf(root, id);
}

function viewOf(root: string, id: string): TrainingView {
  const folder = join(root, id);
  const times = [PLAN_FILE, PROGRESS_FILE].map((file) => statSync(join(folder, file), { throwIfNoEntry: false }));
  const updatedAt = new Date(Math.max(...times.map((stats) => stats?.mtimeMs ?? 0))).toISOString();
  try {
    const { plan, status, points } = readTraining(folder);
    const progress = { plan, status, points: poolPoints(points), policy: join(folder, LATEST_FILE) };
    return { id, updatedAt, progress, problem: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { id, updatedAt, progress: null, problem: error.message };
  }
}
