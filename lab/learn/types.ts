// The environment's surface and a training folder's formats. Browsers import this file, so it needs nothing of Node.
import type { Bot } from '../../bots/core/bot.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import type { Fault } from '../../sim/core/match.ts';

export const MAX_ENVIRONMENTS = 4096;
export const MAX_REPEAT = 60;

export interface EnvironmentOptions {
  /** Default: `fizz`. */
  readonly game?: string;
  /** How many environments step together. Default: 1. */
  readonly count?: number;
  /** Episode n of environment i depends on this, i and n alone. Default: `1`. */
  readonly seed?: string | number;
  /** Built-in names, checkpoints' paths or bots. Each episode draws one for every other seat. Default: `random`. */
  readonly opponents?: readonly (string | Bot)[];
  /** Players in an episode, the learner included. Default: the game's fewest. */
  readonly seats?: number;
  /** Shipped maps' ids, or what `Game.parseMap` returned. Each episode draws one. Default: every shipped map. */
  readonly maps?: readonly unknown[];
  readonly knobs?: KnobValues;
  /** The game's steps for which an action is held. Default: 1. */
  readonly repeat?: number;
  /** `outcome`, the default, or one that the game adds to it. */
  readonly reward?: string;
  /** Truncates an episode after this many of the game's steps. Default: never. */
  readonly maxSteps?: number;
  /** A bot that watches the learner's seat and fills `teacherActions`. */
  readonly teacher?: string | Bot;
}

export interface EnvironmentSpec {
  readonly game: string;
  /** Goes up whenever an observation or an action's number would mean something else. */
  readonly version: number;
  /** An observation is bytes: these planes, each `height` rows of `width`, and then the scalars. */
  readonly planes: readonly string[];
  readonly height: number;
  readonly width: number;
  readonly scalars: readonly string[];
  readonly observationSize: number;
  /** An action is an index into this list. */
  readonly actions: readonly string[];
}

export interface EpisodeResult {
  readonly ending: 'win' | 'draw' | 'loss' | 'truncated';
  /** The sum of its rewards. */
  readonly reward: number;
  /** The game's steps, which are more than the learner's when actions are repeated. */
  readonly steps: number;
  /** The match's seed. */
  readonly seed: string;
  readonly map: string;
  /** The learner's. */
  readonly seat: number;
  /** In the order of their seats. */
  readonly opponents: readonly string[];
  /** Opponents that threw, and idled from then on. */
  readonly faults: readonly Fault[];
}

/** Every array has a row for each environment, and is overwritten in place by `reset` and `step`. */
export interface Environment {
  readonly spec: EnvironmentSpec;
  readonly count: number;
  /** Where an episode has just ended, this is already the first observation of the next. */
  readonly observations: Uint8Array;
  /** For those observations: 1 for each action that would count. A masked action may still be played. */
  readonly masks: Uint8Array;
  /** For those observations: what the teacher would do. All 0 without a teacher. */
  readonly teacherActions: Uint8Array;
  readonly rewards: Float32Array;
  /** 1 where the rules have just ended the learner's round. */
  readonly terminated: Uint8Array;
  /** 1 where `maxSteps` has just cut it short. Never together with `terminated`. */
  readonly truncated: Uint8Array;
  /** The ended episode's last observation. A row means something only where one of those two is 1. */
  readonly finalObservations: Uint8Array;
  /** The ended episode, in the same rows. */
  readonly results: readonly (EpisodeResult | undefined)[];

  /** Moves every environment on to its next episode or, given a seed, to the first of that seed. */
  reset(seed?: string | number): void;
  /** Takes an action for each environment. One whose episode ends begins the next at once. */
  step(actions: ArrayLike<number>): void;
}

export const TRAINING_FORMAT = 'fizzlab-training';
export const TRAINING_VERSION = 1;
/** In a training's folder: the policy as it stands. */
export const LATEST_FILE = 'latest.policy';

export const MAX_SAMPLES = 2_000_000_000;
export const MIN_BATCH = 1024;
export const MAX_BATCH = 1_048_576;
export const MAX_HIDDEN_LAYERS = 4;
export const MAX_HIDDEN_WIDTH = 1024;

export const TRAINING_DEFAULTS = {
  imitationSamples: 2_000_000,
  ppoSamples: 14_000_000,
  batch: 65_536,
  hidden: [128, 64],
  learningRate: 0.0005,
  entropyBonus: 0.005,
};

/** The faster first. */
export const BACKENDS = ['tfjs-node', 'wasm'] as const;
export type BackendName = (typeof BACKENDS)[number];

/** training.json: all that decides a training, but for its back end. A sample is one choice by the learner. */
export interface TrainingPlan {
  readonly format: typeof TRAINING_FORMAT;
  readonly version: typeof TRAINING_VERSION;
  readonly game: string;
  readonly seed: string;
  /** Built-in names, or checkpoints' full paths. */
  readonly teacher: string;
  readonly opponents: readonly string[];
  /** By those names: a built-in bot's number, or a checkpoint's hash. */
  readonly botVersions: Readonly<Record<string, number | string>>;
  readonly rulesVersion: number;
  readonly imitationSamples: number;
  readonly ppoSamples: number;
  /** Samples an iteration. */
  readonly batch: number;
  readonly seats: number;
  readonly maps: readonly unknown[];
  readonly knobs: KnobValues;
  readonly repeat: number;
  readonly reward: string;
  /** The widths of the network's hidden layers. */
  readonly hidden: readonly number[];
  /** PPO's, at its start. */
  readonly learningRate: number;
  readonly entropyBonus: number;
  /** The hash of the policy that it started from, if any. */
  readonly from: string | null;
}

export type TrainingPhase = 'imitation' | 'ppo';

export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A line of progress.jsonl: one iteration, which plays some rounds and then learns from them. */
export interface TrainingPoint {
  /** From 1. */
  readonly iteration: number;
  readonly phase: TrainingPhase;
  readonly backend: string;
  /** These three count from the start of the training, over all its sittings. */
  readonly samples: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
  /**
   * This iteration's rounds by opponent; `self` stands for every past self. They are some dozens, so pool several
   * points for a curve. During imitation the teacher makes some of the moves.
   */
  readonly scores: Readonly<Record<string, Score>>;
  /** Means over those rounds. */
  readonly reward: number;
  readonly steps: number;
  /** The share of choices in which the policy's favourite was the teacher's. Null during PPO. */
  readonly agreement: number | null;
  readonly policyLoss: number;
  readonly valueLoss: number;
  /** Of the policy's choices, in nats. */
  readonly entropy: number;
}

export interface TrainingProgress {
  readonly plan: TrainingPlan;
  readonly status: 'running' | 'stopped' | 'finished';
  readonly points: readonly TrainingPoint[];
}
