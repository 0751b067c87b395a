// All that a module bot sees. It is public, so it only ever grows.
import type { Frame, GameConfig } from '../../../sim/core/game.ts';
import type { Note } from '../../../sim/core/match.ts';

/** A match of the bot's own to play ahead in. What the real match hides is drawn afresh for it. */
export interface Simulation<GameFrame = Frame> {
  /** Plays one step, with an action for each seat. Null is idle. */
  step(actions: readonly (string | null)[]): void;
  /** Much quicker when it may overwrite `into`, a simulation that is no longer needed. Use the result. */
  copy(into?: Simulation<GameFrame>): Simulation<GameFrame>;
  frame(): GameFrame;
  /** The actions worth trying for a seat, doing nothing first. */
  actions(seat: number): string[];
  /** Of the round: 1 if the seat has won, 0 if it has lost or is out, 0.5 for a draw, and null while that is open. */
  payoff(seat: number): number | null;
}

export interface BotSetup<GameFrame = Frame, Config = GameConfig> {
  readonly game: string;
  readonly seat: number;
  readonly config: Config;
  /** The bot's own, from 0 to 2^32 - 1. It is not the match's seed. */
  readonly seed: number;
  /** Seeded by `seed`: from 0 up to but not including 1. */
  readonly random: () => number;
  /** A new simulation that starts at the frame which the bot is answering. */
  readonly simulate: () => Simulation<GameFrame>;
}

/** An action in the game's notation, or null to idle; with a note for the replay, if the bot likes. */
export type BotAnswer = string | null | { readonly action: string | null; readonly note?: string | Note };

/** A module's default export. It is called once for each match, and gives the function that answers each frame. */
export type BotModule<GameFrame = Frame, Config = GameConfig> = (
  setup: BotSetup<GameFrame, Config>,
) => BotAct<GameFrame> | Promise<BotAct<GameFrame>>;

export type BotAct<GameFrame = Frame> = (frame: GameFrame) => BotAnswer | Promise<BotAnswer>;
