import { checkMap } from './check.ts';
import { PACKS } from './shipped.generated.ts';

export const CROSSROADS = [
  '###########',
  '#S..1.1..S#',
  '#.#1#2#1#.#',
  '#.21.3.12.#',
  '#2#3#1#3#2#',
  '#.1243421.#',
  '#1#2%.%2#1#',
  '#.1243421.#',
  '#2#3#1#3#2#',
  '#.21.3.12.#',
  '#.#1#2#1#.#',
  '#S..1.1..S#',
  '###########',
];

/** Where `mapText` puts things, so long as no key is taken out. */
export const LINE = { format: 2, name: 3, pack: 4, size: 5, players: 6, drop_weights: 7, symmetry: 8, separator: 9 };
export const rowLine = (y) => 11 + y;

/** A map file with a comment and a blank line in it. A key set to null is left out. */
export function mapText({ grid = CROSSROADS, ...keys } = {}) {
  const header = {
    format: 1,
    name: 'draft',
    pack: 'diner',
    size: '11x13',
    players: 4,
    drop_weights: '62,12,10,6,10',
    symmetry: 'none',
    ...keys,
  };
  const lines = Object.entries(header).flatMap(([key, value]) => (value === null ? [] : [`${key}: ${value}`]));
  return ['; A draft.', ...lines, '---', '', ...grid, ''].join('\n');
}

/** `grid` with the glyph at each "x,y" changed. */
export function withTiles(glyphs, grid = CROSSROADS) {
  return grid.map((row, y) => [...row].map((glyph, x) => glyphs[`${x},${y}`] ?? glyph).join(''));
}

/** `grid` with whole rows changed, by their y. */
export function withRows(rows, grid = CROSSROADS) {
  return grid.map((row, y) => rows[y] ?? row);
}

export const check = (options, packs = PACKS) => checkMap(mapText(options), packs);

/** Findings as [rule, line]. */
export const placesOf = (findings) => findings.map(({ rule, line }) => [rule, line]);
export const errorsOf = (options) => placesOf(check(options).errors);
