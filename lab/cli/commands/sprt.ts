import type { Command } from 'commander';

export function addSprtCommands(program: Command): void {
  void program;
}
