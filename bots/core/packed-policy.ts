// A policy as text, small enough to ship in a module: each weight is rounded to 12 bits and written as two digits.
import type { Policy } from './policy.ts';

export interface PackedPolicy extends Omit<Policy, 'weights'> {
  /** The weight that one level stands for. */
  readonly unit: number;
  readonly digits: string;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const BASE = DIGITS.length;
const ZERO_LEVEL = (BASE * BASE) / 2;

export function packPolicy({ sizes, repeat, weights }: Policy): PackedPolicy {
  const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / (ZERO_LEVEL - 1) || 1;
  const pairs = Array.from(weights, (weight) => {
    const level = ZERO_LEVEL + Math.round(weight / unit);
    return DIGITS[Math.floor(level / BASE)] + DIGITS[level % BASE];
  });
  return { sizes, repeat, unit, digits: pairs.join('') };
}

export function unpackPolicy({ sizes, repeat, unit, digits }: PackedPolicy): Policy {
  const values = new Uint8Array(128);
  for (let value = 0; value < BASE; value++) values[DIGITS.charCodeAt(value)] = value;
  const weights = new Float32Array(digits.length / 2);
  for (let index = 0; index < weights.length; index++) {
    const level = BASE * values[digits.charCodeAt(2 * index)] + values[digits.charCodeAt(2 * index + 1)];
    weights[index] = (level - ZERO_LEVEL) * unit;
  }
  return { sizes, repeat, weights };
}
