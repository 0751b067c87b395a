import type { Command } from 'commander';
import type { Benchmark } from '../../bench/benchmark.ts';
import { addStarsCommand } from './stars-command.ts';

export const benchmark: Benchmark = {
  typicalBot: 'aimer',
  busiestBot: 'aimer',
  mostRounds: 1,
  learns: false,
  measureOwn: async (game) => (await import('./physics-bench.ts')).measurePhysics(game),
  // Fifty sessions that are never freed gain about 30 MB.
  targets: { collapseStepMilliseconds: { atMost: 8 }, sessionGrowthKilobytes: { atMost: 2048 } },
};

export function addCommands(program: Command): void {
  addStarsCommand(program.command('blockbuster').description("set Blockbuster's stars"));
}
