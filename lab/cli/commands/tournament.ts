import type { Command } from 'commander';
import { loadGame } from '../../../sim/index.ts';
import { planTournament } from '../../runs/plan.ts';
import { runPlan } from '../../runs/run.ts';
import { MAX_MATCHES, type Plan, type TournamentRequest } from '../../runs/types.ts';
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

export interface TournamentFlags extends SetupFlags, RunFlags, JsonFlag {
  readonly bots: string[];
  readonly seats?: number;
  readonly matches?: number;
  readonly map?: string[];
}

type Variant = Pick<TournamentRequest, 'gauntlet' | 'sprt'>;

export function addTournamentCommand(program: Command): void {
  const matchesFlag = [
    '--matches <n>',
    'exactly this many (default: about 1000)',
    wholeNumber(1, MAX_MATCHES),
  ] as const;
  const tournament = program
    .command('tournament')
    .description('play bots against each other in parallel, and rate them; the same command resumes')
    .requiredOption('--bots <a,b,...>', 'the entrants; a name given twice is two of them', nameList)
    .option('--seats <n>', "players in a match (default: as many as bots, up to the game's limit)", wholeNumber(1))
    .option(...matchesFlag);
  withExample(
    withTournamentFlags(tournament),
    'tournament --bots easy,normal,hard,frenzy',
    'tournament --bots normal,hard --matches 2000 --set fuseSteps=25 --out runs/short-fuse',
  ).action((flags: TournamentFlags) => play(flags, {}));

  const gauntlet = program
    .command('gauntlet')
    .description('play one bot against each of a field; the same command resumes')
    .requiredOption('--bots <one,a,b,...>', 'the bot to measure, and then the field', nameList)
    .option('--seats <n>', 'players in a match (default: 2)', wholeNumber(1))
    .option(...matchesFlag);
  withExample(withTournamentFlags(gauntlet), 'gauntlet --bots my-bot.ts,easy,normal,hard,frenzy').action(
    (flags: TournamentFlags) => play(flags, { gauntlet: true }),
  );
  addRunCommands(program);
}

/** The flags that tournaments, gauntlets and sequential tests describe in the same words. */
export function withTournamentFlags(command: Command): Command {
  command.option('--map <id|file,...>', 'repeatable (default: every shipped map)', nameList);
  return withJsonFlag(withSetupFlags(withRunFlags(command)));
}

export async function planFromFlags(flags: TournamentFlags, variant: Variant): Promise<Plan> {
  const { bots, seats, matches, rounds, seed } = flags;
  const game = await loadGame(flags.game);
  const maps = flags.map?.map((idOrFile) => resolveMap(game, idOrFile));
  return planTournament({ game: game.id, bots, seats, matches, maps, rounds, seed, knobs: flags.set, ...variant });
}

async function play(flags: TournamentFlags, variant: Variant): Promise<void> {
  await playRun(await planFromFlags(flags, variant), flags, runPlan, (folder, summary) =>
    printRun(folder, summary, flags),
  );
}
