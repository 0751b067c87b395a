import { InputError } from '../../sim/core/errors.ts';
import type { Game } from '../../sim/core/game.ts';
import { loadGame } from '../../sim/index.ts';
import { loadContestants, type Contest, type Contestant, type HostOptions } from './contestants.ts';
import type { Pairing, Stage } from './kind.ts';
import { kindOf } from './kinds.ts';
import type { AnyPlan } from './types.ts';

/** The code that a plan names, loaded. */
export interface Field {
  readonly game: Game;
  /** By entrant. */
  readonly contestants: readonly Contestant[];
  readonly stage: Stage;
}

/** Refuses rules and bots of other versions than the plan's. */
export async function loadField(plan: AnyPlan, options?: HostOptions): Promise<Field> {
  const game = await loadGame(plan.game, plan.rulesVersion);
  const names = plan.entrants.map(({ name }) => name);
  const contestants = await loadContestants(game, names, options);
  plan.entrants.forEach(({ name, version }, entrant) => {
    if (contestants[entrant].version === version) return;
    throw new InputError(
      `this run was played by version ${version} of the bot ${name}, which is now at version ` +
        `${contestants[entrant].version}. Start a new run, or use the bot that made this one.`,
    );
  });
  return { game, contestants, stage: await kindOf(plan).stage(plan, game) };
}

export function contestOf({ game, contestants, stage }: Field, pairing: Pairing): Contest {
  const seated = pairing.entrants.map((entrant) => contestants[entrant]);
  return { game, config: stage.configOf(pairing), seed: pairing.seed, contestants: seated };
}
