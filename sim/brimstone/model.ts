import type { ForwardModel } from '../core/model.ts';
import type { Battle } from './battle.ts';
import type { Command } from './command.ts';
import { brimstone } from './game.ts';
import { SEATS } from './grid.ts';
import { commandOf, listPlays, WAIT } from './plays.ts';
import { sample, type BrimstoneView } from './view.ts';

export const brimstoneModel = {
  copy: brimstone.copy,
  step: brimstone.step,
  isActive: brimstone.isActive,
  view: brimstone.view,
  frame: brimstone.frame,
  seatOf: ({ seat }) => seat ?? -1,
  seatsOf: () => SEATS,
  sample,
  actions: (battle, seat) => (battle.seat === seat ? listPlays(battle) : [WAIT]).map((play) => commandOf(battle, play)),
  payoff: ({ ending, winner }, seat) => (ending === null ? undefined : winner === null ? 0.5 : Number(winner === seat)),
} satisfies ForwardModel<Battle, Command, BrimstoneView>;
