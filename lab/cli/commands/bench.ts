import type { Command } from 'commander';
import { DEFAULT_GAME, loadGame } from '../../../sim/index.ts';
import type { BenchResult, Benchmark, Figure } from '../../bench/benchmark.ts';
import { loadBenchmark } from '../../games/tools.ts';
import { wholeNumber, withExample, withJsonFlag, type JsonFlag } from '../flags.ts';
import { CHECK_FAILED, formatTable, printJson } from '../output.ts';
import { onStopSignal } from '../signals.ts';

interface BenchFlags extends JsonFlag {
  readonly game: string;
  readonly seconds: number;
  readonly matches?: number;
  readonly sweep: boolean;
  readonly phone?: boolean;
  readonly rollover?: string;
}

export function addBenchCommand(program: Command): void {
  const command = program
    .command('bench')
    .description('measure speed and size against their targets; run it on a quiet machine')
    .option('--game <id>', 'the game to measure', DEFAULT_GAME)
    .option('--seconds <n>', 'how long to measure each rate', wholeNumber(0, 600), 3)
    .option('--matches <n>', 'also measure workers and memory, on tournaments of n and 10n matches', wholeNumber(2))
    .option('--no-sweep', 'leave out the sweep, which takes the longest')
    .option('--phone', "also measure the phone game's frames, size and memory, in Chromium")
    .option('--rollover <url>', 'also measure a league rollover, in a scratch database on this PostgreSQL')
    .action(bench);
  withExample(
    withJsonFlag(command),
    'bench',
    'bench --matches 5000',
    'bench --phone',
    'bench --rollover postgres://USER@localhost/postgres',
  );
}

/** A missed target is shown and is no failure, since it says as much about the machine as about the code. */
async function bench(flags: BenchFlags): Promise<void> {
  const { FIGURES, runBenchmark } = await import('../../bench/benchmark.ts');
  const game = await loadGame(flags.game);
  const benchmark = await loadBenchmark(game.id);
  console.error(`Measuring ${game.title}...`);
  // First, so that a database that cannot be used is reported at once.
  const rollover = flags.rollover === undefined ? {} : await measureRollover(flags.rollover);
  if (!rollover) return;
  const { figures: measured, sustained, eventsPerThousandSteps, notes } = await runBenchmark(game, benchmark, flags);
  const figures = { ...measured, ...rollover };
  for (const note of notes) console.error(note);
  if (flags.json) return printJson({ ...figures, sustained, eventsPerThousandSteps });

  const rows = (Object.entries(figures) as [Figure, number][]).map(([figure, value]) => {
    const [label, unit] = FIGURES[figure];
    const mean = sustained[figure];
    return [
      label,
      formatFigure(value),
      mean === undefined ? '' : formatFigure(mean),
      unit,
      ...judge(value, benchmark.targets[figure]),
    ];
  });
  const titles = [
    { title: 'Figure' },
    ...['Measured', 'Sustained'].map((title) => ({ title, align: 'right' as const })),
    { title: '' },
  ];
  const events = Object.entries(eventsPerThousandSteps).map(([type, count]) => `${type} ${count}`);
  console.log(formatTable([...titles, { title: 'Target' }, { title: '' }], rows));
  console.log(`\nEvents in each 1,000 bare steps: ${events.join(', ')}.`);
}

/** Undefined if it was stopped, which still drops the scratch database. */
async function measureRollover(url: string): Promise<BenchResult['figures'] | undefined> {
  const leagues = await import('../../../server/leagues/benchmark.ts');
  const stopper = new AbortController();
  const stopListening = onStopSignal(() => stopper.abort());
  try {
    return await leagues.measureRollover(url, stopper.signal);
  } catch (error) {
    if (error !== stopper.signal.reason) throw error;
    console.error('Stopped before the end, so there are no figures.');
    process.exitCode = CHECK_FAILED;
    return undefined;
  } finally {
    stopListening();
  }
}

function judge(value: number, target: Benchmark['targets'][Figure]): [string, string] {
  if (target === undefined) return ['', ''];
  if ('atLeast' in target)
    return [`at least ${formatFigure(target.atLeast)}`, value >= target.atLeast ? 'met' : 'MISSED'];
  return [`at most ${formatFigure(target.atMost)}`, value <= target.atMost ? 'met' : 'MISSED'];
}

function formatFigure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}
