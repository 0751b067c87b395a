import type { Command } from 'commander';

export function addNewBotCommands(program: Command): void {
  void program;
}
