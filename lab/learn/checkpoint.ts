// A policy on disk, and the bot that it makes. It needs no TensorFlow.
import { basename, resolve } from 'node:path';
import { z } from 'zod';
import type { Bot } from '../../bots/core/bot.ts';
import type { Encoder } from '../../bots/core/encoder.ts';
import { countWeights } from '../../bots/core/network.ts';
import { policyBot, type Policy } from '../../bots/core/policy.ts';
import { loadEncoder } from '../../bots/index.ts';
import { InputError, quote, within } from '../../sim/core/errors.ts';
import { hashBytes, hashText } from '../../sim/core/hash.ts';
import { isRecord, parseWith } from '../../sim/core/schema.ts';
import { readText } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';
import { bequeath, inherited } from '../runs/inherited.ts';
import { MAX_HIDDEN_LAYERS, MAX_REPEAT } from './types.ts';

export const CHECKPOINT_EXTENSION = '.policy';
const FORMAT = 'fizzlab-policy';
const VERSION = 1;
export const MAX_CHECKPOINT_BYTES = 32 * 1024 * 1024;

/** A policy, and what its optimiser remembers. */
export interface Learning {
  readonly policy: Policy;
  /** Adam's two running means, each laid out as the weights are. */
  readonly moments: readonly Float32Array[];
  readonly updates: number;
}

/** The game that a policy is for. */
export interface Subject {
  readonly game: { readonly id: string };
  readonly encoder: Encoder;
}

const checkpointSchema = z.object({
  game: z.string(),
  featuresVersion: z.int(),
  sizes: z
    .array(z.int().min(1))
    .min(2)
    .max(MAX_HIDDEN_LAYERS + 2),
  repeat: z.int().min(1).max(MAX_REPEAT),
  hash: z.string(),
  weights: z.string(),
});

export function isCheckpoint(name: string): boolean {
  return name.toLowerCase().endsWith(CHECKPOINT_EXTENSION);
}

/** The bot is named for the file. The hash covers all that decides its play. */
export async function loadCheckpointBot(game: Subject['game'], path: string): Promise<{ bot: Bot; hash: string }> {
  const encoder = await loadEncoder(game.id);
  // A training that is under way replaces its latest checkpoint every few seconds.
  const whole = resolve(path);
  const policy = (inherited(whole) as Policy | undefined) ?? bequeath(whole, readCheckpoint({ game, encoder }, path));
  const name = basename(path).slice(0, -CHECKPOINT_EXTENSION.length);
  return { bot: policyBot(name, 'A trained policy.', encoder, () => policy), hash: hashPolicy(policy) };
}

export function readCheckpoint(subject: Subject, path: string): Policy {
  const raw = parseJson(readText(path, MAX_CHECKPOINT_BYTES), path);
  return within(path, () => parseCheckpoint(subject, raw));
}

export function hashPolicy({ sizes, repeat, weights }: Policy): string {
  return hashText(JSON.stringify([sizes, repeat, hashBytes(bytesOf(weights))]));
}

/** Plain JSON. */
export function formatCheckpoint({ game, encoder }: Subject, policy: Policy): object {
  const { sizes, repeat, weights } = policy;
  const head = { format: FORMAT, version: VERSION, game: game.id, featuresVersion: encoder.features.version };
  return { ...head, sizes, repeat, hash: hashPolicy(policy), weights: formatFloats(weights) };
}

export function parseCheckpoint({ game, encoder }: Subject, raw: unknown): Policy {
  if (!isRecord(raw) || raw.format !== FORMAT) throw new InputError('this is not a policy. `fizzlab train` makes one.');
  if (typeof raw.version === 'number' && raw.version > VERSION) {
    throw new InputError(`this has version ${raw.version}, and this Fizzlab reads version ${VERSION}. Update Fizzlab.`);
  }
  const stored = parseWith(checkpointSchema.extend({ version: z.literal(VERSION) }), raw);
  const { sizes, repeat, featuresVersion } = stored;
  const { features, actions } = encoder;
  if (stored.game !== game.id) throw new InputError(`this policy plays ${quote(stored.game)}, not ${game.id}.`);
  if (featuresVersion !== features.version) {
    throw new InputError(
      `this policy reads version ${featuresVersion} of the ${game.id} features, and this Fizzlab has version ${features.version}. Train it again.`,
    );
  }
  const policy = { sizes, repeat, weights: parseFloats(stored.weights, countWeights(sizes)) };
  const fits = sizes[0] === features.count && sizes.at(-1) === actions.length + 1;
  if (!fits || hashPolicy(policy) !== stored.hash) throw damaged();
  return policy;
}

/** Base64 of 32-bit floats, which are little-endian on every machine that TensorFlow.js runs on. */
export function formatFloats(values: Float32Array): string {
  return bytesOf(values).toString('base64');
}

export function parseFloats(text: string, count: number): Float32Array {
  const bytes = Buffer.from(text, 'base64');
  if (bytes.length !== 4 * count) throw damaged();
  const values = new Float32Array(new Uint8Array(bytes).buffer);
  if (!values.every(Number.isFinite)) throw damaged();
  return values;
}

function bytesOf(values: Float32Array): Buffer {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength);
}

function damaged(): InputError {
  return new InputError('its weights are damaged. Copy the file again, or use another checkpoint.');
}
