import type { Command } from 'commander';
import { addMapCommands } from './map-command.ts';
import { addScenarioCommand } from './scenario-command.ts';

export { benchmark } from './benchmark.ts';

export function addCommands(program: Command): void {
  addMapCommands(program);
  addScenarioCommand(program);
}
