import type { Knob, KnobValues } from './knobs.ts';

/** What a user chooses for a match. `Game.parseConfig` turns it into a config. */
export interface Setup {
  readonly seats: number;
  /** A shipped map's id, or what `Game.parseMap` returned. Left out: the first shipped map. */
  readonly map?: unknown;
  readonly rounds?: number;
  readonly knobs?: KnobValues;
  /** Stops the match, drawn, after this many steps. */
  readonly maxSteps?: number;
}

/** A setup with nothing left to defaults. It is plain JSON, and `parseConfig` gives it back unchanged. */
export interface GameConfig {
  readonly seats: number;
  readonly map: { readonly name: string };
  readonly knobs: KnobValues;
}

/** [x, y] on a game's board. */
export type Point = readonly [number, number];

/** Values by name. A name is a path, such as `players[0].x`. */
export type Fields = Record<string, number | string>;

export interface ActionCodec<Action> {
  /** Throws an input error for text that is no action. */
  parse(text: string): Action;
  format(action: Action): string;
}

export interface RoundResult {
  readonly winner: number | null;
  /** One of the game's `endings`. */
  readonly ending: string;
  readonly steps: number;
}

/** A mean or a rate, kept as its two parts so that matches can be pooled exactly. */
export interface Metric {
  readonly total: number;
  readonly count: number;
}

export interface Outcome {
  /** Null for a draw. */
  readonly winner: number | null;
  /** By seat; 1 is best and equals share a place. A winner is alone in first place. */
  readonly places: readonly number[];
  /** By seat, for a game with a score of its own. A league breaks ties by their difference. */
  readonly scores?: readonly number[];
  readonly reason: string;
  /** A game without rounds reports the match as its one round. */
  readonly rounds: readonly RoundResult[];
  readonly metrics: Readonly<Record<string, Metric>>;
}

export interface GameEvent {
  readonly type: string;
  /** The seats that it is about. */
  readonly seats: readonly number[];
  /** One sentence for people. */
  readonly text: string;
}

/** A view as plain JSON that stays valid: for renderers, outside bots and `replay frames`. Each game adds to it. */
export interface Frame {
  /** Steps played in the match. */
  readonly step: number;
  /** What happened in the last step, refused actions among it. */
  readonly events: readonly GameEvent[];
}

/** The one contract that matches, replays, tournaments and the lab are written against. */
export interface Game<Config extends GameConfig = GameConfig, State = unknown, Action = unknown, View = unknown> {
  readonly id: string;
  readonly title: string;
  /** Goes up whenever some inputs would give other saved bytes than before. */
  readonly rulesVersion: number;
  readonly knobs: readonly Knob[];
  /** Null for a game that waits for input. */
  readonly stepsPerSecond: number | null;
  readonly seats: { readonly min: number; readonly max: number };
  /** The ids of the shipped maps, the default first. */
  readonly maps: readonly string[];
  /** The ways in which a round can end, each with a label for people. */
  readonly endings: Readonly<Record<string, string>>;
  /**
   * Every type of event. Those with a label are marked on a replay's timeline. The tools know four by name, where a
   * game has them: `roundStart`, `roundEnd`, `death` and `refused`.
   */
  readonly eventTypes: Readonly<Record<string, string | null>>;
  readonly actions: ActionCodec<Action>;
  /** What a bot loses when it fails: the rest of the match, or only that step. */
  readonly faultCosts: 'match' | 'step';

  /** Reads a map file into a value for `Setup.map`. `source` names the file in errors. */
  parseMap(text: string, source: string): Config['map'];
  /** Takes a setup or a config, and refuses unknown keys. */
  parseConfig(raw: unknown): Config;

  start(config: Config, seed: string): State;
  /** Whether the seat's action counts in the next step. */
  isActive(state: State, seat: number): boolean;
  /** Plays one step in place. Null is idle, late or illegal. Once the match is over it changes nothing. */
  step(state: State, actions: readonly (Action | null)[]): void;
  /** The only way out of a state: it hides rolls, hands and seeds. Valid until the next step. */
  view(state: State, seat: number | 'all'): View;
  frame(view: View): Frame;
  /** The frame's events alone, at a fraction of its cost. */
  events(view: View): readonly GameEvent[];
  /** Undefined until the match is over. Every match ends, even between idle bots. */
  outcome(state: State): Outcome | undefined;
  /** Every saved value by name, hidden ones included: for the inspector and for diffs, never for a player. */
  fields(state: State): Fields;

  /** Reuses `into` where it can, so use the result. */
  copy(state: State, into?: State): State;
  /** Canonical: hashes are taken over it. The last step's events are not part of it. */
  save(state: State): Uint8Array;
  /** Throws an input error for bytes that are no state of this config. */
  load(config: Config, bytes: Uint8Array): State;
  /** For a game whose state holds memory outside the JavaScript heap. */
  dispose?(state: State): void;
}
