import { describe, expect, it } from 'vitest';
import { checkMap } from './check.ts';
import { check, CROSSROADS, errorsOf, LINE, mapText, placesOf, rowLine, withTiles } from './map.testkit.ts';
import { PACKS } from './shipped.generated.ts';

describe('checkMap', () => {
  it('gives the map, with its warnings, only when no rule fails', () => {
    const grid = withTiles({ '3,4': '4' });
    expect(check({ grid })).toMatchObject({ map: { grid }, errors: [], warnings: [{ rule: '18' }] });
    expect(check({ grid, players: 3 }).map).toBeUndefined();
  });

  it('reports all of rules 1 to 5 in order, and holds back the rest', () => {
    const grid = withTiles({ '0,3': '.', '5,6': 'T' });
    expect(errorsOf({ grid, drop_weights: '1', symmetry: 'odd' })).toEqual([
      ['1', LINE.symmetry],
      ['4', rowLine(6)],
      ['4a', LINE.drop_weights],
    ]);
  });

  it('lists at most 20 findings for a rule', () => {
    const { errors } = check({ grid: Array(1000).fill('???????????') });
    expect(errors.map(({ rule }) => rule)).toEqual(['3', ...Array(20).fill('4')]);
  });
});

describe('rule 5', () => {
  const errorsAt = (folder, owner, grid = CROSSROADS) =>
    placesOf(checkMap(mapText({ grid }), PACKS, { folder, claimName: () => owner }).errors);

  it('takes the folder of the pack, in any letter case', () => {
    expect(errorsAt('Diner', undefined)).toEqual([]);
  });

  it('refuses another folder, before any later rule', () => {
    expect(errorsAt('drafts', undefined, withTiles({ '0,3': '.' }))).toEqual([['5', LINE.pack]]);
  });

  it('refuses a name that is taken', () => {
    expect(errorsAt('diner', 'other.map')).toEqual([['5', LINE.name]]);
  });
});
