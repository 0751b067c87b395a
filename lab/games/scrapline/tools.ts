import type { Command } from 'commander';
import type { Benchmark } from '../../bench/benchmark.ts';
import { addGatesCommand } from './gates/command.ts';
import { addSeasonCommand } from './season-command.ts';

export const benchmark: Benchmark = {
  typicalBot: 'balanced',
  busiestBot: 'raider',
  mostRounds: 1,
  learns: false,
  sweptKnobs: ['salvageRate=0,0.3,0.6,0.8,1', 'trickle=0:4:1'],
  targets: { matchesPerSecond: { atLeast: 200 }, seekMilliseconds: { atMost: 16 } },
};

export function addCommands(program: Command): void {
  const scrapline = program.command('scrapline').description("run Scrapline's league and its red team");
  addSeasonCommand(scrapline);
  addGatesCommand(scrapline);
}
