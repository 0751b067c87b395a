import type { Command } from 'commander';

export function addTournamentCommand(program: Command): void {
  void program;
}
