import type { Bot } from '../../bots/core/bot.ts';
import type { BotMatch } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import { InputError } from '../../sim/core/errors.ts';
import type { Game, GameConfig } from '../../sim/core/game.ts';
import { loadGame } from '../../sim/index.ts';
import type { Pairing } from './order.ts';
import type { Plan } from './types.ts';

/** The code that a plan names, loaded. */
export interface Field {
  readonly game: Game;
  /** By entrant. */
  readonly bots: readonly Bot[];
  /** By map. */
  readonly configs: readonly GameConfig[];
}

/** Refuses rules and bots of other versions than the plan's. */
export async function loadField(plan: Plan): Promise<Field> {
  const game = await loadGame(plan.game, plan.rulesVersion);
  const names = plan.entrants.map(({ name }) => name);
  const bots = await loadBots(plan.game, names);
  plan.entrants.forEach(({ name, version }, entrant) => {
    if (bots[entrant].version === version) return;
    throw new InputError(
      `this run was played by version ${version} of the bot ${name}, and this Fizzlab has version ` +
        `${bots[entrant].version}. Start a new run, or use the Fizzlab that made this one.`,
    );
  });
  return { game, bots, configs: plan.configs.map((config) => game.parseConfig(config)) };
}

export function matchOf({ game, bots, configs }: Field, { entrants, map, seed }: Pairing): BotMatch {
  return { game, config: configs[map], seed, bots: entrants.map((entrant) => bots[entrant]) };
}
