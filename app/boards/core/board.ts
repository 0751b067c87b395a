import type { Frame, GameConfig, Point } from '../../../sim/core/game.ts';
import type { Badge } from '../../art/core/badges.ts';
import type { Surface } from '../../art/core/pen.ts';
import type { Broadcast } from './broadcast.ts';
import type { Orbit } from './orbit.ts';

/** All that a picture depends on. */
export interface Scene<Config extends GameConfig = GameConfig, F extends Frame = Frame> {
  readonly config: Config;
  readonly frame: F;
  /** The frame one step earlier. At step 0 it is `frame` itself. */
  readonly previous: F;
  /** How far things have moved: 0 is where they were in `previous`, 1 where they are in `frame`. */
  readonly blend: number;
  /** The frames before `previous`, the oldest first, for effects that outlast their step. `TRAIL_STEPS` are enough. */
  readonly trail?: readonly F[];
  /** Steps, with a fraction, for which play has stood at `frame`: animations go on in a countdown and after a round. */
  readonly linger?: number;
  /** For a board with a free camera. Left out: the game's own. */
  readonly orbit?: Orbit;
}

export const TRAIL_STEPS = 30;

export interface SeatLook {
  readonly colour: string;
  readonly badge: Badge;
}

export interface BoardStatus {
  /** Where the match stands, such as "Round 2". */
  readonly stage: string;
  readonly clock: string;
  /** Something that the viewer should know now, such as "Sudden death". */
  readonly alert: string | null;
  /** Set in the frame that ends a round. A null winner is a draw. */
  readonly result: { readonly winner: number | null } | null;
}

export interface SeatStatus {
  readonly score: number;
  /** The score that wins the match. */
  readonly target: number;
  readonly isOut: boolean;
  /** Passing states, a word or two each. */
  readonly conditions: readonly string[];
  readonly stats: readonly { readonly label: string; readonly value: string }[];
}

/** A rectangle in the board's own units, from its top left corner. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Something on the board that the debugger can point at. */
export interface Thing {
  /** What the names of its fields start with, such as `cans[7]`. */
  readonly field: string;
  readonly label: string;
  /** The heading that it is listed under, such as "Cans". */
  readonly group: string;
  /** Set if it is that seat's own figure. */
  readonly seat?: number;
  readonly area: Area;
  /** Set if `area` is a collision box: of something that stays put, or of something that can move. */
  readonly collides?: 'fixed' | 'moving';
}

/** An action as a lane of inputs shows it. */
export interface InputSign {
  /** A character or two; empty for doing nothing. */
  readonly text: string;
  /** True for the rare inputs that should stand out among the rest. */
  readonly isStressed: boolean;
}

/** A game's renderer. It knows no rules, reads no clock and rolls no dice: one scene always gives one picture. */
export interface Board<Config extends GameConfig = GameConfig, F extends Frame = Frame> {
  /** By seat. */
  readonly seats: readonly SeatLook[];
  /** The types of the events that tell a match's story. */
  readonly highlights: readonly string[];
  /** In the board's own units. */
  size(config: Config): { readonly width: number; readonly height: number };
  /** Paints the whole board from (0, 0). With a whole number of pixels to a unit, its edges are sharp. */
  draw(surface: Surface, scene: Scene<Config, F>, pixelsPerUnit: number): void;
  status(config: Config, frame: F): BoardStatus;
  seatStatus(config: Config, frame: F, seat: number): SeatStatus;
  /** The topmost first, which is the one that a click finds. */
  things(config: Config, frame: F, orbit?: Orbit): Thing[];
  /** The place that a point in a note, a danger or an explanation stands for. */
  areaAt(point: Point): Area;
  /** `action` is in the game's notation. */
  signOf(action: string): InputSign;
  /** Brings a free camera, which starts from where the game's own stands in this frame. */
  orbitOf?(this: void, frame: F): Orbit;
  /** Brings the lab's broadcast view. */
  readonly broadcast?: Broadcast<Config, F>;
}
