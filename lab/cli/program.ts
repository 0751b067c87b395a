import { Command } from 'commander';
import { packageVersion } from '../files/home.ts';
import { withExample } from './flags.ts';

type Add = (program: Command) => void | Promise<void>;

/** In the order of the help: the names of some commands, and what adds them. */
export const COMMANDS: readonly (readonly [names: string, load: () => Promise<Add>])[] = [
  ['games', async () => (await import('./commands/games.ts')).addGamesCommand],
  ['match', async () => (await import('./commands/match.ts')).addMatchCommand],
  ['tournament gauntlet run', async () => (await import('./commands/tournament.ts')).addTournamentCommand],
  ['sweep tune', async () => (await import('./commands/sweep.ts')).addSweepCommands],
  ['sprt', async () => (await import('./commands/sprt.ts')).addSprtCommands],
  ['worker', async () => (await import('./commands/worker.ts')).addWorkerCommands],
  ['replay', async () => (await import('./commands/replay.ts')).addReplayCommands],
  ['new-bot', async () => (await import('./commands/new-bot.ts')).addNewBotCommands],
  ['train', async () => (await import('./commands/train.ts')).addTrainCommands],
  ['env dataset', async () => (await import('./commands/env.ts')).addEnvCommands],
  ['lab start', async () => (await import('./commands/lab.ts')).addLabCommands],
  ['play', async () => (await import('./commands/play.ts')).addPlayCommand],
  ['serve', async () => (await import('./commands/serve.ts')).addServeCommand],
  ['admin', async () => (await import('./commands/admin.ts')).addAdminCommands],
  ['bench', async () => (await import('./commands/bench.ts')).addBenchCommand],
  ['loadtest', async () => (await import('./commands/loadtest.ts')).addLoadtestCommand],
];

/** Loading every command takes longer than a match does, so one that is `named` is loaded alone. */
export async function buildProgram(named = ''): Promise<Command> {
  const program = new Command('fizzlab')
    .description('A deterministic replay lab and AI research harness for games.')
    // A misspelt --queue=URL is quoted back, and may hold a password.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/((?:rediss?|postgres(?:ql)?):\/\/).*@/gi, '$1…@')),
    })
    .exitOverride();

  const own = COMMANDS.filter(([names]) => names.split(' ').includes(named));
  for (const [, load] of own.length > 0 ? own : COMMANDS) await (await load())(program);
  if (own.length > 0) return program;

  await (await import('../games/tools.ts')).addGameCommands(program);
  program.version(packageVersion(), '--version', "print Fizzlab's version");
  return withExample(program, 'start', 'play', 'match --bots hard,frenzy', 'sweep --help');
}
