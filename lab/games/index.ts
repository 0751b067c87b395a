import type { Command } from 'commander';
import { unknownName } from '../../sim/core/names.ts';
import type { Surveyor } from '../../sim/core/survey.ts';
import type { Benchmark } from '../bench/benchmark.ts';

/** What a game adds to the lab beyond the shared tools. */
interface GameTools {
  readonly benchmark: Benchmark;
  addCommands(program: Command): void;
}

const TOOLS = new Map<string, () => Promise<GameTools>>([['fizz', () => import('./fizz/tools.ts')]]);
/** Apart from the other tools, since every worker of a sweep loads it. */
const SURVEYORS = new Map<string, () => Promise<{ surveyor: Surveyor }>>([['fizz', () => import('./fizz/survey.ts')]]);

export async function addGameCommands(program: Command): Promise<void> {
  for (const load of TOOLS.values()) (await load()).addCommands(program);
}

export async function loadBenchmark(gameId: string): Promise<Benchmark> {
  const load = TOOLS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...TOOLS.keys()]);
  return (await load()).benchmark;
}

export async function loadSurveyor(gameId: string): Promise<Surveyor> {
  const load = SURVEYORS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...SURVEYORS.keys()]);
  return (await load()).surveyor;
}
