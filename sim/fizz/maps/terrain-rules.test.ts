import { describe, expect, it } from 'vitest';
import { check, CROSSROADS, errorsOf, LINE, placesOf, rowLine, withRows, withTiles } from './map.testkit.ts';
import { PACKS } from './shipped.generated.ts';

const warningsOf = (options, ...rules) => placesOf(check(options).warnings.filter(({ rule }) => rules.includes(rule)));

/** `grid` with the first `count` matches of `pattern` replaced. */
function withFirst(count, pattern, glyph, grid = CROSSROADS) {
  let left = count;
  return grid.map((row) => row.replace(pattern, (found) => (left-- > 0 ? glyph : found)));
}

describe('rule 6', () => {
  const twoLooks = [{ ...PACKS[0], solidVariants: 2 }];

  it.each(['dinner', '__proto__'])('refuses the unknown pack %j', (pack) => {
    expect(errorsOf({ pack })).toEqual([['6', LINE.pack]]);
  });

  it('refuses a look that the pack lacks, and takes its last', () => {
    expect(placesOf(check({ grid: withTiles({ '2,4': '&' }) }, twoLooks).errors)).toEqual([['6', rowLine(4)]]);
    expect(check({ grid: withTiles({ '2,4': '@' }) }, twoLooks).errors).toEqual([]);
  });
});

describe('rule 7', () => {
  it.each([
    [5, 0, '.'],
    [5, 12, '1'],
    [0, 5, 'H'],
    [10, 7, '.'],
  ])('refuses a gap at (%i,%i)', (x, y, glyph) => {
    expect(check({ grid: withTiles({ [`${x},${y}`]: glyph }) }).errors).toMatchObject([
      { rule: '7', line: rowLine(y), tiles: [[x, y]] },
    ]);
  });

  it('takes pinned solids in the border', () => {
    expect(errorsOf({ grid: withRows({ 0: '#%#@#&#####' }) })).toEqual([]);
  });
});

describe('rule 14', () => {
  const withBlocks = (count) => withFirst(CROSSROADS.join('').match(/\d/g).length - count, /\d/g, '.');

  it('needs 20 blocks', () => {
    expect(errorsOf({ grid: withBlocks(19) })).toEqual([['14', rowLine(0)]]);
    expect(errorsOf({ grid: withBlocks(20) })).toEqual([]);
  });
});

describe('rules 15 and 18', () => {
  const symmetries = ['mirror_x', 'mirror_y', 'mirror_both', 'rot180', 'none'];

  it.each([
    [{}, symmetries],
    [{ '3,4': '4', '7,4': '4' }, ['mirror_x', 'none']],
    [{ '3,4': '4', '3,8': '4' }, ['mirror_y', 'none']],
    [{ '3,4': '4', '7,8': '4' }, ['rot180', 'none']],
    [{ '3,4': '4' }, ['none']],
    [{ '2,4': '@' }, ['none']],
  ])('finds the symmetries left by %j', (tiles, holding) => {
    const grid = withTiles(tiles);
    const failing = symmetries.map((symmetry) => check({ grid, symmetry }).errors.map(({ rule }) => rule));
    expect(failing).toEqual(symmetries.map((symmetry) => (holding.includes(symmetry) ? [] : ['15'])));
    expect(warningsOf({ grid }, '18')).toEqual(holding.length > 1 ? [] : [['18', rowLine(0)]]);
  });

  it('points at the odd one of four tiles', () => {
    expect(errorsOf({ grid: withTiles({ '7,8': '4' }), symmetry: 'mirror_both' })).toEqual([['15', rowLine(8)]]);
  });

  it('asks no symmetry of a three-player map', () => {
    expect(check({ grid: withTiles({ '9,11': '.' }), players: 3 }).warnings).toEqual([]);
  });
});

describe('rules 16 and 17', () => {
  const verdictOf = (grid) => [...errorsOf({ grid }), ...warningsOf({ grid }, '17')];
  /** The left lane has a wall beside it from (2,4) down, and blocks elsewhere. */
  const walledFor = (length) =>
    withTiles(
      Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((y) => [`2,${y}`, y >= 4 && y < 4 + length ? '#' : '1'])),
    );

  it.each([
    [3, []],
    [4, [['17', rowLine(4)]]],
    [6, [['17', rowLine(4)]]],
    [7, [['16', rowLine(4)]]],
  ])('judges an upright corridor of %i, blocks and all', (length, verdict) => {
    expect(verdictOf(walledFor(length))).toEqual(verdict);
  });

  it('judges a level corridor, and lists its tiles', () => {
    expect(check({ grid: withRows({ 10: '#.####11#.#' }) }).warnings[0]).toMatchObject({
      rule: '17',
      line: rowLine(11),
      tiles: [2, 3, 4, 5].map((x) => [x, 11]),
    });
  });

  it('lets the longest corridor decide', () => {
    expect(verdictOf(withRows({ 2: '#.#######.#', 10: '#.####11#.#' }))).toEqual([['16', rowLine(1)]]);
  });
});

describe('rule 19', () => {
  const solids = (grid) => grid.join('').match(/[#%@&]/g).length;
  const base = withTiles({ '4,6': '#', '6,6': '#', '5,4': '#' });

  it('warns from a fifth of all solids, the border included', () => {
    expect(solids(base)).toBe(65);
    expect(warningsOf({ grid: withFirst(12, /#/g, '@', base) }, '19')).toEqual([]);
    expect(warningsOf({ grid: withFirst(13, /#/g, '@', base) }, '19')).toEqual([['19', rowLine(0)]]);
  });
});

describe('rule 20', () => {
  it('warns from 35 interior solids', () => {
    // Crossroads has 20.
    expect(warningsOf({ grid: withFirst(14, /\d/g, '#') }, '20')).toEqual([]);
    expect(warningsOf({ grid: withFirst(15, /\d/g, '#') }, '20')).toEqual([['20', rowLine(1)]]);
  });
});
