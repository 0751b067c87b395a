import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { formatControls, HANDS_OFF, parseControls } from './controls.ts';

const notches = fc.integer({ min: -10, max: 10 });
const controls = fc.record({
  right: notches,
  up: notches,
  launch: fc.boolean(),
  boost: fc.boolean(),
  dive: fc.boolean(),
});

it('reads back all that it writes', () => {
  fc.assert(
    fc.property(controls, (held) => void expect(parseControls(formatControls(held))).toEqual(held)),
    { seed: 1 },
  );
});

it.each([
  ['', {}],
  ['None', {}],
  ['left0', {}],
  ['  LEFT 3,  up + Boost ', { right: -3, up: 10, boost: true }],
  ['launch down10', { up: -10, launch: true }],
])('reads %j', (text, held) => expect(parseControls(text)).toEqual({ ...HANDS_OFF, ...held }));

it.each(['left11', 'left-3', 'up2.5', 'fire', 'boost2'])('refuses %j', (text) => {
  expect(() => parseControls(text)).toThrow(/is no control\. Write launch/);
});

it('answers any text with controls in range, or with an input error', () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('left', 'up', 'dive', '7', '99', ' '));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      try {
        const { right, up } = parseControls(words.join(''));
        expect([right, up].every((value) => Number.isInteger(value) && Math.abs(value) <= 10)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
