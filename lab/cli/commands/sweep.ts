import type { Command } from 'commander';

export function addSweepCommands(program: Command): void {
  void program;
}
