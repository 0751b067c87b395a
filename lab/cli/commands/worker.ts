import type { Command } from 'commander';

export function addWorkerCommands(program: Command): void {
  void program;
}
