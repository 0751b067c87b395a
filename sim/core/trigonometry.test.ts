import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cosine, sine } from './trigonometry.ts';

it("agrees with the engine's own, at any angle", () => {
  fc.assert(
    fc.property(fc.double({ min: -1080, max: 1080, noNaN: true }), (degrees) => {
      expect(sine(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
      expect(cosine(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
    }),
    { seed: 1, numRuns: 500 },
  );
});
