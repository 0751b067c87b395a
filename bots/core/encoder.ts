export type Verdict = 'win' | 'draw' | 'loss';

/** A reward on top of the result. A step earns the rise in `score`, so an episode earns its last score less its first. */
export interface Shaping<View> {
  readonly about: string;
  score(view: View): number;
}

export interface Observer<View> {
  /** Writes a view's observation at `into[at]`, and allocates nothing. */
  observe(view: View, into: Uint8Array, at: number): void;
}

export interface FeatureReader<View> {
  /**
   * Lists the features that hold in a view, in `active`, and gives how many there are. It may turn or mirror the board,
   * so it also writes into `order` which action each of a policy's outputs then stands for. It allocates nothing.
   */
  read(view: View, active: Uint16Array, order: Uint8Array): number;
}

/** What `train` learns from in place of the planes: yes-or-no facts, of which few hold at once. */
export interface Features<View> {
  /** Goes up whenever a feature would mean something else, which retires every policy trained before. */
  readonly version: number;
  readonly count: number;
  /** Makes a reader for one seat in one match. */
  reader(): FeatureReader<View>;
}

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
  readonly features: Features<View>;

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
