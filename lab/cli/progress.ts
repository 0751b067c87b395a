import type { Writable } from 'node:stream';
import cliProgress from 'cli-progress';
import type { RunSummary } from '../runs/types.ts';
import { formatRatio } from './verdict.ts';
import { formatCount } from '../web/text/wording.ts';

const PLAIN_LINE_MS = 5_000;

type Reading = Pick<RunSummary, 'matches' | 'plannedMatches' | 'pace' | 'sprt'>;

export interface Progress {
  /** Fit to be a run's `onProgress`. */
  readonly update: (reading: Reading) => void;
  /** Prints a line above the bar. */
  readonly say: (text: string) => void;
  /** Clears the bar. Call it before printing anything else. */
  readonly stop: () => void;
}

/** A bar on a terminal, and a plain line now and then anywhere else. It shows nothing before its first update. */
export function showProgress(stream: Writable & { isTTY?: boolean } = process.stderr): Progress {
  const options = { stream, format: '{bar} {text}', barsize: 24, clearOnComplete: true, linewrap: true };
  const isTerminal = stream.isTTY === true && process.env.TERM !== 'dumb';
  const bar = isTerminal ? new cliProgress.SingleBar(options, cliProgress.Presets.shades_classic) : undefined;
  let lineAt: number | undefined;
  let latest: Reading | undefined;

  const update = (reading: Reading): void => {
    const text = describe((latest = reading));
    if (lineAt === undefined) {
      if (reading.matches > 0) stream.write(`Found ${describeCount(reading)} already played.\n`);
      bar?.start(reading.plannedMatches, reading.matches, { text });
      lineAt = performance.now();
    } else if (bar !== undefined) {
      bar.update(fillOf(reading), { text });
    } else if (performance.now() - lineAt >= PLAIN_LINE_MS) {
      stream.write(`${text}\n`);
      lineAt = performance.now();
    }
  };
  const say = (text: string): void => {
    bar?.stop();
    stream.write(`${text}\n`);
    if (latest !== undefined) bar?.start(latest.plannedMatches, fillOf(latest), { text: describe(latest) });
  };
  return { update, say, stop: () => bar?.stop() };
}

/** Nobody knows a sequential test's length, so its bar shows how near the ratio is to a bound. */
function fillOf({ matches, plannedMatches, sprt }: Reading): number {
  if (sprt === undefined) return matches;
  return plannedMatches * Math.min(1, sprt.llr / (sprt.llr < 0 ? sprt.lowerBound : sprt.upperBound));
}

export function describeCount({ matches, plannedMatches, sprt }: Reading): string {
  if (sprt !== undefined) return `${formatCount(matches)} ${matches === 1 ? 'match' : 'matches'}`;
  return `${formatCount(matches)} of ${formatCount(plannedMatches)} matches`;
}

function describe(reading: Reading): string {
  const { pace, sprt } = reading;
  if (sprt !== undefined) return `${describeCount(reading)}, ${formatRatio(sprt)}`;
  if (pace === null) return describeCount(reading);
  const rate =
    pace.matchesPerSecond < 10 ? pace.matchesPerSecond.toFixed(1) : formatCount(Math.round(pace.matchesPerSecond));
  return `${describeCount(reading)}, ${rate}/s, ${formatDuration(Math.ceil(pace.secondsLeft))} left`;
}

function formatDuration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
