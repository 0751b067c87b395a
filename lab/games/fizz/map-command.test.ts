import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LINE, mapText, placesOf } from '../../../sim/fizz/maps/map.testkit.ts';
import { PACKS, SHIPPED_MAPS } from '../../../sim/fizz/maps/shipped.generated.ts';
import { expectRefusal, fizzlab, ROOT, scratchFolder } from '../../cli/cli.testkit.ts';
import { ARENAS_FOLDER, mapFileChecker } from './map-files.ts';

const CASES = 'fixtures/fizz/map-cases';
const CROSSROADS_FILE = join(ARENAS_FOLDER, 'diner/maps/diner_crossroads.map');

function saved(path, content) {
  const file = join(scratchFolder(), path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

describe('map check', () => {
  it('gives every case its known answer', () => {
    const expected = JSON.parse(readFileSync(join(ROOT, CASES, 'expected.json'), 'utf8'));
    const names = readdirSync(join(ROOT, CASES, 'diner')).map((name) => `diner/${name}`);
    expect(names.sort()).toEqual(Object.keys(expected).sort());

    const run = fizzlab('map', 'check', '--json', ...names.map((name) => `${CASES}/${name}`));
    const rulesOf = (findings) => [...new Set(findings.map(({ rule }) => rule))];
    expect(run.json().map(({ file, errors, warnings }) => [file, rulesOf(errors), rulesOf(warnings)])).toEqual(
      names.map((name) => [
        `${CASES}/${name}`,
        expected[name].errors,
        expect.arrayContaining(expected[name].warnings ?? []),
      ]),
    );
    expect(run.status).toBe(1);
  });

  it('prints each error at its line, then a verdict for the file', () => {
    const [bad, good] = [`${CASES}/diner/ragged-row.map`, `${CASES}/diner/clean.map`];
    expect(fizzlab('map', 'check', bad, good)).toMatchObject({
      status: 1,
      stdout: `${bad}:13: rule 2: row 3 has 10 tiles and every row needs 11. Add 1.\n${bad}: 1 error\n${good}: ok\n`,
    });
  });

  it('passes a map that has only warnings', () => {
    const { status, stdout } = fizzlab('map', 'check', `${CASES}/diner/chokepoint.map`);
    expect(stdout).toMatch(/:10: rule 17: warning: .*ok, 2 warnings\n$/s);
    expect(status).toBe(0);
  });

  it.each([
    ['a missing file', () => join(scratchFolder(), 'none.map'), /none\.map: .*no such file/],
    ['a folder', () => scratchFolder(), /it is a folder/],
    ['an oversized file', () => saved('diner/big.map', mapText().padEnd(65_537, ';')), /big\.map: .*64 KB/],
    ['a binary file', () => saved('diner/art.map', Uint8Array.of(137, 80, 78, 71, 0, 0)), /art\.map: .*not a text/],
  ])('refuses %s', (_, makeFile, message) => {
    expectRefusal(fizzlab('map', 'check', '--json', makeFile()), message);
  });

  it('still reports on the files that it can read', () => {
    const { status, json } = fizzlab('map', 'check', '--json', 'none.map', CROSSROADS_FILE);
    expect([status, json()]).toEqual([2, [{ file: CROSSROADS_FILE, errors: [], warnings: [] }]]);
  });

  it('has an example in its help that works', () => {
    const [, example] = /Example:\n\s*fizzlab (.*)/.exec(fizzlab('map', 'check', '--help').stdout);
    expect(fizzlab(...example.split(' '))).toMatchObject({ status: 0, stdout: expect.stringMatching(/: ok\n$/) });
  });
});

describe('mapFileChecker', () => {
  const errorsOf = (files, shipped = SHIPPED_MAPS) =>
    files.map(mapFileChecker(PACKS, shipped)).map(({ errors }) => placesOf(errors));

  it.each([
    ['diner/a.map', []],
    ['diner/maps/a.map', []],
    ['diner/maps/maps/a.map', [['5', LINE.pack]]],
    ['diner/drafts/a.map', [['5', LINE.pack]]],
  ])('judges the folder of %s', (path, errors) => {
    expect(errorsOf([saved(path, mapText())])).toEqual([errors]);
  });

  it('refuses the second of two files with one pack and name, naming the first', () => {
    const files = [saved('diner/a.map', mapText()), saved('diner/b.map', mapText({ name: 'DRAFT' }))];
    expect(files.map(mapFileChecker(PACKS, [])).map(({ errors }) => errors)).toEqual([
      [],
      [{ rule: '5', line: LINE.name, message: expect.stringContaining(files[0]) }],
    ]);
  });

  it('lets two packs share a name', () => {
    const files = [saved('diner/a.map', mapText()), saved('beach_kiosk/a.map', mapText({ pack: 'beach_kiosk' }))];
    expect(errorsOf(files)).toEqual([[], []]);
  });

  it('knows one file by any of its paths', () => {
    const file = saved('diner/a.map', mapText());
    const link = join(dirname(file), 'link.map');
    symlinkSync(file, link);
    expect(errorsOf([file, file, `${dirname(file)}/../diner/a.map`, link])).toEqual([[], [], [], []]);
  });

  it("takes a copy of a shipped map, and refuses another map under a shipped one's name", () => {
    expect(errorsOf([saved('diner/a.map', mapText({ name: 'diner_crossroads' }))])).toEqual([[]]);
    expect(errorsOf([saved('diner/a.map', mapText({ name: 'diner_pantry' }))])).toEqual([[['5', LINE.name]]]);
  });

  it("takes a shipped map's own file when it is ahead of the module", () => {
    expect(errorsOf([CROSSROADS_FILE], [{ ...SHIPPED_MAPS[0], dropWeights: [1, 1, 1, 1, 1] }])).toEqual([[]]);
  });

  it.each([
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('reads a file saved as %s', (_, encode) => {
    expect(errorsOf([saved('diner/a.map', encode(mapText({ size: '11×13' })))])).toEqual([[]]);
  });
});
