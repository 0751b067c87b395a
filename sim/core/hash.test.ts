import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashBytes, hashText } from './hash.ts';
import { createRandom, randomIndex } from './random.ts';

describe('hashBytes', () => {
  it('changes with every bit, and with the length', () => {
    const bytes = new Uint8Array(103);
    const hashes = new Set(Array.from({ length: 104 }, (_, length) => hashBytes(bytes.subarray(0, length))));
    for (let bit = 0; bit < 8 * bytes.length; bit++) hashes.add(hashBytes(bytes.with(bit >> 3, 1 << (bit & 7))));
    expect(hashes.size).toBe(104 + 8 * 103);
  });

  it('does not depend on where the bytes lie in their buffer', () => {
    const property = fc.property(fc.uint8Array(), (bytes) => {
      expect(hashBytes(Uint8Array.of(9, ...bytes).subarray(1))).toBe(hashBytes(bytes));
      expect(hashBytes(bytes)).toMatch(/^[0-9a-f]{16}$/);
    });
    fc.assert(property, { seed: 1 });
  });

  it('tells 100,000 similar texts apart', () => {
    expect(new Set(Array.from({ length: 100_000 }, (_, index) => hashText(`1:${index}`))).size).toBe(100_000);
  });
});

describe('createRandom', () => {
  const start = (...parts) => Array.from({ length: 4 }, createRandom(...parts));

  it.each([[''], [0], ['0'], ['\0']])('repeats for the seed %j', (seed) => {
    expect(start(seed)).toEqual(start(seed));
  });

  it('keeps its parts apart', () => {
    expect(start('ab', 'c')).not.toEqual(start('a', 'bc'));
  });

  it('gives neighbouring seeds unrelated first numbers', () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 10_000; seed++) counts[randomIndex(createRandom(seed), 10)]++;
    const chiSquare = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile at nine degrees of freedom.
    expect(chiSquare).toBeLessThan(27.9);
  });
});
