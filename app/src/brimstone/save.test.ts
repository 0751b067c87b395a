import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../sim/brimstone/data/shipped.generated.ts';
import { Duel } from './battle/duel.ts';
import { Progress, SAVE_KEY } from './save.ts';

function shelfWith(text = null) {
  const items = new Map(text === null ? [] : [[SAVE_KEY, text]]);
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

it('pays an encounter once, and only for a win', () => {
  const shelf = shelfWith();
  const progress = new Progress(shelf);
  const paid = [false, true, true].map((isWon) => progress.finish(0, isWon));
  expect(paid).toEqual([[], CAMPAIGN.encounters[0].rewards, []]);
  expect([new Progress(shelf).won, new Progress(shelf).collection.length]).toEqual([1, 10]);
});

it('keeps only earned cards in a loadout, and a reset keeps the settings', () => {
  const stored = {
    version: 1,
    settings: { music: false },
    progress: { won: 1, cards: ['soot-imp', 'sulphur-drake', 'soot-imp'] },
  };
  const progress = new Progress(shelfWith(`\ufeff${JSON.stringify(stored)}\r\n`));
  expect(progress.muster.cards).toEqual(['soot-imp']);
  progress.reset();
  expect([progress.won, progress.muster.cards.length, progress.get('settings').music]).toEqual([0, 7, false]);
});

it('opens any save', () => {
  const section = (...keys) =>
    fc.dictionary(fc.constantFrom(...keys), fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant('ash-gate')));
  const saves = fc.record({
    progress: section('won', 'hero', 'cards'),
    duel: section('arena', 'seed', 'hero', 'cards', 'commands'),
  });
  const check = (save) => {
    const progress = new Progress(shelfWith(JSON.stringify(save)));
    expect(progress.collection).toEqual(expect.arrayContaining(progress.muster.cards));
    expect(progress.won).toBeLessThanOrEqual(CAMPAIGN.encounters.length);
    expect(Duel.resume(progress.get('duel'), {})).toBeNull();
  };
  fc.assert(fc.property(saves, check), { seed: 1, numRuns: 300 });
});
