import type { Game, GameConfig } from './game.ts';
import type { Random } from './random.ts';

/**
 * What a game may offer to bots that look ahead: states of their own to copy and step. They are made from a view, so
 * they cannot hold anything that the view hides.
 */
export interface ForwardModel<State = unknown, Action = unknown, View = unknown> extends Pick<
  Game<GameConfig, State, Action, View>,
  'copy' | 'step' | 'isActive' | 'view' | 'frame'
> {
  /** The seat whose view this is. */
  seatOf(view: View): number;
  /** How many seats the match has. */
  seatsOf(view: View): number;
  /**
   * A state that gives this view. All that the view hides is drawn afresh from `random`, with the chances that the
   * rules give it. Reuses `into` where it can, so use the result.
   */
  sample(view: View, random: Random, into?: State): State;
  /** The actions worth trying in the next step, doing nothing first. Never empty, and not to be changed. */
  actions(state: State, seat: number): readonly Action[];
  /**
   * What the round in play has brought the seat: 1 for a win, 0 for a loss or for being out while others play on, and
   * 0.5 for a draw. Undefined while that is open.
   */
  payoff(state: State, seat: number): number | undefined;
}
