import type { Point } from './game.ts';
import type { Timeline } from './replay/timeline.ts';

/** One link in the story of a death. */
export interface Cause {
  readonly step: number;
  readonly at: Point;
  readonly text: string;
}

/** Inputs that would have saved a player, with everyone else's unchanged. */
export interface Escape {
  /** The last step in which they could still have begun it. */
  readonly step: number;
  /** From that step on, in the game's notation, with `*n` for repeats. */
  readonly inputs: string;
  /** The same, one for each step. */
  readonly actions: readonly unknown[];
  /** Where they stand before that step, and after each one. */
  readonly path: readonly Point[];
  /** The step through which the search has shown them alive. */
  readonly aliveThrough: number;
}

export interface Explanation {
  readonly step: number;
  readonly seat: number;
  /** In the order in which they happened; the last is the death. */
  readonly causes: readonly Cause[];
  readonly escape: Escape | null;
  /** What the search found, for people, and what it left out if it ran out of its budget. */
  readonly verdict: string;
  /** True if no later escape exists: the search tried every input. */
  readonly isProven: boolean;
}

export interface Danger {
  readonly at: Point;
  /** 1 means that it is lethal in the next step. */
  readonly steps: number;
}

/** What a game may offer the debugger beyond the contract. Without one, a replay still steps, inspects, forks and diffs. */
export interface Analyst<State = unknown> {
  /** For a `death` event of the timeline. It may take a second or two. */
  explain(timeline: Timeline, step: number, seat: number): Explanation;
  /** When places turn lethal if nobody does anything more. */
  dangers(state: State): Danger[];
  /** The text of a scenario file that starts after `step`, replays what follows, and expects what came of it. */
  exportScenario(timeline: Timeline, step: number, name: string): string;
}
