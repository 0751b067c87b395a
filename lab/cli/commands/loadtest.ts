import type { Command } from 'commander';
import type { LoadReport } from '../../../server/load/load-test.ts';
import { wholeNumber, withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { CHECK_FAILED, formatTable, printJson } from '../output.ts';
import { onStopSignal } from '../signals.ts';
import { formatCount } from '../../web/text/wording.ts';

const MAX_MATCHES = 2500;
const MAX_SECONDS = 3600;
const LATE_STEP_TARGET = 0.01;
const BYTES_TARGET = 2000;
/** A table needs a moment between its matches. */
const LEVEL_LOAD = 0.95;

interface LoadtestFlags extends JsonFlag {
  readonly matches: number;
  readonly seconds: number;
}

export function addLoadtestCommand(program: Command): void {
  const command = program
    .command('loadtest')
    .description('start a server on loopback, fill it with socket clients, and measure it; run it on a quiet machine')
    .option('--matches <n>', 'four-player matches at once', wholeNumber(1, MAX_MATCHES), 50)
    .option('--seconds <n>', 'how long to measure, once all of them run', wholeNumber(1, MAX_SECONDS), 30)
    .action(loadtest);
  withExample(withJsonFlag(command), 'loadtest', 'loadtest --matches 250 --seconds 300');
}

/** Late steps are shown and are no failure, since they say as much about the machine as about the code. */
async function loadtest({ matches, seconds, json }: LoadtestFlags): Promise<void> {
  const { runLoadTest } = await import('../../../server/load/load-test.ts');
  const stopper = new AbortController();
  const stopListening = onStopSignal(() => stopper.abort());
  const { signal } = stopper;
  try {
    const report = await runLoadTest({ matches, seconds, signal, onNotice: (text) => console.error(text) });
    for (const failure of new Set(report.failures)) console.error(`A match was lost: ${failure}.`);
    if (report.desyncs > 0 || report.failures.length > 0) process.exitCode = CHECK_FAILED;
    if (json) printJson(report);
    else console.log(`${formatFigures(report)}\n\n${formatSamples(report)}`);
  } catch (error) {
    if (!signal.aborted) throw error;
    console.error('Stopped before the end, so there are no figures.');
    process.exitCode = CHECK_FAILED;
  } finally {
    stopListening();
  }
}

function formatFigures(report: LoadReport): string {
  const { matches, meanMatches, lateStepShare, bytesPerClientSecond: bytes, desyncs, failures } = report;
  const judge = (target: string, isMet: boolean): string[] => [target, isMet ? 'met' : 'MISSED'];
  const { before, after } = report.liveHeapMegabytes;
  return formatTable(
    [{ title: 'Figure' }, { title: 'Measured', align: 'right' }, { title: 'Target' }, { title: '' }],
    [
      ['Matches running', meanMatches.toFixed(1), ...judge(`about ${matches}`, meanMatches >= LEVEL_LOAD * matches)],
      ['Steps late', percent(lateStepShare), ...judge('under 1%', lateStepShare < LATE_STEP_TARGET)],
      ['Bytes a second to a client', formatCount(Math.round(bytes)), ...judge('under 2,000', bytes < BYTES_TARGET)],
      ['Desyncs', desyncs, ...judge('0', desyncs === 0)],
      ['Matches lost', failures.length, ...judge('0', failures.length === 0)],
      ...[
        ['Matches finished', formatCount(report.matchesFinished)],
        ['Messages a second from a client', report.messagesUpPerClientSecond.toFixed(1)],
        ['Cores used by the server', report.serverCores.toFixed(2)],
        ['Cores used by the clients', report.clientCores.toFixed(2)],
        ['Live heap before and after, MB', `${before}, ${after}`],
      ].map((row) => [...row, '', '']),
    ],
  );
}

function formatSamples({ samples }: LoadReport): string {
  return formatTable(
    ['Second', 'Matches', 'Steps late', 'Resident MB', 'Heap MB'].map((title) => ({ title, align: 'right' })),
    samples.map(({ second, matches, lateStepShare, residentMegabytes, heapMegabytes }) => [
      Math.round(second),
      matches,
      percent(lateStepShare),
      residentMegabytes.toFixed(0),
      heapMegabytes.toFixed(0),
    ]),
  );
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}
