import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { decodeText } from '../../files/decode.ts';
import { expectReadOrRefused, textOf } from './input.testkit.ts';
import { parseTable } from './table.ts';

const parse = (text) => parseTable(text, 't.csv', fizz.knobs);
const NAMES = ['drop.nothing', 'drop.shaker', 'drop.extraCan', 'drop.iceCube', 'drop.cube'];
const weights = (...values) => Object.fromEntries(NAMES.map((name, at) => [name, values[at]]));
const TABLES = [
  { name: 'Today', knobs: weights(62, 12, 10, 6, 10) },
  { name: 'Très icy', knobs: weights(55.5, 12, 10, 12.5, 10) },
];
const HEAD = 'Name,Nothing,Shaker,Extra Can,Ice Cube,Surprise Cube';
const CLEAN = `${HEAD}\nToday,62,12,10,6,10\nTrès icy,55.5,12,10,12.5,10\n`;
const GERMAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');
const eachLine = (change) => CLEAN.trim().split('\n').map(change).join('\n');

it.each(
  Object.entries({
    clean: CLEAN,
    'semicolons and decimal commas': GERMAN,
    'a sep line': `sep=;\r\n${GERMAN}`,
    tabs: CLEAN.replaceAll(',', '\t'),
    'quoted decimal commas': CLEAN.replace(/(\d+)\.5/g, '"$1,5"'),
    'everything quoted and spaced': CLEAN.replace(/[^,\n]+/g, ' "$&" '),
    'a title that names a knob': `Ice Cubes,,,,,\n"Tried in May; see notes, please"\n,,,,,\n${CLEAN}`,
    'a byte-order mark and old line ends': `\ufeff${CLEAN.replaceAll('\n', '\r\r')}`,
    'UTF-16': decodeText(Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')),
    'Windows-1252': decodeText(Buffer.from(GERMAN, 'latin1')),
    'other spellings': CLEAN.replace(HEAD, 'DROP TABLE,drop.nothing, shakers ,extra_can,ICECUBE weight,Cube'),
    'no heading over the names': CLEAN.replace('Name', ''),
    'empty columns': eachLine((line) => `,${line},,`),
    'counters, totals and notes': eachLine((line, at) => (at ? `${at},${line},100,"a,\nb"` : `#,${line},Total,Why`)),
    'footers and repeated headings': `${CLEAN}${HEAD}\nTotal,117.5,24,20,18.5,20\n\nSaved in May\n`,
    percentages: CLEAN.replace(/\d(?=[,\n])/g, '$&%'),
    'a column for each table':
      'Drops\nItem,Today,Très icy\nNothing,62,55.5\nShaker,12,12\nExtra Can,10,10\nIce Cube,6,12.5\nCube,10,10\nTotal,100,100',
  }),
)('reads a sheet with %s', (_, text) => {
  expect(parse(text)).toEqual(TABLES);
});

it.each(['Average', '№ 2 👩‍🔧'])('keeps a table that is named %s', (name) => {
  expect(parse(CLEAN.replace('Today', name))[0]).toEqual({ ...TABLES[0], name });
});

it('reads any knobs, and rows without names', () => {
  expect(parse('fuse steps;speed\n20;2,5\n30;3,125')).toEqual([
    { knobs: { fuseSteps: 20, speed: 2.5 } },
    { knobs: { fuseSteps: 30, speed: 3.125 } },
  ]);
});

it.each([
  [CLEAN.replace('Ice Cube', 'Ice Cueb'), /^t.csv:1: unknown knob "Ice Cueb". Did you mean "Ice Cube"/],
  [CLEAN.replace('Shaker', 'ice'), /^t.csv:1: drop.iceCube is given twice/],
  [CLEAN.replace('12.5', '12,5'), /^t.csv:3: "10" has no heading. If commas part the cells/],
  [CLEAN.replace(',6,', ',,'), /^t.csv:2: "Ice Cube": the cell is empty/],
  [CLEAN.replace(',6,', ',#REF!,'), /^t.csv:2: "Ice Cube": "#REF!" is not a number/],
  [CLEAN.replace(',6,', ',-6,'), /^t.csv:2: "Ice Cube": knob drop.iceCube must be a number from 0/],
  [CLEAN.replace(',6,', ',6%,'), /^t.csv:2: drop.iceCube is a percentage and drop.nothing is not/],
  [CLEAN.replace('Très', '"Très'), /^t.csv:3: a quotation mark opens a cell/],
  ['Nothing;Shaker\n1.250;3', /^t.csv:2: "Nothing": "1.250" may be a decimal or a number of thousands/],
  ['Ice Cube,fuseSteps (s)\n6,2', /^t.csv:1: unknown knob "fuseSteps \(s\)"/],
  ['Name,Shaker,Ice Cueb\nA,1,x2', /^t.csv:1: unknown knob "Ice Cueb"/],
  ['Name,Map,Shaker\nA,diner_pantry,2', /^t.csv:1: the column "Map" would do nothing/],
  ['62,12,10,6,10', /^t.csv:1: no heading names a knob. Put a row such as "Name,Nothing,Shaker/],
  [HEAD, /^t.csv:1: there are headings here, but no row/],
  [' \n', /^t.csv: the file is empty/],
  [`speed\n${'3\n'.repeat(1001)}`, /^t.csv:1002: there are more rows than the limit of 1000/],
  [`speed${',1'.repeat(3000)}`, /limit of 2000 columns/],
  ['1\n'.repeat(200_000), /larger than the limit of 256 KB/],
])('refuses (%#)', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it('reads any tables back, in any dialect', () => {
  const weight = fc.integer({ min: 0, max: 99_999 }).map((hundredths) => hundredths / 100);
  const tables = fc.array(fc.array(weight, { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 7 });
  const dialect = [fc.constantFrom(',', ';', '\t'), fc.constantFrom('.', ','), fc.constantFrom('\n', '\r\n')];
  const check = (rows, delimiter, mark, end, isTurned) => {
    const cell = (value) => String(value).replace('.', mark);
    const grid = [HEAD.split(','), ...rows.map((row, at) => [`a; b, ${at}`, ...row.map(cell)])];
    const lines = isTurned ? grid[0].map((_, at) => grid.map((row) => row[at])) : grid;
    const text = lines.map((line) => line.map((it) => (it.includes(delimiter) ? `"${it}"` : it)).join(delimiter));
    expect(parse(text.join(end))).toEqual(rows.map((row, at) => ({ name: `a; b, ${at}`, knobs: weights(...row) })));
  };
  fc.assert(fc.property(tables, ...dialect, fc.boolean(), check), { seed: 1, numRuns: 200 });
});

it('reads or refuses anything', async () => {
  await expectReadOrRefused(
    textOf('Ice', 'speed', 'Name', 'total', '1', '.', ',', ',', ';', '\n', '\n', '"', '%'),
    parse,
  );
});
