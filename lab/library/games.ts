import { loadRoster } from '../../bots/index.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { GAME_IDS, loadGame } from '../../sim/index.ts';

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

async function describeGame(id: string): Promise<GameListing> {
  const [{ title, rulesVersion, seats, maps, knobs }, { bots }] = await Promise.all([loadGame(id), loadRoster(id)]);
  return {
    ...{ id, title, rulesVersion, seats, maps },
    bots: bots.map(({ name }) => name),
    knobs: Object.fromEntries(knobs.map((knob) => [knob.name, knob.default])),
  };
}
