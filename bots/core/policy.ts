import type { Player } from '../../sim/core/match.ts';
import type { Random } from '../../sim/core/random.ts';
import type { Bot } from './bot.ts';
import type { Encoder, FeatureReader } from './encoder.ts';
import { ForwardPass, type Network } from './network.ts';

/** A trained player. Its network gives a logit for each action, and then the value of the position. */
export interface Policy extends Network {
  /** The steps for which it holds each choice. */
  readonly repeat: number;
}

/** In matches a policy leans harder on its favourite than in training. Some chance is left, to break out of loops. */
const PLAY_TEMPERATURE = 0.25;

/** What a policy makes of one seat's views. A slot is one of its outputs, and all is valid until the next `weigh`. */
export class Judgement<View = unknown> {
  /** The features that hold: the first `activeCount`. */
  readonly active: Uint16Array;
  activeCount = 0;
  /** By action. */
  readonly mask: Uint8Array;
  /** By slot: its action's index, and how likely that is to be drawn. */
  readonly order: Uint8Array;
  readonly chances: Float64Array;
  value = 0;
  private readonly reader: FeatureReader<View>;
  private readonly pass: ForwardPass;

  constructor(
    private readonly encoder: Encoder<View>,
    network: Network,
  ) {
    const { actions, features } = encoder;
    this.active = new Uint16Array(features.count);
    this.mask = new Uint8Array(actions.length);
    this.order = new Uint8Array(actions.length);
    this.chances = new Float64Array(actions.length);
    this.reader = features.reader();
    this.pass = new ForwardPass(network);
  }

  /** A softmax over the actions that the rules would let count. */
  weigh(view: View, temperature: number): void {
    const { mask, order, chances } = this;
    const slots = chances.length;
    this.activeCount = this.reader.read(view, this.active, order);
    this.encoder.mask(view, mask, 0);
    const outputs = this.pass.run(this.active, this.activeCount);
    this.value = outputs[slots];

    let top = -Infinity;
    for (let slot = 0; slot < slots; slot++) if (mask[order[slot]] === 1) top = Math.max(top, outputs[slot]);
    let total = 0;
    for (let slot = 0; slot < slots; slot++) {
      total += chances[slot] = mask[order[slot]] === 1 ? decay((top - outputs[slot]) / temperature) : 0;
    }
    for (let slot = 0; slot < slots; slot++) chances[slot] /= total;
  }

  draw(random: Random): number {
    const { chances } = this;
    let left = random();
    let drawn = 0;
    for (let slot = 0; slot < chances.length && left >= 0; slot++) {
      if (chances[slot] > 0) drawn = slot;
      left -= chances[slot];
    }
    return drawn;
  }
}

/** `load` is called for each player, so that weights which are never played need never be unpacked. */
export function policyBot<View, Action>(
  name: string,
  about: string,
  encoder: Encoder<View, Action>,
  load: () => Policy,
): Bot<View, Action> {
  return { name, version: 1, about, create: (random) => playPolicy(encoder, load(), random) };
}

/** Draws every move from the network's softmax, and does nothing else. */
function playPolicy<View, Action>(
  encoder: Encoder<View, Action>,
  policy: Policy,
  random: Random,
): Player<View, Action> {
  const judgement = new Judgement(encoder, policy);
  let slot = 0;
  let heldSteps = policy.repeat;
  return {
    act(view) {
      if (heldSteps++ < policy.repeat) return encoder.repeats[judgement.order[slot]];
      heldSteps = 1;
      judgement.weigh(view, PLAY_TEMPERATURE);
      slot = judgement.draw(random);
      return encoder.actions[judgement.order[slot]];
    },
    // Coarse, because a replay keeps a note whenever it changes.
    note: () => ({
      text: judgement.value > 0.5 ? 'Expects to win' : judgement.value < -0.5 ? 'Expects to lose' : 'Sees an open game',
    }),
  };
}

const HALVINGS = 10;
const NEGLIGIBLE = 40;

/** e to the power of `-amount`, to seven digits or better, from plain arithmetic: a short series, squared ten times. */
function decay(amount: number): number {
  if (amount > NEGLIGIBLE) return 0;
  const x = amount / (1 << HALVINGS);
  let power = 1 - x * (1 - (x / 2) * (1 - (x / 3) * (1 - (x / 4) * (1 - x / 5))));
  for (let halving = 0; halving < HALVINGS; halving++) power *= power;
  return power;
}
