import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { checkMap } from './check.ts';
import { draftOf } from './draft.ts';
import { formatDraft, openDraft } from './draft-text.ts';
import { CROSSROADS, mapText, withRows, withTiles } from './map.testkit.ts';
import { PACKS, SHIPPED_MAPS } from './shipped.generated.ts';

const open = (text) => openDraft(text, 'mine.map').draft;
const cases = new URL('../../../fixtures/fizz/map-cases/diner/', import.meta.url);

const LOOSE = [
  '; My first map ',
  '',
  '  Name :  The $& Diner ; working title',
  'Size: 11 × 13',
  'PACK: Diner',
  'drop_weights: 62, 12, 10, 6, 10\t; from the table',
  'Tags: Open, Fast ; for the list',
  'players: 4',
  'format: 1',
  '--- ; the grid',
  ...withRows({ 1: `  ${CROSSROADS[1]}  ; spawns`, 6: `; the middle\r\n${CROSSROADS[6]}` }),
  '',
  '; To do: more hazards',
].join('\r\n');

it.each(SHIPPED_MAPS)('saves a draft of $name as a file that plays alike', (map) => {
  const report = checkMap(formatDraft(draftOf(map)), PACKS);
  expect(report).toEqual({ map: { ...map, name: `my_${map.name}` }, errors: [], warnings: [] });
});

it('saves a sound file that was not edited exactly as it was', () => {
  const texts = [LOOSE, ...readdirSync(cases).map((name) => readFileSync(new URL(name, cases), 'utf8'))];
  const sound = texts.filter((text) => checkMap(text, PACKS).map !== undefined);
  expect(sound.length).toBeGreaterThan(5);
  for (const text of sound) expect(formatDraft(open(text))).toBe(text);
});

it('changes only the values that were edited, and keeps the comments beside them', () => {
  const edits = { name: 'The $1 Bar', dropWeights: ['1', '2', '3', '4', ' 5'], tags: '', symmetry: 'mirror_x' };
  const saved = formatDraft({ ...open(LOOSE), ...edits, grid: withTiles({ '5,1': 'H' }) });
  const expected = LOOSE.replace('Name :  The $& Diner', () => 'name: The $1 Bar')
    .replace('62, 12, 10, 6, 10', '1,2,3,4,5')
    .replace('Tags: Open, Fast', '')
    .replace('#S..1.1..S#', '#S..1H1..S#');
  expect(saved).toBe(expected);
  expect(formatDraft({ ...open(LOOSE), symmetry: 'none' })).toContain('format: 1\r\nsymmetry: none\r\n--- ;');
});

it('opens a damaged file, says what it guessed, and keeps as comments the lines that have no place', () => {
  const grid = [...withRows({ 1: '#s..1?1..S#', 2: '#.#1#2#1#.' }), '#####'];
  const text = mapText({ grid, author: 'Me', pack: 'moon', players: null }).replace('---\n', '');
  const { draft, guesses } = openDraft(text, 'mine.map');
  expect(draft).toMatchObject({ grid: CROSSROADS, pack: 'diner', players: 4 });
  expect(guesses.join('\n')).toMatch(/^line 4: there is no pack "moon"[^]*^line 8: .*"author"[^]*row 2 has 10 tiles/m);
  const saved = formatDraft(draft);
  expect(checkMap(saved, PACKS).errors).toEqual([]);
  expect(saved).toMatch(/^; author: Me$[^]*^; #####$/m);
});

it.each([
  ['', /mine\.map:1: rule 1: the file is empty/],
  ['title: notes\n---\nSome words.', /mine\.map: this has no grid/],
  [' '.repeat(70_000), /mine\.map: .*64 KB/],
])('refuses what is no map', (text, message) => {
  expect(() => open(text)).toThrow(message);
});

it('opens or refuses any damage, and then saves a file that opens as the same draft, comments and all', () => {
  const scrap = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 4 }), fc.constantFrom(...'\n\r;:#ß', '\n---\n'));
  const cuts = fc.array(fc.tuple(fc.nat(LOOSE.length), fc.nat(40), scrap), { maxLength: 4 });
  const commentsOf = (text) => text.match(/;[^\r\n]*/g) ?? [];
  fc.assert(
    fc.property(cuts, (all) => {
      const text = all.reduce((whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut), LOOSE);
      let draft;
      try {
        draft = open(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const saved = formatDraft(draft);
      expect(open(saved)).toEqual({ ...draft, original: saved });
      expect(commentsOf(text).filter((comment) => !saved.includes(comment))).toEqual([]);
    }),
    { seed: 2, numRuns: 500 },
  );
});
