import { Command } from 'commander';
import { addGameCommands } from '../games/tools.ts';
import { addAdminCommands } from './commands/admin.ts';
import { addBenchCommand } from './commands/bench.ts';
import { addEnvCommands } from './commands/env.ts';
import { addGamesCommand } from './commands/games.ts';
import { addLabCommands } from './commands/lab.ts';
import { addLoadtestCommand } from './commands/loadtest.ts';
import { addMatchCommand } from './commands/match.ts';
import { addNewBotCommands } from './commands/new-bot.ts';
import { addPlayCommand } from './commands/play.ts';
import { addReplayCommands } from './commands/replay.ts';
import { addServeCommand } from './commands/serve.ts';
import { addSprtCommands } from './commands/sprt.ts';
import { addSweepCommands } from './commands/sweep.ts';
import { addTournamentCommand } from './commands/tournament.ts';
import { addTrainCommands } from './commands/train.ts';
import { addWorkerCommands } from './commands/worker.ts';

export async function buildProgram(): Promise<Command> {
  const program = new Command('fizzlab')
    .description('A deterministic replay lab and AI research harness for games.')
    // A misspelt --queue=URL is quoted back, and may hold a password.
    .configureOutput({
      outputError: (text, write) => write(text.replace(/((?:rediss?|postgres(?:ql)?):\/\/).*@/gi, '$1…@')),
    })
    .exitOverride();

  addGamesCommand(program);
  addMatchCommand(program);
  addTournamentCommand(program);
  addSweepCommands(program);
  addWorkerCommands(program);
  addReplayCommands(program);
  addLabCommands(program);
  addPlayCommand(program);
  addServeCommand(program);
  addAdminCommands(program);
  await addGameCommands(program);
  addNewBotCommands(program);
  addSprtCommands(program);
  addTrainCommands(program);
  addEnvCommands(program);
  addBenchCommand(program);
  addLoadtestCommand(program);
  return program;
}
