import type { Command } from 'commander';

export function addMatchCommand(program: Command): void {
  void program;
}
