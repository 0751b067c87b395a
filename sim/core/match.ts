import { messageOf } from './errors.ts';
import type { Game, GameConfig, Outcome } from './game.ts';
import { hashState } from './hash.ts';

/** Whoever holds a seat. It is asked once a step while the seat is active. */
export interface Player<View = unknown, Action = unknown> {
  act(view: View): Action | null;
}

export interface Fault {
  readonly seat: number;
  readonly step: number;
  readonly message: string;
}

export interface MatchResult {
  /** Of the final state. */
  readonly hash: string;
  readonly steps: number;
  readonly outcome: Outcome;
  readonly faults: readonly Fault[];
}

/** Sees a match as it is played. Neither argument may be kept or changed. */
export interface MatchWatcher {
  onStart?(state: unknown): void;
  onStep(state: unknown, actions: readonly unknown[]): void;
}

/** Plays a whole match. A player that throws is recorded as a fault, and idles from then on. */
export function playMatch(
  game: Game,
  config: GameConfig,
  seed: string,
  players: readonly Player[],
  watcher?: MatchWatcher,
): MatchResult {
  const state = game.start(config, seed);
  const actions: unknown[] = players.map(() => null);
  const faulted = players.map(() => false);
  const faults: Fault[] = [];
  let steps = 0;
  let outcome: Outcome | undefined;

  watcher?.onStart?.(state);
  while ((outcome = game.outcome(state)) === undefined) {
    steps++;
    for (let seat = 0; seat < players.length; seat++) {
      actions[seat] = null;
      if (faulted[seat] || !game.isActive(state, seat)) continue;
      try {
        actions[seat] = players[seat].act(game.view(state, seat));
      } catch (error) {
        faulted[seat] = true;
        faults.push({ seat, step: steps, message: messageOf(error) });
      }
    }
    game.step(state, actions);
    watcher?.onStep(state, actions);
  }
  const hash = hashState(game, state);
  game.dispose?.(state);
  return { hash, steps, outcome, faults };
}
