import type { Command } from 'commander';
import { addCheckCommands } from './replay-check.ts';
import { addDebugCommands } from './replay-debug.ts';
import { addShareCommands } from './replay-share.ts';

export function addReplayCommands(program: Command): void {
  const replay = program.command('replay').description('verify, compare, explain and share replay files');
  addCheckCommands(replay);
  addDebugCommands(replay);
  addShareCommands(replay);
}
