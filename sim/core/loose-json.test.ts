import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseLooseJson } from './loose-json.ts';

it('reads any JSON as JSON.parse does', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5, stringUnit: 'binary' }), (text) => {
      expect(parseLooseJson(text, 'f')).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

it('takes comments, trailing commas and a byte-order mark', () => {
  expect(parseLooseJson('\uFEFF{ /* a */ "a": [1, 2,], // b\r\n "b": "//", }', 'f')).toEqual({ a: [1, 2], b: '//' });
});

it.each([
  ['{\n"a": 1\n"b": 2}', 'f:3: expected a comma or }'],
  ['{"a": 1,\r"a": 2}', 'f:2: the key "a" is given twice'],
  ['{a: 1}', 'f:1: expected a key in double quotes'],
  ['[1', 'the end of the file'],
  ['[1] 2', 'expected the end of the file'],
  ['['.repeat(5000), 'nested more than 32 deep'],
])('names the line of fault %#', (text, message) => expect(() => parseLooseJson(text, 'f')).toThrow(message));
