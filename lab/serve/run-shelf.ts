import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError, quote } from '../../sim/core/errors.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { loadGame } from '../../sim/index.ts';
import { makeFolder, namesIn } from '../files/disk.ts';
import { describeSettings } from '../runs/plan-parts.ts';
import { defaultRunFolder, listRuns, PLAN_FILE, readPlan, readRun } from '../runs/store.ts';
import type { AnyPlan, AnySummary, RunProgress } from '../runs/types.ts';
import { hasSeason } from '../season/store.ts';
import { HttpError } from './http.ts';
import { nestedRunId, type RunDetail, type RunListing, type RunView } from './protocol.ts';
import { RunQueue, type Job } from './queue.ts';

/** What the disk says of a run. */
interface Stored {
  readonly summary: AnySummary | null;
  readonly problem: string | null;
}

const NOT_STORED: Stored = { summary: null, problem: null };

/** The runs that a lab knows: those in its folder, whoever writes them, and those in its queue. */
export class RunShelf {
  private readonly queue = new RunQueue();

  constructor(readonly root: string) {}

  /** An id counts only if the folder lists it, so no id can name a place outside. */
  folderOf(id: string): string {
    const folder = this.find(id);
    if (folder === undefined) throw new HttpError(404, `there is no run called ${quote(id)}.`);
    return folder;
  }

  async list(): Promise<RunListing[]> {
    const entries = await listRuns(this.root);
    const unstored = this.queue.jobs.filter(({ id }) => !entries.some((entry) => entry.id === id));
    return [
      ...unstored.map((job) => ({ ...viewOf(job.id, NOT_STORED, job), updatedAt: null })),
      ...entries.map((entry) => ({
        ...viewOf(entry.id, withoutHistory(entry), this.queue.jobOf(entry.id)),
        updatedAt: entry.updatedAt,
      })),
    ];
  }

  async read(id: string): Promise<RunDetail> {
    const job = this.queue.jobOf(id);
    if (job !== undefined && (job.summary !== null || !this.isStored(id))) {
      return { ...viewOf(id, NOT_STORED, job), ...(await settingsOf(job.plan)) };
    }
    const folder = this.folderOf(id);
    try {
      const stored = { summary: await readRun(folder), problem: null };
      const plan = readPlan(folder);
      return { ...viewOf(id, stored, job, plan), ...(await settingsOf(plan)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...viewOf(id, { summary: null, problem: error.message }, job), rounds: null, changedKnobs: {} };
    }
  }

  /** Queues a plan in its own folder, so the same plan again resumes. `done` is null if this lab does not play it. */
  async start(
    plan: AnyPlan,
    onProgress?: (progress: RunProgress) => void,
  ): Promise<{ id: string; done: Promise<AnySummary | null> }> {
    makeFolder(this.root);
    const folder = defaultRunFolder(this.root, plan);
    const id = basename(folder);
    const known = this.isStored(id) ? await this.read(id) : undefined;
    if (known?.state === 'finished') return { id, done: Promise.resolve(known.summary) };
    if (known?.state === 'running' && !known.canStop) return { id, done: Promise.resolve(null) };
    return { id, done: this.queue.add(id, plan, { folder, onProgress }) };
  }

  async resume(id: string): Promise<void> {
    const plan = this.queue.jobOf(id)?.plan ?? readPlan(this.folderOf(id));
    const { state } = await this.read(id);
    if (state === 'interrupted' || state === 'failed')
      void this.queue.add(id, plan, { folder: this.find(id) ?? join(this.root, id) });
  }

  async stop(id: string): Promise<void> {
    if (this.queue.jobOf(id) !== undefined) return this.queue.stop(id);
    if ((await this.read(id)).state === 'running') {
      throw new HttpError(409, 'another process is playing this run. Stop it there, with Ctrl-C.');
    }
  }

  close(): Promise<void> {
    return this.queue.close();
  }

  private isStored(id: string): boolean {
    return this.find(id) !== undefined;
  }

  /** A run in the folder, or in one of its seasons. */
  private find(id: string): string | undefined {
    const names = namesIn(this.root);
    const nested = names
      .filter((name) => id.startsWith(nestedRunId(name, '')) && hasSeason(join(this.root, name)))
      .flatMap((name) =>
        namesIn(join(this.root, name)).flatMap((run) => (nestedRunId(name, run) === id ? [join(name, run)] : [])),
      );
    const folders = [...names.filter((name) => name === id), ...nested].map((path) => join(this.root, path));
    return folders.find((folder) => existsSync(join(folder, PLAN_FILE)));
  }
}

/** The list draws no chart, and the history is most of a summary's size. */
function withoutHistory({ summary, problem }: Stored): Stored {
  return { summary: summary?.kind === 'tournament' ? { ...summary, history: [] } : summary, problem };
}

function viewOf(id: string, stored: Stored, job: Job | undefined, plan = job?.plan): RunView {
  const summary = stored.summary ?? job?.summary ?? null;
  const entrants = plan?.entrants ?? (summary?.kind === 'tournament' ? summary.bots : []);
  const labels = entrants.map(({ label }) => label);
  const title = plan?.format === 'fizzlab-sweep' ? plan.title : summary?.kind === 'sweep' ? summary.title : null;
  if (job === undefined || job.phase === 'failed') {
    const problem = summary?.status === 'finished' ? null : (job?.failure ?? stored.problem);
    return { id, state: summary?.status ?? 'failed', title, labels, summary, problem, canStop: false };
  }
  return {
    id,
    state: job.phase === 'waiting' ? 'queued' : 'running',
    title,
    labels,
    summary,
    problem: null,
    canStop: true,
  };
}

async function settingsOf(plan: AnyPlan): Promise<{ rounds: number | null; changedKnobs: KnobValues }> {
  return describeSettings(plan, await loadGame(plan.game, plan.rulesVersion));
}
