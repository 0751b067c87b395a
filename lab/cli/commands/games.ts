import type { Command } from 'commander';

export function addGamesCommand(program: Command): void {
  void program;
}
