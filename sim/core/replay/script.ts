import { InputError, within } from '../errors.ts';
import type { Game, GameConfig } from '../game.ts';
import type { Replay } from './format.ts';
import { parseLane } from './lane.ts';

/** A replay unpacked for play. */
export class Script {
  readonly config: GameConfig;
  readonly steps: number;
  /** By seat, then by step; step 1 is at index 0. */
  readonly lanes: readonly (readonly unknown[])[];
  private readonly actions: unknown[];

  constructor(
    readonly game: Game,
    readonly replay: Replay,
  ) {
    this.config = within('config', () => game.parseConfig(replay.config));
    const { seats } = this.config;
    if (replay.players.length !== seats) {
      throw new InputError(`players: ${replay.players.length} are named, and the config has ${seats} seats.`);
    }
    this.lanes = unpackLanes(game, replay);
    this.steps = this.lanes[0].length;
    this.actions = this.lanes.map(() => null);
  }

  start(): unknown {
    return this.game.start(this.config, this.replay.seed);
  }

  /** Plays `step` on the state that the step before it left. */
  play(state: unknown, step: number): void {
    for (let seat = 0; seat < this.lanes.length; seat++) this.actions[seat] = this.lanes[seat][step - 1];
    this.game.step(state, this.actions);
  }
}

function unpackLanes(game: Game, replay: Replay): unknown[][] {
  const actions = replay.actions.map((text, index) =>
    text === null ? null : within(`actions[${index}]`, () => game.actions.parse(text)),
  );
  const lanes = replay.players.map((): unknown[] => []);
  replay.checkpoints.forEach(({ step, inputs }, index) => {
    const steps = step - lanes[0].length;
    if (index > 0 && steps <= 0) throw new InputError(`checkpoints[${index}]: step ${step} is out of order.`);
    if (inputs.length !== lanes.length) {
      throw new InputError(`checkpoints[${index}].inputs: there must be a lane for each of ${lanes.length} seats.`);
    }
    inputs.forEach((text, seat) => {
      const lane = within(`checkpoints[${index}].inputs[${seat}]`, () => parseLane(text, steps, actions));
      for (const action of lane) lanes[seat].push(action);
    });
  });
  return lanes;
}
