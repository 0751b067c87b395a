import { constants } from 'node:os';
import type { Command } from 'commander';
import { loadGame } from '../../../sim/index.ts';
import { planTournament } from '../../runs/plan.ts';
import { defaultRunFolder } from '../../runs/store.ts';
import { runTournament } from '../../runs/tournament.ts';
import { MAX_MATCHES, MAX_WORKERS, type Plan, type RunSummary } from '../../runs/types.ts';
import {
  nameList,
  resolveMap,
  wholeNumber,
  withExample,
  withJsonFlag,
  withSetupFlags,
  type JsonFlag,
  type SetupFlags,
} from '../flags.ts';
import { describeCount, showProgress } from '../progress.ts';
import { onStopSignal, type StopSignal } from '../signals.ts';
import { addRunCommands, printRun } from './run.ts';

const RUNS_ROOT = 'runs';

interface TournamentFlags extends SetupFlags, JsonFlag {
  readonly bots: string[];
  readonly seats?: number;
  readonly matches?: number;
  readonly map?: string[];
  readonly workers?: number;
  readonly out?: string;
}

export function addTournamentCommand(program: Command): void {
  const command = program
    .command('tournament')
    .description('play bots against each other in parallel, and rate them; the same command resumes')
    .requiredOption('--bots <a,b,...>', 'the entrants; a name given twice is two of them', nameList)
    .option('--seats <n>', "players in a match (default: as many as bots, up to the game's limit)", wholeNumber(1))
    .option('--matches <n>', 'exactly this many (default: about 1000)', wholeNumber(1, MAX_MATCHES))
    .option('--map <id|file,...>', 'repeatable (default: every shipped map)', nameList)
    .option('--workers <n>', 'threads that play (default: one for each core)', wholeNumber(1, MAX_WORKERS))
    .option('--out <dir>', `where to keep the run (default: a folder under ./${RUNS_ROOT}/ named for the plan)`);
  withExample(
    withJsonFlag(withSetupFlags(command)),
    'tournament --bots easy,normal,hard,frenzy',
    'tournament --bots normal,hard --matches 2000 --set fuseSteps=25 --out runs/short-fuse',
  ).action(playTournament);
  addRunCommands(program);
}

async function playTournament(flags: TournamentFlags): Promise<void> {
  const { bots, seats, matches, rounds, seed } = flags;
  const game = await loadGame(flags.game);
  const maps = flags.map?.map((idOrFile) => resolveMap(game, idOrFile));
  const plan = await planTournament({ game: game.id, bots, seats, matches, maps, rounds, seed, knobs: flags.set });
  const folder = flags.out ?? defaultRunFolder(RUNS_ROOT, plan);

  const stopper = new AbortController();
  const summary = await runUntilSignal(plan, folder, flags.workers, stopper);
  printRun(folder, summary, flags);
  if (summary.status !== 'finished') {
    console.error(`Stopped after ${describeCount(summary)}, which are kept. Run the same command again to resume.`);
    process.exitCode = 128 + constants.signals[stopper.signal.reason as StopSignal];
  }
}

async function runUntilSignal(
  plan: Plan,
  folder: string,
  workers: number | undefined,
  stopper: AbortController,
): Promise<RunSummary> {
  const stopListening = onStopSignal((signal) => stopper.abort(signal));
  const progress = showProgress();
  try {
    return await runTournament(plan, { folder, workers, signal: stopper.signal, onProgress: progress.update });
  } finally {
    progress.stop();
    stopListening();
  }
}
