import type { Command } from 'commander';

export function addReplayCommands(program: Command): void {
  void program;
}
