// What a shipped map must be beyond legal: fair to every seat, and quick to come to a fight.
import { describe, expect, it } from 'vitest';
import { neighbour, TILE_COUNT, tilesApart } from '../grid.ts';
import { neighboursOf, regionOf } from './layout.ts';
import { check, CROSSROADS } from './map.testkit.ts';
import { BLOCK_GLYPHS, SOLID_GLYPHS, tilesWith } from './map.ts';
import { PACKS, SHIPPED_MAPS } from './shipped.generated.ts';

describe('the shipped maps', () => {
  it('start with Crossroads, and keep each pack together', () => {
    const crossroads = { name: 'diner_crossroads', pack: 'diner', dropWeights: [62, 12, 10, 6, 10], grid: CROSSROADS };
    expect(SHIPPED_MAPS[0]).toEqual(crossroads);
    expect(SHIPPED_MAPS.map(({ pack }) => pack).join(' ')).toMatch(/^(diner ){4,}(beach_kiosk ?){4,}$/);
    expect(PACKS.map(({ id }) => id)).toEqual(['diner', 'beach_kiosk']);
  });

  it('come with and without hazards', () => {
    const hazardous = SHIPPED_MAPS.filter(({ grid }) => tilesWith(grid, 'H').length > 0).length;
    expect(hazardous).toBeGreaterThanOrEqual(3);
    expect(SHIPPED_MAPS.length - hazardous).toBeGreaterThanOrEqual(4);
  });
});

describe.each(SHIPPED_MAPS)('$name', ({ grid, pack }) => {
  const glyphs = grid.join('');
  const spawns = tilesWith(grid, 'S');
  const isOpen = (tile) => !SOLID_GLYPHS.includes(glyphs[tile]);

  it('seats four alike, without a warning', () => {
    expect(check({ grid, pack, players: 4, symmetry: 'mirror_both' })).toMatchObject({ errors: [], warnings: [] });
    expect(new Set(spawns.map((spawn) => spawn % 11)).size).toBe(2);
    expect(new Set(spawns.map((spawn) => Math.floor(spawn / 11))).size).toBe(2);
  });

  it('keeps hazards away from the spawns', () => {
    const near = tilesWith(grid, 'H').filter((hazard) => spawns.some((spawn) => tilesApart(spawn, hazard) <= 2));
    expect(near).toEqual([]);
  });

  it('has a first can that breaks a block and can be hidden from', () => {
    const pocket = regionOf(spawns[0], (tile) => '.S'.includes(glyphs[tile]));
    const breaksBlock = (can) => neighboursOf(can).some((tile) => BLOCK_GLYPHS.includes(glyphs[tile]));
    const hasShelter = (can) => pocket.some((tile) => tilesApart(tile, can) === 2);
    expect(pocket.filter((can) => tilesApart(can, spawns[0]) <= 2 && breaksBlock(can) && hasShelter(can))).not.toEqual(
      [],
    );
  });

  it('has a side exit within two tiles, whichever way a player runs down a lane', () => {
    const hasExit = (tile, direction, tilesLeft) =>
      isOpen(tile) &&
      ([direction ^ 2, direction ^ 3].some((side) => isOpen(neighbour(tile, side))) ||
        (tilesLeft > 0 && hasExit(neighbour(tile, direction), direction, tilesLeft - 1)));
    const traps = tilesWith(grid, `.SH${BLOCK_GLYPHS}`).filter((tile) =>
      [0, 1, 2, 3].some((direction) => !hasExit(tile, direction, 2)),
    );
    expect(traps).toEqual([]);
  });

  it('has at most five blocks between the spawns of a duel', () => {
    const blocksTo = Array(TILE_COUNT).fill(Infinity);
    const queue = [[spawns[0], 0]];
    for (const [tile, blocks] of queue) {
      if (!isOpen(tile) || blocks >= blocksTo[tile]) continue;
      blocksTo[tile] = blocks;
      for (const next of neighboursOf(tile)) queue.push([next, blocks + Number(BLOCK_GLYPHS.includes(glyphs[next]))]);
    }
    expect(blocksTo[spawns[3]]).toBeLessThanOrEqual(5);
  });
});
