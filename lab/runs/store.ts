import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, within } from '../../sim/core/errors.ts';
import { loadGame } from '../../sim/index.ts';
import { namesIn, readText, writeWhole } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';
import { kindOf } from './kinds.ts';
import { isLocked } from './lock.ts';
import { hashPlan, parsePlan } from './plan-format.ts';
import { ResultsFile } from './results.ts';
import { seal, unseal } from './seal.ts';
import type { AnyPlan, AnySummary, RunEntry, RunProgress } from './types.ts';

export const PLAN_FILE = 'plan.json';
const RESULTS_FILE = 'results.jsonl';
const SUMMARY_FILE = 'summary.json';

const MAX_PLAN_BYTES = 16 * 1024 * 1024;
const MAX_SUMMARY_BYTES = 4 * 1024 * 1024;
const MAX_REMEMBERED_RECOUNTS = 100;
/** Goes up when a summary's keys or its statistics change, so that stored ones are counted again. */
const SUMMARY_VERSION = 1;

/** summary.json. It only saves time: the plan and the results are the run. */
interface SavedSummary {
  readonly version: number;
  readonly plan: string;
  /** The stamp of the results that it covers. */
  readonly results: string;
  readonly summary: AnySummary;
}

/** The same plan always gets the same folder, so asking for it again resumes it. */
export function defaultRunFolder(root: string, plan: AnyPlan): string {
  return join(root, `${plan.game}-${hashPlan(plan).slice(0, 12)}`);
}

export function readPlan(folder: string): AnyPlan {
  const path = join(folder, PLAN_FILE);
  if (!existsSync(path)) throw new InputError(`${folder}: there is no run here: a run's folder has a ${PLAN_FILE}.`);
  const raw = parseJson(readText(path, MAX_PLAN_BYTES), path);
  return within(path, () => parsePlan(raw));
}

export function openResults(folder: string, plan: AnyPlan): ResultsFile {
  return new ResultsFile(join(folder, RESULTS_FILE), plan);
}

/** The summary of any run, even one that another process is playing. It writes nothing, and is cheap to poll. */
export async function readRun(folder: string): Promise<AnySummary> {
  const plan = readPlan(folder);
  const isRunning = isLocked(folder);
  const results = openResults(folder, plan);
  const saved = readSummary(folder, plan);
  // While a run is played its summary trails the results by a moment. After a kill it would trail them for good.
  const isCurrent = saved !== undefined && (isRunning || saved.results === results.stamp);
  const summary = isCurrent ? saved.summary : await recountOnce(plan, results);
  if (summary.status === 'finished') return summary;
  return isRunning ? { ...summary, status: 'running' } : { ...summary, status: 'interrupted', pace: null };
}

/** The runs in the folders directly under `root`, the latest first. A missing root has none. */
export async function listRuns(root: string): Promise<RunEntry[]> {
  const entries: RunEntry[] = [];
  for (const id of namesIn(root).filter((name) => existsSync(join(root, name, PLAN_FILE)))) {
    const folder = join(root, id);
    const times = [PLAN_FILE, RESULTS_FILE].map((file) => statSync(join(folder, file), { throwIfNoEntry: false }));
    const updatedAt = new Date(Math.max(...times.map((stats) => stats?.mtimeMs ?? 0))).toISOString();
    try {
      entries.push({ id, folder, updatedAt, summary: await readRun(folder), problem: null });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      entries.push({ id, folder, updatedAt, summary: null, problem: error.message });
    }
  }
  return entries.sort((left, right) => Date.parse(right.updatedAt) - Date.parse(left.updatedAt));
}

/** For the holder of the folder's lock. `summary` must cover all results that are in the file. */
export function writeSummary(folder: string, plan: AnyPlan, summary: RunProgress): void {
  const results = openResults(folder, plan).stamp;
  const saved: SavedSummary = {
    version: SUMMARY_VERSION,
    plan: hashPlan(plan),
    results,
    summary: summary as AnySummary,
  };
  writeWhole(join(folder, SUMMARY_FILE), `${seal(saved)}\n`);
}

function readSummary(folder: string, plan: AnyPlan): SavedSummary | undefined {
  try {
    const saved = unseal(readText(join(folder, SUMMARY_FILE), MAX_SUMMARY_BYTES).trimEnd()) as SavedSummary | undefined;
    return saved?.version === SUMMARY_VERSION && saved.plan === hashPlan(plan) ? saved : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const recounts = new Map<string, Promise<AnySummary>>();

/** Remembers its answers, so that polling a killed run reads its results only once. */
function recountOnce(plan: AnyPlan, results: ResultsFile): Promise<AnySummary> {
  const key = `${resolve(results.path)} ${hashPlan(plan)} ${results.stamp}`;
  const summary = recounts.get(key) ?? recount(plan, results);
  recounts.set(key, summary);
  if (recounts.size > MAX_REMEMBERED_RECOUNTS) recounts.delete([...recounts.keys()][0]);
  return summary;
}

async function recount(plan: AnyPlan, results: ResultsFile): Promise<AnySummary> {
  const tally = await kindOf(plan).tally(plan, await loadGame(plan.game, plan.rulesVersion));
  await results.stream((match, line) => tally.add(match, line));
  return tally.summarise();
}
