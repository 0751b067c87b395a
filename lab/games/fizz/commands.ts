import type { Command } from 'commander';
import { addMapCommands } from './map-command.ts';

export function addCommands(program: Command): void {
  addMapCommands(program);
}
