// These start the real command, so that workers, start-up and the files on disk are all part of the figure.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { median } from './timing.ts';

const COMMAND = fileURLToPath(new URL('../cli/bin.js', import.meta.url));
const STARTS = 5;
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

interface Timing {
  readonly seconds: number;
  readonly peakMegabytes: number;
}

export async function timeCommand(args: readonly string[]): Promise<Timing> {
  const start = performance.now();
  const { stderr } = await promisify(execFile)(process.execPath, ['--import', REPORT_PEAK, COMMAND, ...args]);
  const peakKilobytes = Number(/peak (\d+)\s*$/.exec(stderr)?.[1]);
  return { seconds: (performance.now() - start) / 1000, peakMegabytes: peakKilobytes / 1024 };
}

/** The median of a few, of which the first may have had to make the bundle. `args` choose the game and the bots. */
export async function firstResultMs(args: readonly string[]): Promise<number> {
  const times: number[] = [];
  while (times.length < STARTS) times.push(1000 * (await timeCommand(['match', ...args])).seconds);
  return median(times);
}

async function timeRun(args: readonly string[], matches: number, workers: number): Promise<Timing> {
  const folder = mkdtempSync(join(tmpdir(), 'fizzlab-bench-'));
  const size = ['--matches', String(matches), '--workers', String(workers), '--out', folder];
  try {
    return await timeCommand([...args, ...size]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export interface RunFigures {
  /** One process with two workers, against two processes with one worker each that share the same matches. */
  readonly twoWorkerShare: number;
  readonly peakMegabytes: number;
  /** With ten times as many matches. */
  readonly tenfoldPeakMegabytes: number;
}

/** `args` choose the game and the bots. */
export async function measureRuns(args: readonly string[], matches: number): Promise<RunFigures> {
  const tournament = ['tournament', ...args];
  const apart = await Promise.all([1, 2].map(() => timeRun(tournament, Math.ceil(matches / 2), 1)));
  const together = await timeRun(tournament, matches, 2);
  const tenfold = await timeRun(tournament, 10 * matches, 2);
  return {
    twoWorkerShare: Math.max(...apart.map(({ seconds }) => seconds)) / together.seconds,
    peakMegabytes: together.peakMegabytes,
    tenfoldPeakMegabytes: tenfold.peakMegabytes,
  };
}

/** Seconds from start to exit, for single-round matches on two workers. `args` choose the game and the bots. */
export async function measureSweep(
  args: readonly string[],
  knobs: readonly string[],
  matches: number,
): Promise<number> {
  const sweep = ['sweep', ...args, '--rounds', '1', ...knobs.flatMap((knob) => ['--knob', knob])];
  return (await timeRun(sweep, matches, 2)).seconds;
}
