import type { Command } from 'commander';
import type { Benchmark } from '../../bench/benchmark.ts';
import { addCardsCommand } from './cards/command.ts';
import { addLogCommands } from './log-command.ts';

export const benchmark: Benchmark = {
  typicalBot: 'greedy',
  busiestBot: 'random',
  searchBot: 'search',
  mostRounds: 1,
  learns: false,
  sweptKnobs: ['hitNeeds=3:7:1', 'commanderDelay=10:14:1'],
  targets: {
    matchesPerSecond: { atLeast: 1000 },
    searchStepMilliseconds: { atMost: 2 },
    seekMilliseconds: { atMost: 16 },
  },
};

export function addCommands(program: Command): void {
  const brimstone = program.command('brimstone').description("rate Brimstone's cards, and read its battles");
  addCardsCommand(brimstone);
  addLogCommands(brimstone);
}
