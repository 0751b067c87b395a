import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TILE_COUNT, tileAt } from '../grid.ts';
import { blankDraft, draftOf, mirrored, painted, symmetryOf } from './draft.ts';
import { CROSSROADS, check, withTiles } from './map.testkit.ts';
import { GLYPHS, tilesWith } from './map.ts';
import { SHIPPED_MAPS } from './shipped.generated.ts';
import { SYMMETRIES } from './symmetry.ts';

const strokes = fc.array(fc.tuple(fc.nat(TILE_COUNT - 1), fc.constantFrom(...GLYPHS)), { maxLength: 60 });
const brokenRules = (grid, symmetry) => check({ grid, symmetry }).errors.map(({ rule }) => rule);

it.each([
  ['none', ['3,2']],
  ['mirror_x', ['3,2', '7,2']],
  ['mirror_y', ['3,2', '3,10']],
  ['rot180', ['3,2', '7,10']],
  ['mirror_both', ['3,2', '7,2', '3,10', '7,10']],
])('paints with %s', (symmetry, tiles) => {
  const { grid } = painted({ ...blankDraft(), symmetry }, tileAt(3, 2), 'H');
  expect(grid).toEqual(withTiles(Object.fromEntries(tiles.map((at) => [at, 'H'])), blankDraft().grid));
});

it('keeps the symmetry and the border, whatever is painted', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SYMMETRIES), strokes, (symmetry, all) => {
      const { grid } = all.reduce((draft, stroke) => painted(draft, ...stroke), { ...blankDraft(), symmetry });
      expect(brokenRules(grid, symmetry).filter((rule) => rule === '7' || rule === '15')).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('moves the spawns when one stroke places them all, and otherwise adds', () => {
  const spawnsAfter = (symmetry) => tilesWith(painted({ ...blankDraft(), symmetry }, tileAt(2, 1), 'S').grid, 'S');
  expect(spawnsAfter('mirror_both')).toEqual([tileAt(2, 1), tileAt(8, 1), tileAt(2, 11), tileAt(8, 11)]);
  expect(spawnsAfter('none')).toHaveLength(5);
});

it('gives the same draft for a stroke that changes nothing', () => {
  const draft = blankDraft();
  expect(painted(draft, tileAt(3, 3), '.')).toBe(draft);
  expect(painted(draft, tileAt(0, 3), '1')).toBe(draft);
});

it('mirrors from the top left, and finds the strongest symmetry', () => {
  const lopsided = withTiles({ '2,1': 'H', '8,11': '4' });
  expect([symmetryOf(CROSSROADS), symmetryOf(lopsided)]).toEqual(['mirror_both', 'none']);
  expect(mirrored(lopsided, 'rot180')).toEqual(withTiles({ '2,1': 'H', '8,11': 'H' }));
  expect(symmetryOf(mirrored(lopsided, 'rot180'))).toBe('rot180');
});

it('starts from a shipped map under a name of its own', () => {
  const [map] = SHIPPED_MAPS;
  expect(draftOf(map)).toMatchObject({ name: `my_${map.name}`, grid: map.grid, players: 4, symmetry: 'mirror_both' });
});
