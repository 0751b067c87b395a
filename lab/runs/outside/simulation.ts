import { InputError, describeValue } from '../../../sim/core/errors.ts';
import type { ActionCodec, Frame, Game } from '../../../sim/core/game.ts';
import type { ForwardModel } from '../../../sim/core/model.ts';
import type { Random } from '../../../sim/core/random.ts';
import type { Simulation } from './api.ts';

const MAX_REMEMBERED_ACTIONS = 1000;

/** A game's forward model in the terms of an outside bot: frames, and actions as text. */
export class Simulator {
  readonly codec: ActionCodec<unknown>;
  readonly model: ForwardModel;
  /** Parsing an action would cost more than the step that plays it. */
  private readonly parsed = new Map<string, unknown>();
  private readonly actions: unknown[];

  constructor(
    game: Game,
    model: ForwardModel | undefined,
    readonly seat: number,
    readonly seats: number,
    private readonly random: Random,
  ) {
    if (model === undefined) throw new InputError(`${game.title} offers no forward model.`);
    this.model = model;
    this.codec = game.actions;
    this.actions = Array.from({ length: seats }, () => null);
  }

  sample(view: unknown): Simulation {
    return new SimulatedMatch(this, this.model.sample(view, this.random));
  }

  /** Valid until the next call. */
  parse(texts: readonly (string | null)[]): readonly unknown[] {
    if (texts?.length !== this.seats) {
      throw new InputError(`a simulated step takes a list of ${this.seats} actions, one for each seat.`);
    }
    for (let seat = 0; seat < this.seats; seat++) {
      const text = texts[seat];
      this.actions[seat] = text === null ? null : (this.parsed.get(text) ?? this.learn(text));
    }
    return this.actions;
  }

  checkSeat(seat: number): number {
    if (Number.isInteger(seat) && seat >= 0 && seat < this.seats) return seat;
    throw new InputError(`a seat is a number from 0 to ${this.seats - 1}, not ${describeValue(seat)}.`);
  }

  private learn(text: string): unknown {
    if (typeof text !== 'string') throw new InputError(`an action is text or null, not ${describeValue(text)}.`);
    const action = this.codec.parse(text);
    if (this.parsed.size < MAX_REMEMBERED_ACTIONS) this.parsed.set(text, action);
    return action;
  }
}

class SimulatedMatch implements Simulation {
  constructor(
    private readonly simulator: Simulator,
    private state: unknown,
  ) {}

  step(actions: readonly (string | null)[]): void {
    this.simulator.model.step(this.state, this.simulator.parse(actions));
  }

  copy(into?: Simulation): Simulation {
    const { simulator, state } = this;
    if (!(into instanceof SimulatedMatch)) return new SimulatedMatch(simulator, simulator.model.copy(state));
    into.state = simulator.model.copy(state, into.state);
    return into;
  }

  frame(): Frame {
    const { model, seat } = this.simulator;
    return model.frame(model.view(this.state, seat));
  }

  actions(seat: number): string[] {
    const { simulator } = this;
    return simulator.model.actions(this.state, simulator.checkSeat(seat)).map((one) => simulator.codec.format(one));
  }

  payoff(seat: number): number | null {
    return this.simulator.model.payoff(this.state, this.simulator.checkSeat(seat)) ?? null;
  }
}
