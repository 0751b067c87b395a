// One iteration's gradient steps. All that lasts between iterations is plain arrays, so resuming changes nothing.
import * as tf from '@tensorflow/tfjs';
import { randomIndex, type Random } from '../../sim/core/random.ts';
import type { Learning } from './checkpoint.ts';
import { forward, fromTensors, toTensors } from './model.ts';
import type { Rollout } from './rollout.ts';
import type { Lesson } from './schedule.ts';

/** How far PPO lets the odds of an action move in one iteration (Schulman and others, 2017). */
const CLIP = 0.2;
const VALUE_WEIGHT = 1;
const MAX_GRADIENT_NORM = 1;
/** Added to the logit of a masked action. */
const RULED_OUT = -1e4;

export interface Losses {
  readonly policyLoss: number;
  readonly valueLoss: number;
  readonly entropy: number;
}

interface Minibatch {
  readonly inputs: tf.Tensor2D;
  readonly penalties: tf.Tensor2D;
  /** One-hot. */
  readonly slots: tf.Tensor2D;
  readonly chances: tf.Tensor1D;
  readonly advantages: tf.Tensor1D;
  readonly returns: tf.Tensor1D;
}

type Place = readonly [rollout: Rollout, index: number];

/** Goes once through the samples in a random order. */
export async function learn(
  { policy, moments, updates }: Learning,
  rollouts: readonly Rollout[],
  lesson: Lesson,
  random: Random,
): Promise<{ learning: Learning; losses: Losses }> {
  const { sizes } = policy;
  const weights = tf.tidy(() => toTensors(sizes, policy.weights).map((tensor) => tf.variable(tensor)));
  const optimizer = tf.train.adam(lesson.learningRate, 0.9, 0.999, 1e-6);
  const restored = [tf.scalar(updates, 'int32'), ...moments.flatMap((values) => toTensors(sizes, values))];
  try {
    await optimizer.setWeights(restored.map((tensor, index) => ({ name: String(index), tensor })));
    const places = shuffle(rollouts, random);
    const steps = Math.max(1, Math.round(places.length / lesson.minibatch));
    const inputs = new Float32Array(Math.ceil(places.length / steps) * sizes[0]);
    const totals = [0, 0, 0];
    for (let step = 0; step < steps; step++) {
      const [from, to] = [step, step + 1].map((edge) => Math.floor((edge * places.length) / steps));
      tf.tidy(() => {
        const minibatch = gather(places.slice(from, to), sizes, inputs);
        const { grads } = tf.variableGrads(() => measureLoss(weights, minibatch, lesson, totals), weights);
        const gradients = weights.map(({ name }) => grads[name]);
        const norm = Math.sqrt(tf.addN(gradients.map((gradient) => gradient.square().sum())).dataSync()[0]);
        const clipped =
          norm > MAX_GRADIENT_NORM ? gradients.map((one) => one.mul(MAX_GRADIENT_NORM / norm)) : gradients;
        optimizer.applyGradients(weights.map(({ name }, index) => ({ name, tensor: clipped[index] })));
      });
    }

    const [counter, ...kept] = (await optimizer.getWeights()).map(({ tensor }) => tensor);
    counter.dispose();
    const [policyLoss, valueLoss, entropy] = totals.map((total) => total / steps);
    return {
      learning: {
        policy: { ...policy, weights: fromTensors(weights) },
        moments: [fromTensors(kept.slice(0, weights.length)), fromTensors(kept.slice(weights.length))],
        updates: updates + steps,
      },
      losses: { policyLoss, valueLoss, entropy },
    };
  } finally {
    optimizer.dispose();
    tf.dispose([...weights, ...restored]);
  }
}

/** Adds the three parts of the loss to `totals`, in the order of `Losses`. */
function measureLoss(weights: tf.Tensor2D[], minibatch: Minibatch, lesson: Lesson, totals: number[]): tf.Scalar {
  const { inputs, penalties, slots, chances, advantages, returns } = minibatch;
  const [logits, values] = tf.split(forward(weights, inputs), [slots.shape[1], 1], 1);
  const logChances = tf.logSoftmax(logits.add(penalties));
  const logChosen = logChances.mul(slots).sum(1);

  let gain = logChosen;
  if (lesson.phase === 'ppo') {
    const ratio = logChosen.exp().div(chances);
    gain = tf.minimum(ratio.mul(advantages), ratio.clipByValue(1 - CLIP, 1 + CLIP).mul(advantages));
  }
  const policyLoss = gain.mean().neg();
  const valueLoss = values.flatten().sub(returns).square().mean();
  const entropy = logChances.exp().mul(logChances).sum(1).mean().neg();
  [policyLoss, valueLoss, entropy].forEach((part, index) => (totals[index] += part.dataSync()[0]));
  return policyLoss.add(valueLoss.mul(VALUE_WEIGHT)).sub(entropy.mul(lesson.entropyBonus));
}

function shuffle(rollouts: readonly Rollout[], random: Random): Place[] {
  const places: Place[] = [];
  for (const rollout of rollouts) {
    for (let index = 0; index < rollout.slots.length; index++) {
      const other = randomIndex(random, places.length + 1);
      const place: Place = [rollout, index];
      places.push(places[other] ?? place);
      places[other] = place;
    }
  }
  return places;
}

/** `inputs` is working space. The advantages come out with a mean of 0 and a spread of 1. */
function gather(places: readonly Place[], sizes: readonly number[], inputs: Float32Array): Minibatch {
  const [rows, features, choices] = [places.length, sizes[0], sizes[sizes.length - 1] - 1];
  const penalties = new Float32Array(rows * choices);
  const slots = new Float32Array(rows * choices);
  inputs.fill(0);
  places.forEach(([rollout, index], row) => {
    const { active, ends, masks } = rollout;
    for (let at = index === 0 ? 0 : ends[index - 1]; at < ends[index]; at++) inputs[row * features + active[at]] = 1;
    for (let slot = 0; slot < choices; slot++) {
      if (masks[index * choices + slot] === 0) penalties[row * choices + slot] = RULED_OUT;
    }
    slots[row * choices + rollout.slots[index]] = 1;
  });

  const column = (name: 'chances' | 'advantages' | 'returns'): tf.Tensor1D =>
    tf.tensor1d(new Float32Array(places.map(([rollout, index]) => rollout[name][index])));
  const advantages = column('advantages');
  const { mean, variance } = tf.moments(advantages);
  return {
    inputs: tf.tensor2d(inputs.subarray(0, rows * features), [rows, features]),
    penalties: tf.tensor2d(penalties, [rows, choices]),
    slots: tf.tensor2d(slots, [rows, choices]),
    chances: column('chances'),
    advantages: advantages.sub(mean).div(variance.add(1e-8).sqrt()),
    returns: column('returns'),
  };
}
