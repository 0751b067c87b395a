import type { Command } from 'commander';

export function addLabCommands(program: Command): void {
  void program;
}
