import type { Analyst } from './core/analyst.ts';
import { InputError } from './core/errors.ts';
import type { Game } from './core/game.ts';
import type { ForwardModel } from './core/model.ts';
import { unknownName } from './core/names.ts';

/** One version of a game's rules. An analyst and a model handle states, so they belong to the version too. */
interface Edition {
  game(): Promise<Game>;
  /** Loads what only play needs, such as a physics engine. */
  prepare?(): Promise<void>;
  analyst?(): Promise<Analyst>;
  model?(): Promise<ForwardModel>;
}

/** Each game's editions by rules version. An old one stays listed, so that its replays keep playing. */
const GAMES: Readonly<Record<string, Readonly<Record<number, Edition>>>> = {
  fizz: {
    1: {
      game: async () => (await import('./fizz/game.ts')).fizz,
      analyst: async () => (await import('./fizz/analysis/analyst.ts')).fizzAnalyst,
      model: async () => (await import('./fizz/model.ts')).fizzModel,
    },
  },
  scrapline: {
    1: {
      game: async () => (await import('./scrapline/game.ts')).scrapline,
      model: async () => (await import('./scrapline/model.ts')).scraplineModel,
    },
  },
  layerline: {
    1: { game: async () => (await import('./layerline/game.ts')).layerline },
  },
  brimstone: {
    1: {
      game: async () => (await import('./brimstone/game.ts')).brimstone,
      model: async () => (await import('./brimstone/model.ts')).brimstoneModel,
    },
  },
  blockbuster: {
    1: {
      game: async () => (await import('./blockbuster/game.ts')).blockbuster,
      prepare: async () => (await import('./blockbuster/rapier.ts')).loadRapier(),
    },
  },
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);
export const DEFAULT_GAME = GAME_IDS[0];

/** Loads a game's current rules, or those of the version that a replay or a run was made with. */
export async function loadGame(id: string, rulesVersion?: number): Promise<Game> {
  const edition = findEdition(id, rulesVersion);
  const [game] = await Promise.all([edition.game(), edition.prepare?.()]);
  return game;
}

/** The same for lists, forms and configs. It leaves unloaded what only play needs, so it may be unable to start a match. */
export async function loadOutline(id: string, rulesVersion?: number): Promise<Game> {
  return findEdition(id, rulesVersion).game();
}

/** Undefined for a game that offers no analyses. */
export async function loadAnalyst({ id, rulesVersion }: Game): Promise<Analyst | undefined> {
  return findEdition(id, rulesVersion).analyst?.();
}

/** Undefined for a game that offers bots no way to look ahead. */
export async function loadModel({ id, rulesVersion }: Game): Promise<ForwardModel | undefined> {
  return findEdition(id, rulesVersion).model?.();
}

function findEdition(id: string, rulesVersion?: number): Edition {
  if (!GAME_IDS.includes(id)) throw unknownName('game', id, GAME_IDS);
  const known = Object.keys(GAMES[id]).map(Number);
  const version = rulesVersion ?? Math.max(...known);
  if (known.includes(version)) return GAMES[id][version];
  throw new InputError(
    `this needs version ${version} of the ${id} rules, and this Fizzlab has version ${known.join(', ')}. Update Fizzlab.`,
  );
}
