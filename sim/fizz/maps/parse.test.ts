import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { checkMap } from './check.ts';
import { CROSSROADS, mapText, withTiles } from './map.testkit.ts';
import { GLYPHS } from './map.ts';
import { parseMap } from './parse.ts';
import { PACKS } from './shipped.generated.ts';

const RUNS = { seed: 20, numRuns: 300 };
const DRAFT = { name: 'draft', pack: 'diner', dropWeights: [62, 12, 10, 6, 10], grid: CROSSROADS };

describe('parseMap', () => {
  it('reads a map from any folder', () => {
    expect(parseMap(mapText(), 'downloads/draft.map')).toEqual(DRAFT);
  });

  it('names the place, the cause and the way out', () => {
    expect(() => parseMap(mapText({ grid: withTiles({ '1,2': '1' }) }), 'corner.map')).toThrow(
      new InputError(
        'corner.map:12: rule 9: the spawn at (1,1) has one free neighbour and needs two, ' +
          'each a "." with another "." beside it. Clear (1,2).',
      ),
    );
  });

  it('says how many errors follow the first', () => {
    const text = mapText({ grid: withTiles({ '1,2': '1', '9,2': '1', '0,5': '.' }) });
    expect(() => parseMap(text, 'a.map')).toThrow(/^a\.map:16: rule 7: .* lists 2 more errors\.$/);
  });

  it('takes 64 KB and no more', () => {
    expect(parseMap(mapText().padEnd(65_536, ';'), 'a.map')).toEqual(DRAFT);
    expect(() => parseMap(mapText().padEnd(65_537, ';'), 'a.map')).toThrow(/^a\.map: .* limit of 64 KB/);
  });

  it.each(['__proto__', '../../up', '<img src=x>', '$(date) `date`', 'a: "b"', 'café 🥤'])(
    'keeps %j as text',
    (name) => {
      expect(parseMap(mapText({ name }), 'a.map')).toEqual({ ...DRAFT, name });
    },
  );
});

describe('on any text', () => {
  const spliced = fc
    .tuple(fc.nat(mapText().length), fc.nat(30), fc.string({ unit: 'binary', maxLength: 8 }))
    .map(([at, cut, put]) => mapText().slice(0, at) + put + mapText().slice(at + cut));
  const place = fc.tuple(fc.nat(10), fc.nat(12)).map(String);
  const repainted = fc
    .array(fc.tuple(place, fc.constantFrom(...GLYPHS)), { maxLength: 200, size: 'max' })
    .map((tiles) => mapText({ grid: withTiles(Object.fromEntries(tiles)), symmetry: 'rot180' }));
  const flooded = fc.constantFrom(...GLYPHS).map((glyph) => mapText({ grid: Array(13).fill(glyph.repeat(11)) }));
  const texts = fc.oneof(fc.string({ unit: 'binary' }), spliced, repainted, flooded);

  it('gives a map or one line of input error', () => {
    fc.assert(
      fc.property(texts, (text) => {
        let outcome;
        try {
          outcome = parseMap(text, 'a.map');
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^a\.map:\d+: rule \d+a?: [^\n\r]+\.$/);
          return;
        }
        expect(outcome.grid.join('')).toMatch(/^[#%@&1-4.SH]{143}$/);
      }),
      RUNS,
    );
  });

  it('points only at lines of the file and tiles of the field', () => {
    fc.assert(
      fc.property(texts, (text) => {
        const { errors, warnings } = checkMap(text, PACKS);
        const lineCount = text.split(/\r\n|\r|\n/).length;
        const strays = [...errors, ...warnings].filter(
          ({ line, tiles = [] }) => !(line >= 1 && line <= lineCount && tiles.every(([x, y]) => x < 11 && y < 13)),
        );
        expect(strays).toEqual([]);
      }),
      RUNS,
    );
  });
});

describe('a loosely saved file', () => {
  const space = fc.string({ unit: fc.constantFrom(' ', '\t', '\u00a0'), maxLength: 3 });
  const comment = fc.constantFrom('', ';', '; name: other', ';---', '; ####');
  const loosened = (line) => {
    const words = line.includes(':') ? line.split(/ |(?=[:,])|(?<=,)/) : [line];
    const typed = words.map((word) => (line.includes(':') ? fc.mixedCase(fc.constant(word)) : fc.constant(word)));
    const parts = fc.tuple(...typed.flatMap((word) => [space, word]), space, comment);
    return fc.tuple(fc.array(comment, { maxLength: 2 }), parts).map(([above, own]) => [...above, own.join('')]);
  };
  const saved = (text) =>
    fc
      .tuple(fc.constantFrom('', '\ufeff'), fc.constantFrom('\n', '\r\n', '\r'), ...text.split('\n').map(loosened))
      .map(([mark, ending, ...lines]) => ({ text: mark + lines.flat().join(ending), lines: lines.flat() }));

  it('reads as the clean one', () => {
    fc.assert(
      fc.property(saved(mapText({ symmetry: 'mirror_both' })), ({ text }) => {
        expect(parseMap(text, 'a.map')).toEqual(DRAFT);
      }),
      RUNS,
    );
  });

  it('has its faults reported on their real lines', () => {
    fc.assert(
      fc.property(saved(mapText({ grid: withTiles({ '5,6': '?' }) })), ({ text, lines }) => {
        const line = lines.findIndex((typed) => typed.includes('?')) + 1;
        expect(checkMap(text, PACKS).errors).toMatchObject([{ rule: '4', line }]);
      }),
      RUNS,
    );
  });
});
