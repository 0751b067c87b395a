import { describe, expect, it } from 'vitest';
import { check, CROSSROADS, errorsOf, LINE, rowLine, withRows, withTiles } from './map.testkit.ts';

describe('rule 2', () => {
  it('names each odd row, even the first, and leaves rule 3 out of it', () => {
    expect(errorsOf({ grid: withRows({ 0: '##########', 5: '#.1243421..#' }) })).toEqual([
      ['2', rowLine(0)],
      ['2', rowLine(5)],
    ]);
  });
});

describe('rule 3, on the grid', () => {
  it.each([
    ['12 rows', CROSSROADS.slice(1), rowLine(11)],
    ['15 rows', [...CROSSROADS, ...CROSSROADS.slice(0, 2)], rowLine(13)],
    ['no rows', [], LINE.separator],
    ['10 columns', CROSSROADS.map((row) => row.slice(1)), rowLine(0)],
    ['12 columns', CROSSROADS.map((row) => `${row}#`), rowLine(0)],
  ])('refuses %s', (_, grid, line) => {
    expect(errorsOf({ grid })).toEqual([['3', line]]);
  });
});

describe('rule 4', () => {
  it.each([...'059$XTGR?~AFsh \t', '🥤'])('refuses %j, as one tile', (glyph) => {
    expect(check({ grid: withTiles({ '5,6': glyph }) }).errors).toMatchObject([
      { rule: '4', line: rowLine(6), tiles: [[5, 6]] },
    ]);
  });

  it.each([...'#%@&1234.H'])('takes %j', (glyph) => {
    expect(errorsOf({ grid: withTiles({ '5,5': glyph }) })).toEqual([]);
  });

  it.each([
    ['s', 'write "S"'],
    ['\u200b', 'U+200B at (5,6)'],
    ['Ѕ', '"Ѕ" (U+0405)'],
  ])('explains %j', (glyph, words) => {
    expect(check({ grid: withTiles({ '5,6': glyph }) }).errors[0].message).toContain(words);
  });
});
