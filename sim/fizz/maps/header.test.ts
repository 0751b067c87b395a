import { describe, expect, it } from 'vitest';
import { checkMap } from './check.ts';
import { check, errorsOf, LINE, mapText, placesOf, rowLine } from './map.testkit.ts';
import { MAX_DROP_WEIGHT } from './map.ts';
import { PACKS } from './shipped.generated.ts';

describe('rule 1', () => {
  it.each([
    ['format', '2'],
    ['format', '1.0'],
    ['format', ''],
    ['name', ''],
    ['name', 'red\u001b[31m'],
    ['pack', ''],
    ['players', '1'],
    ['players', '5'],
    ['players', '0x4'],
    ['players', 'four'],
    ['symmetry', 'diagonal'],
    ['symmetry', 'constructor'],
  ])('refuses %s: %j on its line', (key, value) => {
    expect(errorsOf({ [key]: value })).toEqual([['1', LINE[key]]]);
  });

  it.each(['format', 'name', 'pack', 'size', 'players'])('reports a missing %s where the header ends', (key) => {
    expect(errorsOf({ [key]: null })).toEqual([['1', LINE.separator - 1]]);
  });

  it('needs neither symmetry nor tags, and takes any tags', () => {
    expect(errorsOf({ symmetry: null })).toEqual([]);
    expect(errorsOf({ tags: '' })).toEqual([]);
    expect(errorsOf({ tags: 'a: b, c' })).toEqual([]);
  });

  it('offers the nearest key for an unknown one', () => {
    expect(check({ symetry: 'none' }).errors).toEqual([
      { rule: '1', line: 9, message: expect.stringContaining('Did you mean "symmetry"?') },
    ]);
  });

  it('refuses a repeated key in any letter case, naming the first', () => {
    expect(check({ DROP_WEIGHTS: '1,1,1,1,1' }).errors).toEqual([
      { rule: '1', line: 9, message: expect.stringContaining('already set on line 7') },
    ]);
  });

  it.each(['# a comment', '__proto__: 1', 'toString: 1'])('refuses the line %j', (line) => {
    expect(placesOf(checkMap(`\n${line}\n${mapText()}`, PACKS).errors)).toEqual([['1', 2]]);
  });

  it('reports a forgotten separator once, at the grid', () => {
    expect(placesOf(checkMap(mapText().replace('---', ''), PACKS).errors)).toEqual([['1', rowLine(0)]]);
  });

  it.each([
    ['', 1, /empty/],
    ['; nothing\n\n', 1, /empty/],
    ['Dear diary,\ntoday I drew no map.\n', 2, /no grid/],
  ])('has one thing to say about %j', (text, line, cause) => {
    expect(checkMap(text, PACKS).errors).toEqual([{ rule: '1', line, message: expect.stringMatching(cause) }]);
  });
});

describe('rule 3, on size', () => {
  it.each(['13x11', '11x14', '11', '11x13x1', 'large', ''])('refuses %j', (size) => {
    expect(errorsOf({ size })).toEqual([['3', LINE.size]]);
  });

  it.each(['11X13', '11×13', '11 x 13'])('takes %j', (size) => {
    expect(errorsOf({ size })).toEqual([]);
  });
});

describe('rule 4a', () => {
  const tooHeavy = `1,1,1,1,${MAX_DROP_WEIGHT + 1}`;
  const malformed = ['', '1,2,3,4', '1,2,3,4,5,6', '1,,3,4,5', '1;2;3;4;5', '-1,2,3,4,5', '1.5,2,3,4,5', '1e3,2,3,4,5'];

  it.each([...malformed, '0,0,0,0,0', tooHeavy])('refuses %j', (weights) => {
    expect(errorsOf({ drop_weights: weights })).toEqual([['4a', LINE.drop_weights]]);
  });

  it('refuses a header without weights', () => {
    expect(errorsOf({ drop_weights: null })).toEqual([['4a', LINE.separator - 1]]);
  });

  it.each([[[0, 0, 0, 0, 1]], [Array(5).fill(MAX_DROP_WEIGHT)]])('takes %j', (weights) => {
    expect(check({ drop_weights: weights.join(' , ') }).map.dropWeights).toEqual(weights);
  });
});
