import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TILE_COUNT, tileAt } from '../../../../sim/fizz/grid.ts';
import { checkMap } from '../../../../sim/fizz/maps/check.ts';
import { draftOf, painted } from '../../../../sim/fizz/maps/draft.ts';
import { formatDraft } from '../../../../sim/fizz/maps/draft-text.ts';
import { CROSSROADS, withTiles } from '../../../../sim/fizz/maps/map.testkit.ts';
import { GLYPHS } from '../../../../sim/fizz/maps/map.ts';
import { PACKS, SHIPPED_MAPS } from '../../../../sim/fizz/maps/shipped.generated.ts';
import { hasShippedName, reviewDraft } from './review.ts';
import { sceneOf } from './scene.ts';

const sound = { ...draftOf(SHIPPED_MAPS[0]), grid: CROSSROADS };

it("does not let a field's fault hide the grid's", () => {
  const review = reviewDraft({ ...sound, name: ' ', dropWeights: [...'00000'], grid: withTiles({ '5,1': 'H' }) });
  expect(review.fields).toEqual({
    name: expect.stringMatching(/no value/),
    dropWeights: expect.stringMatching(/is 0/),
  });
  expect(review.flaws).toMatchObject([{ rule: '15', isError: true, tiles: expect.arrayContaining([tileAt(5, 1)]) }]);
  expect(review.errorCount).toBe(3);
});

it('refuses what a saved file would read as something else', () => {
  const { fields } = reviewDraft({ ...sound, name: 'a;b', tags: 'c;d', dropWeights: ['1', '1', '1', '1', '1;2'] });
  expect(Object.values(fields)).toEqual(
    [/semicolon/, /semicolon/, /whole number/].map((words) => expect.stringMatching(words)),
  );
});

it('finds no error exactly when the saved file passes the check, and can draw any draft', () => {
  const strokes = fc.array(fc.tuple(fc.nat(TILE_COUNT - 1), fc.constantFrom(...GLYPHS)), { maxLength: 5 });
  const verdicts = new Set();
  fc.assert(
    fc.property(strokes, fc.constantFrom('7', '7', ' 0 ', '', '1.5'), (all, weight) => {
      const start = { ...sound, dropWeights: sound.dropWeights.with(1, weight) };
      const draft = all.reduce((before, stroke) => painted(before, ...stroke), start);
      const passes = checkMap(formatDraft(draft), PACKS).map !== undefined;
      verdicts.add(passes);
      expect(reviewDraft(draft).errorCount === 0).toBe(passes);
      expect(sceneOf(draft.grid, draft.pack).frame.players.length).toBeLessThanOrEqual(4);
    }),
    { seed: 3, numRuns: 100 },
  );
  expect(verdicts.size).toBe(2);
});

it("knows a shipped map's name in any letter case", () => {
  expect([sound, { ...sound, name: ' Diner_Pantry' }].map(hasShippedName)).toEqual([false, true]);
});
