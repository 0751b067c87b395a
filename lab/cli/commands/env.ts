import type { Command } from 'commander';

export function addEnvCommands(program: Command): void {
  void program;
}
