import type { Command } from 'commander';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { unknownName } from '../../sim/core/names.ts';
import type { Surveyor } from '../../sim/core/survey.ts';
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
]);
/** Apart from the other tools, since every worker of a sweep loads it. */
const SURVEYORS = new Map<string, () => Promise<{ surveyor: Surveyor }>>([
  ['fizz', () => import('./fizz/survey.ts')],
  ['scrapline', () => import('./scrapline/survey.ts')],
]);

export async function addGameCommands(program: Command): Promise<void> {
  for (const load of TOOLS.values()) (await load()).addCommands(program);
}

function loadTools(gameId: string): Promise<GameTools> {
  const load = TOOLS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...TOOLS.keys()]);
  return load();
}

export async function loadBenchmark(gameId: string): Promise<Benchmark> {
  return (await loadTools(gameId)).benchmark;
}

export async function loadMapKnobs(gameId: string): Promise<MapKnobs> {
  return (await loadTools(gameId)).mapKnobs ?? { names: [], shippedFile: () => undefined, rewrite: (text) => text };
}

export async function loadSurveyor(gameId: string): Promise<Surveyor> {
  const load = SURVEYORS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...SURVEYORS.keys()]);
  return (await load()).surveyor;
}
