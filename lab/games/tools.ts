// A game's commands play runs, and runs load index.ts, so the commands are named here.
import type { Command } from 'commander';
import { InputError } from '../../sim/core/errors.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { Benchmark } from '../bench/benchmark.ts';

/** The knobs that a map's file holds, and how to change them there. */
export interface MapKnobs {
  readonly names: readonly string[];
  shippedFile(mapId: string): string | undefined;
  /** Changes nothing else in the text. */
  rewrite(text: string, knobs: KnobValues): string;
}

/** What a game adds to the lab beyond the shared tools. */
interface GameTools {
  readonly benchmark: Benchmark;
  /** Left out by a game whose maps hold no knobs. */
  readonly mapKnobs?: MapKnobs;
  addCommands(program: Command): void;
}

const TOOLS = new Map<string, () => Promise<GameTools>>([
  ['fizz', () => import('./fizz/tools.ts')],
  ['scrapline', () => import('./scrapline/tools.ts')],
  ['layerline', () => import('./layerline/tools.ts')],
  ['brimstone', () => import('./brimstone/tools.ts')],
  ['blockbuster', () => import('./blockbuster/tools.ts')],
]);

export async function addGameCommands(program: Command): Promise<void> {
  for (const load of TOOLS.values()) (await load()).addCommands(program);
}

export async function loadBenchmark(gameId: string): Promise<Benchmark> {
  const load = TOOLS.get(gameId);
  if (load === undefined)
    throw new InputError(`${gameId} has no benchmark. Choose from: ${[...TOOLS.keys()].join(', ')}.`);
  return (await load()).benchmark;
}

export async function loadMapKnobs(gameId: string): Promise<MapKnobs> {
  return (
    (await TOOLS.get(gameId)?.())?.mapKnobs ?? { names: [], shippedFile: () => undefined, rewrite: (text) => text }
  );
}
