import type { Analyst } from './core/analyst.ts';
import { InputError } from './core/errors.ts';
import type { Game } from './core/game.ts';
import { unknownName } from './core/names.ts';

/** Each game's rules by version, the current last. An old version stays listed, so that its replays keep playing. */
const RULES = new Map<string, ReadonlyMap<number, () => Promise<Game>>>([
  ['fizz', new Map([[1, async () => (await import('./fizz/game.ts')).fizz]])],
]);

const ANALYSTS = new Map<string, () => Promise<Analyst>>([
  ['fizz', async () => (await import('./fizz/analysis/analyst.ts')).fizzAnalyst],
]);

export const GAME_IDS: readonly string[] = [...RULES.keys()];
export const DEFAULT_GAME = GAME_IDS[0];

/** Loads a game's current rules, or those of the version that a replay or a run was made with. */
export async function loadGame(id: string, rulesVersion?: number): Promise<Game> {
  const versions = RULES.get(id);
  if (versions === undefined) throw unknownName('game', id, GAME_IDS);
  const known = [...versions.keys()];
  const load = versions.get(rulesVersion ?? Math.max(...known));
  if (load === undefined) {
    throw new InputError(
      `this needs version ${rulesVersion} of the ${id} rules, and this Fizzlab has version ${known.join(', ')}. ` +
        'Update Fizzlab.',
    );
  }
  return load();
}

/** Undefined for a game that offers no analyses. */
export async function loadAnalyst(id: string): Promise<Analyst | undefined> {
  return ANALYSTS.get(id)?.();
}
