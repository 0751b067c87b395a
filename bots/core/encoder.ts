export type Verdict = 'win' | 'draw' | 'loss';

/** A reward on top of the result. A step earns the rise in `score`, so an episode earns its last score less its first. */
export interface Shaping<View> {
  readonly about: string;
  score(view: View): number;
}

/** Writes a view's observation at `into[at]`, and allocates nothing. */
export type Observer<View> = (view: View, into: Uint8Array, at: number) => void;

/** What a game offers to learners. All of it is computed from one seat's view, so it can hold nothing hidden. */
export interface Encoder<View = unknown, Action = unknown> {
  /** Goes up whenever an observation or an action's number would mean something else. */
  readonly version: number;
  /** An observation is bytes: these planes, each `height` rows of `width`, and then the scalars. */
  readonly planes: readonly string[];
  readonly height: number;
  readonly width: number;
  readonly scalars: readonly string[];
  /** A learner answers with an index into this list. The first does nothing, and is never masked. */
  readonly actions: readonly Action[];
  /** What each of them goes on as while it is repeated, so that one choice is one shot. */
  readonly repeats: readonly Action[];
  readonly shapings: Readonly<Record<string, Shaping<View>>>;

  /** Makes an observer for one seat in one match. */
  observer(): Observer<View>;
  /** Writes 1 for each action, or 0 where the rules would refuse it or make it void. Danger is never a reason. */
  mask(view: View, into: Uint8Array, at: number): void;
  /** The index of the listed action that does what `action` does, or comes nearest. */
  indexOf(action: Action | null, view: View): number;
  /** How the round has ended for this seat, which may have lost while others play on. Undefined until then. */
  verdict(view: View): Verdict | undefined;
}

export function observationSize({ planes, height, width, scalars }: Encoder): number {
  return planes.length * height * width + scalars.length;
}
