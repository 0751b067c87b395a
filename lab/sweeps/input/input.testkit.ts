import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';

/** Any text made of these pieces. */
export function textOf(...pieces) {
  return fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((chosen) => chosen.join(''));
}

/** Every text gives a value whose numbers are all finite, or a message of one line. */
export function expectReadOrRefused(texts, parse) {
  const check = async (text) => {
    let value;
    try {
      value = await parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/\n|undefined|NaN/);
      return;
    }
    expect(JSON.parse(JSON.stringify(value))).toEqual(value);
  };
  return fc.assert(fc.asyncProperty(texts, check), { seed: 1, numRuns: 1000 });
}
