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

const ROSTERS = new Map<string, () => Promise<Roster>>([['fizz', () => import('./fizz/roster.ts')]]);

export async function loadRoster(gameId: string): Promise<Roster> {
  const load = ROSTERS.get(gameId);
  if (load === undefined) throw unknownName('game', gameId, [...ROSTERS.keys()]);
  return load();
}

/** The built-in bots with these names, in any letter case. */
export async function loadBots(gameId: string, names: readonly string[]): Promise<Bot[]> {
  const { bots } = await loadRoster(gameId);
  const known = bots.map(({ name }) => name);
  return names.map((name) => {
    const index = known.indexOf(name.toLowerCase());
    if (index < 0) throw unknownName('bot', name, known);
    return bots[index];
  });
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
