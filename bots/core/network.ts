// A dense network's forward pass. It adds and multiplies in a fixed order, so every engine gives the same bits.

/** Layers with ReLU between them. For each in turn, `weights` holds a row for every input and then a row of biases. */
export interface Network {
  /** The inputs, each hidden layer, and the outputs. */
  readonly sizes: readonly number[];
  readonly weights: Float32Array;
}

export function countWeights(sizes: readonly number[]): number {
  return sizes.slice(1).reduce((total, width, layer) => total + (sizes[layer] + 1) * width, 0);
}

/** Runs a network on inputs that are 0 or 1. It skips the zeros in every layer, and they are most of the work. */
export class ForwardPass {
  private readonly layers: Float64Array[];
  private readonly rows: Int32Array;
  private readonly gains: Float64Array;

  constructor(private readonly network: Network) {
    const { sizes } = network;
    this.layers = sizes.slice(1).map((width) => new Float64Array(width));
    this.rows = new Int32Array(Math.max(...sizes));
    this.gains = new Float64Array(this.rows.length);
  }

  /** The first `count` of `active` are the inputs that are 1. The outputs are valid until the next run. */
  run(active: Uint16Array, count: number): Float64Array {
    const { layers, rows, gains } = this;
    const { sizes, weights } = this.network;
    let start = 0;
    for (let layer = 0; layer < layers.length; layer++) {
      const sums = layers[layer];
      const width = sums.length;
      const biases = start + sizes[layer] * width;
      for (let unit = 0; unit < width; unit++) sums[unit] = weights[biases + unit];

      if (layer === 0) {
        for (let index = 0; index < count; index++) rows[index] = active[index] * width;
        addRows(sums, weights, rows, count);
      } else {
        const below = layers[layer - 1];
        let firing = 0;
        for (let unit = 0; unit < below.length; unit++) {
          if (below[unit] <= 0) continue;
          rows[firing] = start + unit * width;
          gains[firing++] = below[unit];
        }
        addScaledRows(sums, weights, rows, gains, firing);
      }
      start = biases + width;
    }
    return layers[layers.length - 1];
  }
}

// These two take several rows in one sweep, since reading and writing `sums` costs more than the additions.

function addRows(sums: Float64Array, weights: Float32Array, rows: Int32Array, count: number): void {
  const width = sums.length;
  let index = 0;
  for (; index + 4 <= count; index += 4) {
    const a = rows[index];
    const b = rows[index + 1];
    const c = rows[index + 2];
    const d = rows[index + 3];
    for (let unit = 0; unit < width; unit++) {
      sums[unit] +=
        weights[(a + unit) | 0] + weights[(b + unit) | 0] + (weights[(c + unit) | 0] + weights[(d + unit) | 0]);
    }
  }
  for (; index < count; index++) {
    const row = rows[index];
    for (let unit = 0; unit < width; unit++) sums[unit] += weights[(row + unit) | 0];
  }
}

function addScaledRows(
  sums: Float64Array,
  weights: Float32Array,
  rows: Int32Array,
  gains: Float64Array,
  count: number,
): void {
  const width = sums.length;
  for (let index = 0; index < count; index += 2) {
    const isPair = index + 1 < count;
    const a = rows[index];
    const b = isPair ? rows[index + 1] : a;
    const gainA = gains[index];
    const gainB = isPair ? gains[index + 1] : 0;
    for (let unit = 0; unit < width; unit++) {
      sums[unit] += gainA * weights[(a + unit) | 0] + gainB * weights[(b + unit) | 0];
    }
  }
}
