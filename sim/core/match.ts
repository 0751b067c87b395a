import { messageOf } from './errors.ts';
import type { Game, GameConfig, Outcome, Point } from './game.ts';
import { hashState } from './hash.ts';

/** What a player has in mind, for whoever studies the replay. */
export interface Note {
  readonly text: string;
  readonly goal?: Point;
  readonly path?: readonly Point[];
}

/** Whoever holds a seat. It is asked once a step while the seat is active. */
export interface Player<View = unknown, Action = unknown> {
  act(view: View): Action | null;
  /** Asked after `act`, and only when notes are wanted, so it must change nothing. */
  note?(): Note | undefined;
}

/** A seat's first failure in a match. */
export interface Fault {
  readonly seat: number;
  readonly step: number;
  readonly message: string;
  /** In a game where a failure costs only its step: how many the seat lost in all. */
  readonly lostSteps?: number;
  /** Of those, how many may be the machine's doing. */
  readonly machineSteps?: number;
}

/** A failure that the same bot might not have on another machine, or on a quieter one. */
export class MachineFault extends Error {}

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

/** Asks the players for their actions. One that throws is recorded as a fault, and idles for as long as the game says. */
export class Table {
  readonly faults: Fault[] = [];
  private readonly actions: unknown[];
  private readonly hasFailed: boolean[];

  constructor(
    private readonly game: Game,
    private readonly players: readonly Player[],
  ) {
    this.actions = players.map(() => null);
    this.hasFailed = players.map(() => false);
  }

  /** The actions for `step`, valid until the next call. */
  ask(state: unknown, step: number): readonly unknown[] {
    const { game, players, actions } = this;
    for (let seat = 0; seat < players.length; seat++) {
      actions[seat] = null;
      if (this.hasFailed[seat] || !game.isActive(state, seat)) continue;
      try {
        actions[seat] = players[seat].act(game.view(state, seat));
      } catch (error) {
        this.record(seat, step, error);
      }
    }
    return actions;
  }

  private record(seat: number, step: number, error: unknown): void {
    const { faults } = this;
    if (!faults.some((fault) => fault.seat === seat)) faults.push({ seat, step, message: messageOf(error) });
    this.hasFailed[seat] = this.game.faultCosts === 'match';
    if (this.hasFailed[seat]) return;
    const at = faults.findIndex((fault) => fault.seat === seat);
    const { lostSteps = 0, machineSteps = 0 } = faults[at];
    const isMachines = error instanceof MachineFault;
    faults[at] = { ...faults[at], lostSteps: lostSteps + 1, machineSteps: machineSteps + Number(isMachines) };
  }
}

export function playMatch(
  game: Game,
  config: GameConfig,
  seed: string,
  players: readonly Player[],
  watcher?: MatchWatcher,
): MatchResult {
  const state = game.start(config, seed);
  const table = new Table(game, players);
  let steps = 0;
  let outcome: Outcome | undefined;

  watcher?.onStart?.(state);
  while ((outcome = game.outcome(state)) === undefined) {
    const actions = table.ask(state, ++steps);
    game.step(state, actions);
    watcher?.onStep(state, actions);
  }
  const hash = hashState(game, state);
  game.dispose?.(state);
  return { hash, steps, outcome, faults: table.faults };
}
