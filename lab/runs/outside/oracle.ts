import { InputError } from '../../../sim/core/errors.ts';
import type { Game } from '../../../sim/core/game.ts';
import type { ForwardModel } from '../../../sim/core/model.ts';
import type { Random } from '../../../sim/core/random.ts';
import type { Simulation } from './api.ts';
import type { MessageToBot, SimulationRequest } from './protocol.ts';
import { Simulator } from './simulation.ts';

const MAX_SIMULATIONS = 10_000;

/** Answers one seat's questions to the forward model. It is shown views, never the state. */
export class Oracle {
  private simulations: Simulation[] = [];
  private made: Simulator | undefined;

  constructor(
    private readonly game: Game,
    private readonly model: ForwardModel | undefined,
    private readonly seat: number,
    private readonly seats: number,
    private readonly random: Random,
  ) {}

  /** Ids last for one step. */
  forget(): void {
    this.simulations = [];
  }

  simulate({ simulate: steps, from }: SimulationRequest, view: unknown): MessageToBot {
    const { simulations } = this;
    if (simulations.length >= MAX_SIMULATIONS) throw new InputError(`a step allows ${MAX_SIMULATIONS} simulations.`);
    const simulation = typeof from === 'number' ? simulations[from]?.copy() : this.simulator.sample(view);
    if (simulation === undefined) throw new InputError(`from: no simulation of this step has the id ${from}.`);
    for (const actions of steps) simulation.step(actions);
    const payoffs = Array.from({ length: this.seats }, (_, seat) => simulation.payoff(seat));
    return { type: 'simulated', id: simulations.push(simulation) - 1, frame: simulation.frame(), payoffs };
  }

  /** A state that fits the view, from which a module's process makes its simulations by itself. */
  sample(view: unknown): MessageToBot {
    const state = this.simulator.model.sample(view, this.random);
    return { type: 'sampled', state: Buffer.from(this.game.save(state)).toString('base64') };
  }

  private get simulator(): Simulator {
    return (this.made ??= new Simulator(this.game, this.model, this.seat, this.seats, this.random));
  }
}
