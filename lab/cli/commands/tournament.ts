import type { Command } from 'commander';
import { loadGame } from '../../../sim/index.ts';
import { planTournament } from '../../runs/plan.ts';
import { runPlan } from '../../runs/run.ts';
import { MAX_MATCHES } from '../../runs/types.ts';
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
import { playRun, withRunFlags, type RunFlags } from '../play-run.ts';
import { addRunCommands, printRun } from './run.ts';

interface TournamentFlags extends SetupFlags, RunFlags, JsonFlag {
  readonly bots: string[];
  readonly seats?: number;
  readonly matches?: number;
  readonly map?: string[];
}

export function addTournamentCommand(program: Command): void {
  const command = program
    .command('tournament')
    .description('play bots against each other in parallel, and rate them; the same command resumes')
    .requiredOption('--bots <a,b,...>', 'the entrants; a name given twice is two of them', nameList)
    .option('--seats <n>', "players in a match (default: as many as bots, up to the game's limit)", wholeNumber(1))
    .option('--matches <n>', 'exactly this many (default: about 1000)', wholeNumber(1, MAX_MATCHES))
    .option('--map <id|file,...>', 'repeatable (default: every shipped map)', nameList);
  withExample(
    withJsonFlag(withSetupFlags(withRunFlags(command))),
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
  await playRun(plan, flags, runPlan, (folder, summary) => printRun(folder, summary, flags));
}
