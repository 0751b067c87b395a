import { z } from 'zod';
import { loadRoster } from '../../bots/index.ts';
import type { Game } from '../../sim/core/game.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { parseWith } from '../../sim/core/schema.ts';
import { GAME_IDS, loadGame as findGame, loadOutline } from '../../sim/index.ts';

export interface GameListing {
  readonly id: string;
  readonly title: string;
  readonly rulesVersion: number;
  readonly seats: { readonly min: number; readonly max: number };
  readonly maps: readonly string[];
  /** The built-in ones. */
  readonly bots: readonly string[];
  /** Each with its default. */
  readonly knobs: KnobValues;
}

/** What there is to choose from. */
export function listGames(): Promise<GameListing[]> {
  return Promise.all(GAME_IDS.map(describeGame));
}

/** A game's rules: the present ones, unless an older version is named. */
export async function loadGame(id: string, rulesVersion?: number): Promise<Game> {
  parseWith(z.object({ id: z.string(), rulesVersion: z.int().optional() }), { id, rulesVersion });
  return findGame(id, rulesVersion);
}

async function describeGame(id: string): Promise<GameListing> {
  const [{ title, rulesVersion, seats, maps, knobs }, { bots }] = await Promise.all([loadOutline(id), loadRoster(id)]);
  return {
    ...{ id, title, rulesVersion, seats, maps },
    bots: bots.map(({ name }) => name),
    knobs: Object.fromEntries(knobs.map((knob) => [knob.name, knob.default])),
  };
}
