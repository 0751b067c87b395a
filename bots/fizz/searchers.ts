import { fizzModel } from '../../sim/fizz/model.ts';
import type { Bot } from '../core/bot.ts';
import { createMcts, type MctsSettings } from '../core/mcts.ts';
import { createSearch } from './beam/player.ts';

/** The steps that `search` and `mcts` may each simulate for every step that they play. */
export const BUDGET_STEPS = 1000;

export const MCTS_SETTINGS: MctsSettings = {
  budgetSteps: BUDGET_STEPS,
  repeatSteps: 3,
  horizonSteps: 36,
  exploration: 0.7,
};

/** The bots that look ahead with the forward model. */
export const SEARCHERS: readonly Bot[] = [createSearch(BUDGET_STEPS), createMcts(fizzModel, MCTS_SETTINGS)];
