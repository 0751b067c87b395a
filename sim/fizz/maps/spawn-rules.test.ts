import { describe, expect, it } from 'vitest';
import { check, CROSSROADS, errorsOf, LINE, rowLine, withRows, withTiles } from './map.testkit.ts';

describe('rule 8', () => {
  it('compares the spawns with "players", on that line', () => {
    const three = withTiles({ '9,11': '.' });
    expect(errorsOf({ grid: three })).toEqual([['8', LINE.players]]);
    expect(errorsOf({ grid: three, players: 2 })).toEqual([['8', LINE.players]]);
    expect(errorsOf({ grid: three, players: 3 })).toEqual([]);
  });

  it('is all that a grid without spawns fails', () => {
    expect(errorsOf({ grid: CROSSROADS.map((row) => row.replaceAll('S', '.')) })).toEqual([['8', LINE.players]]);
  });
});

describe('rule 9', () => {
  it.each([
    ['a block beside the spawn', { '1,2': '1' }, 'Clear (1,2).'],
    ['a hazard beside the spawn', { '2,1': 'H' }, 'Clear (2,1).'],
    ['a neighbour that leads nowhere', { '1,3': '1' }, 'Clear (1,3).'],
    ['a neighbour that leads only to a hazard', { '3,1': 'H' }, 'Clear (3,1).'],
    ['both ways blocked', { '1,2': '1', '2,1': '1' }, 'Clear (1,2) and (2,1).'],
  ])('refuses %s, with a remedy that works', (_, tiles, wayOut) => {
    const grid = withTiles(tiles);
    const { errors } = check({ grid });
    expect(errors).toMatchObject([{ rule: '9', line: rowLine(1), message: expect.stringContaining(wayOut) }]);
    const cleared = Object.fromEntries(errors[0].tiles.slice(1).map((tile) => [tile.join(), '.']));
    expect(errorsOf({ grid: withTiles(cleared, grid) })).toEqual([]);
  });

  it('needs only two of the neighbours to qualify', () => {
    // The third, (2,3), is empty and leads nowhere.
    const grid = withTiles({ '1,1': '.', '1,3': 'S', '1,4': '.', '2,3': '.' });
    expect(errorsOf({ grid })).toEqual([]);
  });
});

describe('rules 10 and 11', () => {
  it('takes spawns 6 apart, corner or not', () => {
    expect(errorsOf({ grid: withRows({ 1: '#S.....S..#' }) })).toEqual([]);
  });

  it('refuses spawns 5 apart', () => {
    expect(check({ grid: withRows({ 11: '#S....S...#' }) }).errors).toMatchObject([
      { rule: '10', line: rowLine(11), message: expect.stringMatching(/\(6,11\) is 5 tiles from the one at \(1,11\)/) },
    ]);
  });
});

describe('rule 12', () => {
  it.each(['.', '1', 'H'])('refuses a sealed %j', (glyph) => {
    const grid = withTiles({ '5,5': '#', '5,6': glyph, '5,7': '#' });
    expect(check({ grid }).errors).toMatchObject([{ rule: '12', line: rowLine(6), tiles: [[5, 6]] }]);
  });

  it('takes a pocket whose only way in is a block', () => {
    expect(errorsOf({ grid: withTiles({ '5,5': '#' }) })).toEqual([]);
  });

  it('points at the spawn that is cut off, not at the rest of the arena', () => {
    const grid = withTiles({ '4,1': '#', '3,2': '#', '2,3': '#', '1,4': '#' });
    const { errors } = check({ grid });
    expect(errors.map(({ rule }) => rule)).toEqual(['12', '13']);
    expect(errors[0].tiles.join(' ')).toBe('1,1 2,1 3,1 1,2 1,3');
  });
});

describe('rule 13', () => {
  const buried = withRows({ 1: '#S..111..S#', 3: '#.2113112.#', 5: '#11243421.#' });

  it('refuses a spawn three blocks from any floor', () => {
    expect(errorsOf({ grid: withTiles({ '6,3': '.' }, buried) })).toEqual([['13', rowLine(1)]]);
  });

  it.each(['.', 'H'])('takes %j two blocks away', (glyph) => {
    expect(errorsOf({ grid: withTiles({ '1,6': glyph }, buried) })).toEqual([]);
  });

  it('takes a pocket that holds another spawn', () => {
    expect(errorsOf({ grid: withRows({ 1: '#S.......S#', 5: '#112434211#' }, buried) })).toEqual([]);
  });
});
