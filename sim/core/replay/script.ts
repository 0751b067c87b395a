import { InputError, within } from '../errors.ts';
import type { Game, GameConfig } from '../game.ts';
import type { KnobValues } from '../knobs.ts';
import type { Replay } from './format.ts';
import { parseLane } from './lane.ts';

/** A replay unpacked for play. */
export class Script {
  readonly config: GameConfig;
  readonly steps: number;
  /** By seat, then by step; step 1 is at index 0. */
  readonly lanes: readonly (readonly unknown[])[];
  /** The config that takes over after each of these steps. */
  private readonly changes: ReadonlyMap<number, GameConfig>;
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
    const stranger = [...replay.faults, ...(replay.notes ?? [])].find(({ seat }) => seat >= seats);
    if (stranger !== undefined)
      throw new InputError(`a fault or a note names seat ${stranger.seat}, which does not play.`);
    this.changes = unpackChanges(game, replay, this.config);
    this.lanes = unpackLanes(game, replay);
    this.steps = this.lanes[0].length;
    this.actions = this.lanes.map(() => null);
  }

  start(): unknown {
    return this.game.start(this.config, this.replay.seed);
  }

  /** The config under which the step after `step` is played. */
  configAfter(step: number): GameConfig {
    let config = this.config;
    for (const [changedAfter, changed] of this.changes) if (changedAfter <= step) config = changed;
    return config;
  }

  /** The actions of `step`, by seat. Valid until the next call. */
  actionsOf(step: number): readonly unknown[] {
    for (let seat = 0; seat < this.lanes.length; seat++) this.actions[seat] = this.lanes[seat][step - 1] ?? null;
    return this.actions;
  }

  /** Plays `step` on the state that the step before it left. Where knobs change that makes a new state: use the result. */
  play(state: unknown, step: number): unknown {
    const changed = this.changes.size === 0 ? undefined : this.changes.get(step - 1);
    const played = changed === undefined ? state : reconfigure(this.game, state, changed);
    this.game.step(played, this.actionsOf(step));
    return played;
  }

  /** A new state, played from the start. */
  stateAfter(steps: number): unknown {
    let state = this.start();
    for (let step = 1; step <= steps; step++) state = this.play(state, step);
    return state;
  }

  /** Plays it all, showing each state from step 0 on, until `visit` returns false. */
  forEachState(visit: (state: unknown, step: number) => boolean | void): void {
    let state = this.start();
    for (let step = 0; visit(state, step) !== false && step < this.steps;) state = this.play(state, ++step);
    this.game.dispose?.(state);
  }
}

export function withKnobs(game: Game, config: GameConfig, knobs: KnobValues): GameConfig {
  return game.parseConfig({ ...config, knobs: { ...config.knobs, ...knobs } });
}

/** The same position under other knobs. It uses up `state`. */
export function reconfigure(game: Game, state: unknown, config: GameConfig): unknown {
  const loaded = game.load(config, game.save(state));
  game.dispose?.(state);
  return loaded;
}

function unpackChanges(game: Game, { changes = [] }: Replay, first: GameConfig): Map<number, GameConfig> {
  let config = first;
  return new Map(
    changes.map(({ step, knobs }, index) => {
      if (index > 0 && step <= changes[index - 1].step) throw new InputError(`changes[${index}]: it is out of order.`);
      config = within(`changes[${index}]`, () => withKnobs(game, config, knobs));
      return [step, config];
    }),
  );
}

function unpackLanes(game: Game, replay: Replay): unknown[][] {
  const actions = replay.actions.map((text, index) =>
    text === null ? null : within(`actions[${index}]`, () => game.actions.parse(text)),
  );
  const { checkpoints, players } = replay;
  const total = checkpoints[checkpoints.length - 1].step;
  const lanes = players.map(() => new Array<unknown>(total).fill(null));
  checkpoints.forEach(({ step, inputs }, index) => {
    const from = index === 0 ? 0 : checkpoints[index - 1].step;
    if (index > 0 ? step <= from : step !== 0)
      throw new InputError(`checkpoints[${index}]: step ${step} is out of order.`);
    if (inputs.length !== lanes.length) {
      throw new InputError(`checkpoints[${index}].inputs: there must be a lane for each of ${lanes.length} seats.`);
    }
    inputs.forEach((text, seat) =>
      within(`checkpoints[${index}].inputs[${seat}]`, () => parseLane(text, actions, lanes[seat], from, step)),
    );
  });
  return lanes;
}
