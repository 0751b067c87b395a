// Plays the rounds of one task, and turns them into samples. It needs no TensorFlow.
import type { Bot } from '../../bots/core/bot.ts';
import { Judgement, policyBot, type Policy } from '../../bots/core/policy.ts';
import { createRandom } from '../../sim/core/random.ts';
import { Episode, type Course } from './episode.ts';
import type { EpisodeResult } from './types.ts';

/** A step later, a reward counts for this much: half is left after about 15 seconds of Fizz Frenzy. */
const DISCOUNT = 0.997;
/** The lambda of generalised advantage estimation (Schulman and others, 2016), for a step. */
const TRACE_DECAY = 0.95;

export interface RolloutTask {
  readonly seed: string;
  /** It plays whole rounds until it has at least this many. */
  readonly samples: number;
  readonly policy: Policy;
  /** For imitation: the share of moves that the teacher makes. It labels all of them. */
  readonly teacherShare?: number;
  /** Joins the opponents. */
  readonly pastSelf?: Policy;
}

/** Every array but `active` and `masks` has an entry for each sample. */
export interface Rollout {
  /** The features of sample n run from `ends[n - 1]` to `ends[n]`. */
  readonly active: Uint16Array;
  readonly ends: Uint32Array;
  /** A row for each sample, with 1 for each of the policy's outputs that is not masked. */
  readonly masks: Uint8Array;
  /** The output to learn about: the teacher's in imitation, and the one drawn in PPO. */
  readonly slots: Uint8Array;
  /** How likely the policy was to draw it. */
  readonly chances: Float32Array;
  readonly advantages: Float32Array;
  readonly returns: Float32Array;
  /** In how many samples that output was the policy's favourite. */
  readonly favourites: number;
  readonly results: readonly EpisodeResult[];
}

const SELF = 'self';

export function playRollout(base: Course, task: RolloutTask): Rollout {
  const { encoder } = base;
  const { policy, teacherShare, pastSelf } = task;
  const selves: Bot[] = pastSelf === undefined ? [] : [policyBot(SELF, 'A past self.', encoder, () => pastSelf)];
  const teacher = teacherShare === undefined ? undefined : base.teacher;
  const course = { ...base, teacher, opponents: [...base.opponents, ...selves] };
  const random = createRandom('rollout', task.seed);
  const tape = new Tape(base.repeat);

  while (tape.slots.length < task.samples) {
    const episode = new Episode(course, `${task.seed}/${tape.results.length}`);
    const judgement = new Judgement(encoder, policy);
    while (episode.result === undefined) {
      judgement.weigh(episode.view, 1);
      const drawn = judgement.draw(random);
      const slot = teacher === undefined ? drawn : judgement.order.indexOf(episode.advise(judgement.mask, 0));
      const played = random() < (teacherShare ?? 0) ? slot : drawn;
      tape.add(judgement, slot, episode.play(judgement.order[played]));
    }
    episode.dispose();
    tape.results.push(episode.result);
    tape.settle();
  }
  return tape.toRollout();
}

/** A list of small whole numbers that grows. */
class Shorts {
  values = new Uint16Array(1 << 16);
  length = 0;

  add(value: number): void {
    if (this.length === this.values.length) {
      const full = this.values;
      (this.values = new Uint16Array(2 * full.length)).set(full);
    }
    this.values[this.length++] = value;
  }
}

class Tape {
  readonly slots: number[] = [];
  readonly results: EpisodeResult[] = [];
  private readonly active = new Shorts();
  private readonly masks = new Shorts();
  private readonly ends: number[] = [];
  private readonly chances: number[] = [];
  private readonly values: number[] = [];
  private readonly advantages: number[] = [];
  /** Of the round in play. */
  private rewards: number[] = [];
  private favourites = 0;

  constructor(private readonly repeat: number) {}

  add({ active, activeCount, mask, order, chances, value }: Judgement, slot: number, reward: number): void {
    for (let index = 0; index < activeCount; index++) this.active.add(active[index]);
    let isFavourite = true;
    for (let other = 0; other < order.length; other++) {
      this.masks.add(mask[order[other]]);
      isFavourite &&= chances[other] <= chances[slot];
    }
    if (isFavourite) this.favourites++;
    this.ends.push(this.active.length);
    this.slots.push(slot);
    this.chances.push(chances[slot]);
    this.values.push(value);
    this.rewards.push(reward);
  }

  /** Call when a round has ended. */
  settle(): void {
    const values = this.values.slice(this.advantages.length);
    const advantages = estimateAdvantages(this.rewards, values, DISCOUNT ** this.repeat, TRACE_DECAY ** this.repeat);
    for (const advantage of advantages) this.advantages.push(advantage);
    this.rewards = [];
  }

  toRollout(): Rollout {
    const { active, masks, advantages, values, favourites, results } = this;
    return {
      active: active.values.slice(0, active.length),
      ends: new Uint32Array(this.ends),
      masks: new Uint8Array(masks.values.subarray(0, masks.length)),
      slots: new Uint8Array(this.slots),
      chances: new Float32Array(this.chances),
      advantages: new Float32Array(advantages),
      returns: new Float32Array(advantages.map((advantage, index) => advantage + values[index])),
      favourites,
      results,
    };
  }
}

/** For one whole round. Training never truncates one, so nothing follows its last sample. */
export function estimateAdvantages(
  rewards: readonly number[],
  values: readonly number[],
  discount: number,
  traceDecay: number,
): Float64Array {
  const advantages = new Float64Array(rewards.length);
  for (let index = rewards.length - 1, nextValue = 0, later = 0; index >= 0; index--) {
    const surprise = rewards[index] + discount * nextValue - values[index];
    later = advantages[index] = surprise + discount * traceDecay * later;
    nextValue = values[index];
  }
  return advantages;
}
