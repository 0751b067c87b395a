import { fizzModel } from '../../sim/fizz/model.ts';
import type { Bot } from '../core/bot.ts';
import { createMcts, type MctsSettings } from '../core/mcts.ts';
import { createSearch } from './beam/player.ts';

/** The steps that `search` and `mcts` may each simulate for every step that they play. */
export const BUDGET_STEPS = 300;

/** An action is held for a tile's walk, and a playout lasts long enough to see a can of the first moves burst. */
const MCTS_SETTINGS: MctsSettings = {
  budgetSteps: BUDGET_STEPS,
  repeatSteps: 5,
  horizonSteps: 40,
  exploration: 0.7,
};

/** The bots that look ahead with the forward model. */
export const SEARCHERS: readonly Bot[] = [
  createSearch(BUDGET_STEPS),
  { ...createMcts(fizzModel, MCTS_SETTINGS), stepMs: 0.1 },
];
