import { messageOf } from '../../sim/core/errors.ts';
import { refuseOutsideBots } from '../runs/contestants.ts';
import { runPlan } from '../runs/run.ts';
import type { AnyPlan, AnySummary, RunOptions } from '../runs/types.ts';
import { HttpError } from './http.ts';

const MAX_QUEUED_RUNS = 20;

export interface Job {
  readonly id: string;
  readonly plan: AnyPlan;
  readonly phase: 'waiting' | 'playing' | 'failed';
  /** The latest word from the run, once it plays. */
  readonly summary: AnySummary | null;
  readonly failure: string | null;
}

interface Entry {
  job: Job;
  readonly stopper: AbortController;
  /** Null if the run was stopped before its turn. */
  done: Promise<AnySummary | null>;
}

/** Plays runs one at a time, since each takes every core. A job is forgotten when it ends, unless it failed. */
export class RunQueue {
  private readonly entries = new Map<string, Entry>();
  private last: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  get jobs(): Job[] {
    return [...this.entries.values()].map(({ job }) => job);
  }

  jobOf(id: string): Job | undefined {
    return this.entries.get(id)?.job;
  }

  /** Adding a run that is already waiting or playing changes nothing. */
  add(id: string, plan: AnyPlan, options: Omit<RunOptions<AnySummary>, 'signal'>): Promise<AnySummary | null> {
    if (this.isClosed) throw new HttpError(503, 'the lab is shutting down.');
    refuseOutsideBots(plan.entrants.map(({ name }) => name));
    const known = this.entries.get(id);
    if (known !== undefined && known.job.phase !== 'failed') return known.done;
    const ahead = this.jobs.filter(({ phase }) => phase !== 'failed').length;
    if (ahead >= MAX_QUEUED_RUNS) {
      throw new HttpError(429, `${MAX_QUEUED_RUNS} runs are queued already. Stop one, or wait for one to finish.`);
    }
    const entry: Entry = {
      job: { id, plan, phase: 'waiting', summary: null, failure: null },
      stopper: new AbortController(),
      done: this.last.then(() => this.play(entry, options)),
    };
    this.entries.set(id, entry);
    // The failure stays with the job, where the run's page finds it.
    this.last = entry.done.catch(() => undefined);
    return entry.done;
  }

  /** Resolves once all that the run has played is on disk. */
  async stop(id: string): Promise<void> {
    const entry = this.entries.get(id);
    entry?.stopper.abort();
    if (entry?.job.phase === 'playing') await entry.done.catch(() => undefined);
    else this.entries.delete(id);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.entries.keys()].map((id) => this.stop(id)));
  }

  private async play(entry: Entry, options: Omit<RunOptions<AnySummary>, 'signal'>): Promise<AnySummary | null> {
    const { signal } = entry.stopper;
    if (signal.aborted) return null;
    entry.job = { ...entry.job, phase: 'playing' };
    const onProgress = (summary: AnySummary): void => {
      entry.job = { ...entry.job, summary };
      options.onProgress?.(summary);
    };
    try {
      const summary = await runPlan(entry.job.plan, { ...options, signal, onProgress });
      this.entries.delete(entry.job.id);
      return summary;
    } catch (error) {
      entry.job = { ...entry.job, phase: 'failed', summary: null, failure: messageOf(error) };
      throw error;
    }
  }
}
