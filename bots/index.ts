import { InputError } from '../sim/core/errors.ts';
import { unknownName } from '../sim/core/names.ts';
import type { Bot } from './core/bot.ts';
import type { Encoder } from './core/encoder.ts';

/** A game's built-in bots. */
export interface Roster {
  readonly bots: readonly Bot[];
  /** The names of its difficulty tiers, weakest first: the field of a tournament that names no bots. */
  readonly tiers: readonly string[];
}

/** What a game's roster.ts exports. */
interface RosterModule extends Roster {
  /** By name: more bots, whose data is too large to load with the rest. */
  readonly onDemand?: ReadonlyMap<string, () => Promise<Bot>>;
}

const ROSTERS = new Map<string, () => Promise<RosterModule>>([
  ['fizz', () => import('./fizz/roster.ts')],
  ['scrapline', () => import('./scrapline/roster.ts')],
  ['layerline', () => import('./layerline/roster.ts')],
  ['brimstone', () => import('./brimstone/roster.ts')],
  ['blockbuster', () => import('./blockbuster/roster.ts')],
]);

async function importRoster(gameId: string): Promise<RosterModule> {
  const load = ROSTERS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...ROSTERS.keys()]);
  return load();
}

export async function loadRoster(gameId: string): Promise<Roster> {
  const { bots, tiers, onDemand } = await importRoster(gameId);
  return { bots: [...bots, ...(await Promise.all([...(onDemand?.values() ?? [])].map((load) => load())))], tiers };
}

/** The built-in bots with these names, in any letter case. It loads no data of the others. */
export async function loadBots(gameId: string, names: readonly string[]): Promise<Bot[]> {
  const { bots, onDemand } = await importRoster(gameId);
  return Promise.all(
    names.map(async (typed) => {
      const wanted = typed.toLowerCase();
      const bot = bots.find(({ name }) => name === wanted) ?? (await onDemand?.get(wanted)?.());
      if (bot === undefined)
        throw unknownName('bot', typed, [...bots.map(({ name }) => name), ...(onDemand?.keys() ?? [])]);
      return bot;
    }),
  );
}

const ENCODERS = new Map<string, () => Promise<Encoder>>([
  ['fizz', async () => (await import('./fizz/learning/encoder.ts')).fizzEncoder],
]);

/** What the game offers to learners. */
export async function loadEncoder(gameId: string): Promise<Encoder> {
  const load = ENCODERS.get(gameId);
  if (load !== undefined) return load();
  if (!ROSTERS.has(gameId)) throw unknownName('game', gameId, [...ROSTERS.keys()]);
  throw new InputError(`${gameId} has no learning environment. Choose from: ${[...ENCODERS.keys()].join(', ')}.`);
}
