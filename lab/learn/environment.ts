import { z } from 'zod';
import type { Bot } from '../../bots/core/bot.ts';
import { observationSize, type Observer } from '../../bots/core/encoder.ts';
import { loadEncoder } from '../../bots/index.ts';
import { InputError, describeValue } from '../../sim/core/errors.ts';
import { isRecord, parseWith } from '../../sim/core/schema.ts';
import { DEFAULT_GAME, loadGame } from '../../sim/index.ts';
import { Episode, OUTCOME_REWARD, findShaping, type Course } from './episode.ts';
import { findSparringBot } from './sparring.ts';
import {
  MAX_ENVIRONMENTS,
  MAX_REPEAT,
  type Environment,
  type EnvironmentOptions,
  type EnvironmentSpec,
  type EpisodeResult,
} from './types.ts';

const botSchema = z.custom<string | Bot>(
  (bot) => typeof bot === 'string' || (isRecord(bot) && typeof bot.create === 'function'),
  "expected a built-in bot's name, a checkpoint's path, or a bot",
);
const seedSchema = z.union([z.string(), z.number()], 'expected text or a number').transform(String);

const optionsSchema = z.strictObject({
  game: z.string().default(DEFAULT_GAME),
  count: z.int().min(1).max(MAX_ENVIRONMENTS).default(1),
  seed: seedSchema.default('1'),
  opponents: z.array(botSchema).min(1, 'name at least one').default(['random']),
  seats: z.int().optional(),
  maps: z.array(z.unknown()).min(1, 'name at least one').optional(),
  knobs: z.record(z.string(), z.number()).optional(),
  repeat: z.int().min(1).max(MAX_REPEAT).default(1),
  reward: z.string().default(OUTCOME_REWARD),
  maxSteps: z.int().min(1).optional(),
  teacher: botSchema.optional(),
});

/** Makes `count` environments that step together. They are ready at once, as after `reset`. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  const { count, seed, ...rest } = parseWith(optionsSchema, options);
  return new Batch(await loadCourse(rest), count, seed);
}

/** Looks up what the options name, and refuses what the game does not have. */
export async function loadCourse(options: EnvironmentOptions): Promise<Course> {
  const { seats, knobs, ...chosen } = parseWith(optionsSchema, options);
  const game = await loadGame(chosen.game);
  const encoder = await loadEncoder(game.id);
  const load = async (bot: string | Bot): Promise<Bot> =>
    typeof bot === 'string' ? (await findSparringBot(game, bot)).bot : bot;
  const maps = chosen.maps ?? game.maps;
  return {
    game,
    encoder,
    configs: maps.map((map) => game.parseConfig({ seats: seats ?? game.seats.min, rounds: 1, map, knobs })),
    opponents: await Promise.all(chosen.opponents.map(load)),
    teacher: chosen.teacher === undefined ? undefined : await load(chosen.teacher),
    shaping: findShaping(encoder, chosen.reward),
    repeat: chosen.repeat,
    maxSteps: chosen.maxSteps ?? Infinity,
  };
}

/** One environment of a batch. */
interface Lane {
  readonly episode: Episode;
  readonly observer: Observer<unknown>;
  /** How many episodes came before this one. */
  readonly number: number;
  /** Begun without being asked for, and not played yet: `reset` takes it and does not skip it. */
  isSpare: boolean;
}

class Batch implements Environment {
  readonly spec: EnvironmentSpec;
  readonly observations: Uint8Array;
  readonly masks: Uint8Array;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly finalObservations: Uint8Array;
  readonly teacherActions: Uint8Array;
  readonly results: (EpisodeResult | undefined)[];
  private readonly lanes: Lane[] = [];

  constructor(
    private readonly course: Course,
    readonly count: number,
    private seed: string,
  ) {
    const { game, encoder } = course;
    const { version, planes, height, width, scalars } = encoder;
    const actions = encoder.actions.map((action) => game.actions.format(action));
    const size = observationSize(encoder);
    this.spec = { game: game.id, version, planes, height, width, scalars, observationSize: size, actions };
    this.observations = new Uint8Array(count * size);
    this.finalObservations = new Uint8Array(count * size);
    this.masks = new Uint8Array(count * actions.length);
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.teacherActions = new Uint8Array(count);
    this.results = Array.from({ length: count }, () => undefined);
    for (let index = 0; index < count; index++) this.begin(index, 0);
  }

  reset(seed?: string | number): void {
    if (seed !== undefined) this.seed = parseWith(z.object({ seed: seedSchema }), { seed }).seed;
    this.lanes.forEach(({ number, isSpare }, index) => {
      if (seed !== undefined) this.begin(index, 0);
      else if (!isSpare) this.begin(index, number + 1);
      this.lanes[index].isSpare = false;
    });
    for (const flags of [this.rewards, this.terminated, this.truncated]) flags.fill(0);
    this.results.fill(undefined);
  }

  step(actions: ArrayLike<number>): void {
    this.check(actions);
    for (let index = 0; index < this.count; index++) {
      const lane = this.lanes[index];
      const { episode } = lane;
      lane.isSpare = false;
      this.rewards[index] = episode.play(actions[index]);
      const result = (this.results[index] = episode.result);
      this.truncated[index] = result?.ending === 'truncated' ? 1 : 0;
      this.terminated[index] = result === undefined ? 0 : 1 - this.truncated[index];
      if (result === undefined) {
        this.show(index);
      } else {
        lane.observer.observe(episode.view, this.finalObservations, index * this.spec.observationSize);
        this.begin(index, lane.number + 1);
      }
    }
  }

  /** Before any is played, so that a refused step changes nothing. */
  private check(actions: ArrayLike<number>): void {
    if (actions?.length !== this.count) {
      throw new InputError(`step takes a list of ${this.count} actions, one for each environment.`);
    }
    const choices = this.spec.actions.length;
    for (let index = 0; index < this.count; index++) {
      const action = actions[index];
      if (Number.isInteger(action) && action >= 0 && action < choices) continue;
      throw new InputError(
        `actions[${index}] must be a whole number from 0 to ${choices - 1}, not ${describeValue(action)}.`,
      );
    }
  }

  private begin(index: number, number: number): void {
    this.lanes[index]?.episode.dispose();
    const episode = new Episode(this.course, `${this.seed}/${index}/${number}`);
    this.lanes[index] = { episode, observer: this.course.encoder.observer(), number, isSpare: true };
    this.show(index);
  }

  private show(index: number): void {
    const { episode, observer } = this.lanes[index];
    const maskAt = index * this.spec.actions.length;
    observer.observe(episode.view, this.observations, index * this.spec.observationSize);
    this.course.encoder.mask(episode.view, this.masks, maskAt);
    if (this.course.teacher !== undefined) this.teacherActions[index] = episode.advise(this.masks, maskAt);
  }
}
