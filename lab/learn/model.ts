// The network of bots/core/network.ts, as tensors.
import * as tf from '@tensorflow/tfjs';
import type { Network } from '../../bots/core/network.ts';

/** Each layer's matrix and then its biases. `values` is laid out as a network's weights are. */
export function toTensors(sizes: readonly number[], values: Float32Array): tf.Tensor2D[] {
  let at = 0;
  const take = (rows: number, width: number): tf.Tensor2D =>
    tf.tensor2d(values.slice(at, (at += rows * width)), [rows, width]);
  return sizes.slice(1).flatMap((width, layer) => [take(sizes[layer], width), take(1, width)]);
}

export function fromTensors(tensors: readonly tf.Tensor[]): Network['weights'] {
  const values = new Float32Array(tensors.reduce((total, { size }) => total + size, 0));
  let at = 0;
  for (const tensor of tensors) {
    values.set(tensor.dataSync(), at);
    at += tensor.size;
  }
  return values;
}

/** A row of outputs for each row of inputs. */
export function forward(weights: readonly tf.Tensor2D[], inputs: tf.Tensor2D): tf.Tensor2D {
  let rows = tf.add<tf.Tensor2D>(timesConstant(inputs, weights[0]), weights[1]);
  for (let at = 2; at < weights.length; at += 2) rows = tf.add(times(tf.relu(rows), weights[at]), weights[at + 1]);
  return rows;
}

// The gradient of `matMul` asks for a product with one side transposed, which on wasm takes a path without SIMD that
// is twelve times as slow. These two transpose first.

function times(left: tf.Tensor2D, right: tf.Tensor2D): tf.Tensor2D {
  if (tf.getBackend() !== 'wasm') return tf.matMul(left, right);
  return tf.customGrad((...args) => {
    (args[2] as tf.GradSaveFunc)([left, right]);
    return {
      value: tf.matMul<tf.Tensor2D>(left, right),
      gradFunc: (slope: tf.Tensor2D, [keptLeft, keptRight]: tf.Tensor[]) => [
        tf.matMul(slope, tf.transpose(keptRight)),
        tf.matMul(tf.transpose(keptLeft), slope),
      ],
    };
  })(left, right);
}

function timesConstant(inputs: tf.Tensor2D, right: tf.Tensor2D): tf.Tensor2D {
  if (tf.getBackend() !== 'wasm') return tf.matMul(inputs, right);
  return tf.customGrad((...args) => {
    (args[1] as tf.GradSaveFunc)([inputs]);
    return {
      value: tf.matMul<tf.Tensor2D>(inputs, right),
      // Turning the two narrow matrices is much less work than turning the wide one.
      gradFunc: (slope: tf.Tensor2D, [kept]: tf.Tensor[]) => tf.transpose(tf.matMul(tf.transpose(slope), kept)),
    };
  })(right);
}
