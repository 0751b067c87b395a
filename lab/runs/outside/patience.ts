export const USUAL_TIMEOUT_MS = 1000;
export const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;

const START_STEPS = 10;
const LEAST_START_MS = 3000;
/** A bot that was late twice, and in this share of its matches, is one that hangs. */
const HANGING_SHARE = 0.1;
const MARGIN = 10;
const LEAST_WAIT_MS = 50;
/** A bot without one action is dead after this many matches, enough to have met several maps and every seat. */
const DEAD_AFTER_MATCHES = 20;
/** Or after two, if they took this long. */
const DEAD_AFTER_MS = 6000;

export type Phase = 'start' | 'step';

/** How long one bot is waited for. It learns from the bot's matches, so that a broken bot cannot hold up a run. */
export class Patience {
  /** The fault that a dead bot gets at once in each match, without being started. */
  verdict: string | undefined;
  readonly limitsMs: Readonly<Record<Phase, number>>;
  private readonly slowestMs: Partial<Record<Phase, number>> = {};
  private readonly lateMatches = { start: 0, step: 0 };
  private matches = 0;
  private wastedMs = 0;

  constructor(timeoutMs = USUAL_TIMEOUT_MS) {
    this.limitsMs = { start: Math.max(LEAST_START_MS, START_STEPS * timeoutMs), step: timeoutMs };
  }

  /** A bot that hangs is given up on once it takes far longer than it ever needed for an answer. */
  waitMs(phase: Phase): number {
    const [late, slowest, limit] = [this.lateMatches[phase], this.slowestMs[phase], this.limitsMs[phase]];
    if (late < 2 || late < HANGING_SHARE * this.matches || slowest === undefined) return limit;
    return Math.min(limit, Math.max(LEAST_WAIT_MS, MARGIN * slowest));
  }

  noteMatch(): void {
    this.matches++;
  }

  noteAnswer(phase: Phase, ms: number): void {
    this.slowestMs[phase] = Math.max(this.slowestMs[phase] ?? 0, ms);
  }

  noteLateness(phase: Phase): void {
    this.lateMatches[phase]++;
  }

  /** `ms` is the time since the match began. */
  noteFault(message: string, ms: number): void {
    if (this.slowestMs.step !== undefined) return;
    this.wastedMs += ms;
    const isCostly = this.matches >= 2 && this.wastedMs >= DEAD_AFTER_MS;
    if (isCostly || this.matches >= DEAD_AFTER_MATCHES) this.verdict = message;
  }
}
