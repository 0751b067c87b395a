import type { Frame, GameConfig } from '../../../sim/core/game.ts';
import type { Pen } from '../../art/core/pen.ts';

/** One side's half of the score strip. All of it can be seen on the board too, so it gives nothing away. */
export interface StripSide {
  /** What the match is about, as blocks of which `left` stand. */
  readonly objective: {
    readonly label: string;
    readonly value: number;
    readonly left: number;
    readonly blocks: number;
  };
  readonly figures: readonly { readonly label: string; readonly value: number }[];
  readonly pips: { readonly label: string; readonly filled: number; readonly pending: number; readonly of: number };
  /** What it tells the audience. */
  readonly intent: string | null;
  readonly odds: number | null;
  /** Something that has gone wrong for it in this step. */
  readonly alarm: string | null;
}

/** What a game of two sides may offer to an audience. */
export interface Broadcast<Config extends GameConfig = GameConfig, F extends Frame = Frame> {
  /** How to win, in one sentence. */
  readonly premise: string;
  /** The colour behind the board. */
  readonly backdrop: string;
  /** Each picture lies around (0, 0), within 0.7 to every side. */
  readonly legend: readonly { readonly label: string; paint(pen: Pen): void }[];
  /** The most steps that a match can have. A timeline of this length does not tell when the match ends. */
  longest(config: Config): number;
  strip(config: Config, frame: F, seat: number): StripSide;
  /** From -1 to 1, and above 0 when seat 0 leads. It follows from the strip alone, and foresees nothing. */
  lead(config: Config, frame: F): number;
}
