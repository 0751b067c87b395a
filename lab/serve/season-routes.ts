import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quote } from '../../sim/core/errors.ts';
import { namesIn } from '../files/disk.ts';
import { isLocked } from '../runs/lock.ts';
import { hasSeason, readSeason, SEASON_FILE } from '../season/store.ts';
import type { SeasonView } from '../season/types.ts';
import { HttpError } from './http.ts';
import type { Route } from './route.ts';

/** The lab only watches. A season runs its members' programs, so it is started from the command line. */
export const SEASON_ROUTES: readonly Route[] = [
  ['GET', /^\/api\/seasons$/, ({ root }) => Promise.resolve(listSeasons(root))],
  ['GET', /^\/api\/seasons\/([^/]+)$/, ({ root, parts: [id] }) => Promise.resolve(findSeason(root, id))],
];

const idsIn = (root: string): string[] => namesIn(root).filter((name) => hasSeason(join(root, name)));

/** The latest first. */
function listSeasons(root: string): SeasonView[] {
  return idsIn(root)
    .map((id) => viewOf(root, id))
    .sort((one, other) => Date.parse(other.updatedAt) - Date.parse(one.updatedAt));
}

/** An id counts only if the folder lists it, so no id can name a place outside. */
function findSeason(root: string, id: string): SeasonView {
  if (!idsIn(root).includes(id)) throw new HttpError(404, `there is no season called ${quote(id)}.`);
  return viewOf(root, id);
}

function viewOf(root: string, id: string): SeasonView {
  const folder = join(root, id);
  const view = { id, updatedAt: statSync(join(folder, SEASON_FILE)).mtime.toISOString(), isRunning: isLocked(folder) };
  try {
    return { ...view, season: readSeason(folder), problem: null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...view, season: null, problem: error.message };
  }
}
