import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, within } from '../../sim/core/errors.ts';
import { isRecord, parseWith } from '../../sim/core/schema.ts';
import { readText, writeWhole } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';
import { runPlanShape } from '../runs/plan-parts.ts';
import type { Season } from './types.ts';

export const SEASON_FILE = 'season.json';
export const SEASON_HEAD = { format: 'fizzlab-season', version: 1 } as const;
const MAX_SEASON_BYTES = 8 * 1024 * 1024;

const count = z.int().min(0);
const name = z.string();
const rowSchema = z.strictObject({
  name,
  played: count,
  wins: count,
  draws: count,
  losses: count,
  points: count,
  scoreFor: z.number(),
  scoreAgainst: z.number(),
  faults: count,
});
const stageShape = {
  run: z.string(),
  rows: z.array(rowSchema).min(2),
  leftOut: z.array(z.strictObject({ match: count, name, message: z.string() })),
};

const seasonSchema: z.ZodType<Season> = z.strictObject({
  format: z.literal(SEASON_HEAD.format),
  version: z.literal(SEASON_HEAD.version),
  number: z.int().min(1),
  game: z.string(),
  rulesVersion: z.int().min(1),
  seed: z.string(),
  gatekeeper: name,
  scoreName: z.string(),
  configs: runPlanShape.configs,
  arenas: z.int().min(1),
  faultLimit: count,
  members: z.array(z.strictObject({ name, version: z.union([z.int(), z.string()]).nullable() })),
  returning: z.array(name),
  changes: z.array(z.string()),
  entries: z.array(
    z.strictObject({
      name,
      isAdmitted: z.boolean(),
      stage: z.strictObject(stageShape).nullable(),
      problem: z.string().nullable(),
    }),
  ),
  divisions: z.array(z.strictObject({ ...stageShape, topMatch: count })),
  playOffs: z.array(z.strictObject({ ...stageShape, division: count, holder: name, challenger: name, winner: name })),
  next: z.array(z.array(name)).nullable(),
});

export function hasSeason(folder: string): boolean {
  return existsSync(join(folder, SEASON_FILE));
}

export function readSeason(folder: string): Season {
  const path = join(folder, SEASON_FILE);
  if (!hasSeason(folder))
    throw new InputError(`${folder}: there is no season here: a season's folder has a ${SEASON_FILE}.`);
  const raw = parseJson(readText(path, MAX_SEASON_BYTES), path);
  if (isRecord(raw) && typeof raw.version === 'number' && raw.version !== SEASON_HEAD.version) {
    throw new InputError(
      `${path}: it has format version ${raw.version}, and this Fizzlab reads version ${SEASON_HEAD.version}. Update Fizzlab.`,
    );
  }
  return within(path, () => parseWith(seasonSchema, raw));
}

export function writeSeason(folder: string, season: Season): void {
  writeWhole(join(folder, SEASON_FILE), `${JSON.stringify(season, null, 2)}\n`);
}
