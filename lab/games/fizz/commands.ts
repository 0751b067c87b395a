import type { Command } from 'commander';
import { addMapCommands } from './map-command.ts';
import { addScenarioCommand } from './scenario-command.ts';

export function addCommands(program: Command): void {
  addMapCommands(program);
  addScenarioCommand(program);
}
