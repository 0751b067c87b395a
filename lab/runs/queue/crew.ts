import { oneLine, type RedisAddress } from './address.ts';
import type { Report } from './messages.ts';

/** Workers report twice a second. */
const SILENCE_MS = 5000;
const FIRST_WAIT_MS = 2000;
const MAX_NAME_LENGTH = 80;
const MAX_REASON_LENGTH = 500;

/** The workers of one run, as far as it has heard of them. It tells the user of each change. */
export class Crew {
  private readonly members = new Map<string, { threads: number; heardMs: number }>();
  private readonly refusals = new Set<string>();
  /** When to say that nobody is there; undefined once it has been said. */
  private complainMs: number | undefined;

  constructor(
    private readonly address: RedisAddress,
    private readonly onNotice: (text: string) => void,
  ) {}

  get threads(): number {
    return [...this.members.values()].reduce((sum, { threads }) => sum + threads, 0);
  }

  /** Time without Redis is no worker's silence. */
  restartClocks(): void {
    const now = performance.now();
    for (const member of this.members.values()) member.heardMs = now;
    this.complainMs = now + FIRST_WAIT_MS;
  }

  hear(report: Extract<Report, { type: 'here' | 'refused' }>): void {
    const name = oneLine(report.worker, MAX_NAME_LENGTH);
    if (report.type === 'refused') {
      const text = `Worker ${name} was refused: ${oneLine(report.reason, MAX_REASON_LENGTH)}`;
      if (!this.refusals.has(text)) this.onNotice(text);
      this.refusals.add(text);
      this.members.delete(name);
      return;
    }
    const { threads } = report;
    if (!this.members.has(name))
      this.onNotice(`Worker ${name} joined with ${threads} thread${threads > 1 ? 's' : ''}.`);
    this.members.set(name, { threads, heardMs: performance.now() });
    this.complainMs = 0;
  }

  review(isBehindOtherRuns: boolean): void {
    const now = performance.now();
    for (const [name, { heardMs }] of this.members) {
      if (now - heardMs < SILENCE_MS) continue;
      this.members.delete(name);
      this.onNotice(`Worker ${name} has gone. Its matches are handed out again.`);
    }
    if (this.members.size > 0 || this.complainMs === undefined || now < this.complainMs) return;
    this.complainMs = undefined;
    const why = isBehindOtherRuns ? ' An earlier run is on this queue, and workers finish that first.' : '';
    this.onNotice(`Waiting for a worker.${why} To start one: fizzlab worker --queue ${this.address.shown}`);
  }
}
