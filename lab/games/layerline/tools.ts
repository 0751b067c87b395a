import type { Command } from 'commander';
import type { Benchmark } from '../../bench/benchmark.ts';
import { addVerifyCommand } from './verify-command.ts';

export const benchmark: Benchmark = {
  typicalBot: 'solver',
  busiestBot: 'random',
  mostRounds: 1,
  learns: false,
  sweptKnobs: ['patience=20:500:20'],
  check: ['layerline', 'verify'],
  targets: { checkSeconds: { atMost: 2 }, seekMilliseconds: { atMost: 16 } },
};

export function addCommands(program: Command): void {
  addVerifyCommand(program.command('layerline').description("check Layerline's boards"));
}
