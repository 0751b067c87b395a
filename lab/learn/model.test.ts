import * as tf from '@tensorflow/tfjs';
import { beforeAll, describe, expect, it } from 'vitest';
import { ForwardPass, countWeights } from '../../bots/core/network.ts';
import { packPolicy, unpackPolicy } from '../../bots/core/packed-policy.ts';
import { Judgement } from '../../bots/core/policy.ts';
import { PACKED } from '../../bots/fizz/learning/neural.generated.ts';
import { createRandom } from '../../sim/core/random.ts';
import { startBackend } from './backend.ts';
import { loadCourse } from './environment.ts';
import { Episode } from './episode.ts';
import { forward, fromTensors, toTensors } from './model.ts';
import { estimateAdvantages } from './rollout.ts';

const random = createRandom('model');
const networkOf = (sizes, reach = 1) => ({
  sizes,
  weights: Float32Array.from({ length: countWeights(sizes) }, () => (2 * random() - 1) * reach),
});
const widestGap = (left, right) => Math.max(...Array.from(left, (value, at) => Math.abs(value - right[at])));

beforeAll(() => startBackend('wasm'));

describe('the plain forward pass', () => {
  it.each([[[9, 3]], [[40, 13, 5]], [[60, 32, 7, 16, 15]]])('agrees with TensorFlow.js on layers %j', (sizes) => {
    const network = networkOf(sizes);
    const pass = new ForwardPass(network);
    for (let trial = 0; trial <= 20; trial++) {
      const inputs = Array.from({ length: sizes[0] }, () => +(random() < trial / 20));
      const active = Uint16Array.from(inputs.flatMap((bit, index) => (bit ? [index] : [])));
      const expected = forward(toTensors(sizes, network.weights), tf.tensor2d([inputs])).dataSync();
      expect(widestGap(pass.run(active, active.length), expected)).toBeLessThan(1e-4);
    }
  });

  it('agrees with TensorFlow.js on the shipped policy, in positions of its own play', async () => {
    const course = await loadCourse({ opponents: ['normal'], teacher: 'neural', maxSteps: 300 });
    const policy = unpackPolicy(PACKED);
    const [episode, judgement] = [new Episode(course, ''), new Judgement(course.encoder, policy)];
    const [pass, inputs, outputs] = [new ForwardPass(policy), [], []];
    while (episode.result === undefined) {
      judgement.weigh(episode.view, 1);
      const { active, activeCount, mask } = judgement;
      inputs.push(new Float32Array(policy.sizes[0]));
      for (const feature of active.subarray(0, activeCount)) inputs.at(-1)[feature] = 1;
      outputs.push(...pass.run(active, activeCount));
      episode.play(episode.advise(mask, 0));
    }
    expect(inputs.length).toBeGreaterThan(100);
    const expected = forward(toTensors(policy.sizes, policy.weights), tf.tensor2d(inputs)).dataSync();
    expect(widestGap(outputs, expected)).toBeLessThan(1e-4);
  });

  it('draws from the softmax over the actions that are not masked', async () => {
    const course = await loadCourse({});
    const { features, actions } = course.encoder;
    const network = networkOf([features.count, 8, actions.length + 1], 0.25);
    const judgement = new Judgement(course.encoder, network);
    judgement.weigh(new Episode(course, '').view, 0.5);
    const { active, activeCount, order, mask, chances } = judgement;
    const outputs = new ForwardPass(network).run(active, activeCount);
    const logits = Array.from(order, (action, slot) => (mask[action] ? 2 * outputs[slot] : -1e9));
    expect(widestGap(chances, tf.softmax(logits).dataSync())).toBeLessThan(1e-6);
    expect(judgement.value).toBe(outputs.at(-1));

    const shares = actions.map(() => 0);
    for (let draw = 0; draw < 20_000; draw++) shares[judgement.draw(random)] += 1 / 20_000;
    expect(widestGap(shares, chances)).toBeLessThan(0.015);
    expect([0, 1 - 2 ** -53].map((edge) => mask[order[judgement.draw(() => edge)]])).toEqual([1, 1]);
  });
});

it("has the gradients on wasm that TensorFlow.js's own give on plain JavaScript", async () => {
  const { sizes, weights } = networkOf([20, 12, 6, 3]);
  const inputs = Array.from({ length: 10 }, () => Array.from({ length: 20 }, () => +(random() < 0.3)));
  const gradients = () => {
    const loss = (...tensors) => forward(tensors, tf.tensor2d(inputs)).square().mean();
    return fromTensors(tf.grads(loss)(toTensors(sizes, weights)));
  };
  const onWasm = gradients();
  await tf.setBackend('cpu');
  const plain = gradients();
  await startBackend('wasm');
  expect(Math.max(...plain)).toBeGreaterThan(0.1);
  expect(widestGap(onWasm, plain)).toBeLessThan(1e-4);
});

it('packs a policy to within half a level of each weight', () => {
  const policy = { ...networkOf([30, 9, 4], 3), repeat: 2 };
  const unpacked = unpackPolicy(JSON.parse(JSON.stringify(packPolicy(policy))));
  expect(unpacked).toMatchObject({ sizes: policy.sizes, repeat: 2 });
  expect(unpacked.weights).toHaveLength(policy.weights.length);
  expect(widestGap(unpacked.weights, policy.weights)).toBeLessThan(3 / 4090);
});

it('estimates advantages between the one-step surprise and the whole return', () => {
  const [rewards, values] = [
    [0, 2, 8],
    [1, 4, 2],
  ];
  expect([...estimateAdvantages(rewards, values, 0.5, 0)]).toEqual([2 - 1, 2 + 1 - 4, 8 - 2]);
  expect([...estimateAdvantages(rewards, values, 0.5, 1)]).toEqual([1 + 2 - 1, 2 + 4 - 4, 8 - 2]);
});
