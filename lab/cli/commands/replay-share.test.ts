import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { recordAwkwardMatch } from '../../share/share.testkit.ts';
import { COMMAND, expectRefusal, fizzlab, ROOT, scratchFolder } from '../cli.testkit.ts';

const replay = await recordAwkwardMatch();

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name = '') => join(folder, name);
}

it('writes the same small page for the same replay, from any folder, over an earlier export', () => {
  const reformatted = `\uFEFF${JSON.stringify(Object.fromEntries(Object.entries(replay).reverse()), null, 4)}`;
  const at = folderWith({ 'a.json': formatReplay(replay), 'b.json': reformatted.replaceAll('\n', '\r\n') });
  const args = [COMMAND, 'replay', 'html', 'a.json'];
  expect(spawnSync(process.execPath, args, { cwd: at(), encoding: 'utf8' }).stdout).toMatch(/^Wrote a.html \(\d+ KB\)/);
  const page = readFileSync(at('a.html'), 'utf8');
  expect(page.length).toBeLessThan(400_000);
  expect(page).not.toContain(ROOT);

  writeFileSync(at('a.html'), page.replaceAll('\n', '\r\n'));
  const again = fizzlab('replay', 'html', at('b.json'), '--out', at('a.html'), '--json');
  expect(again.json()).toEqual({ file: at('a.html'), bytes: Buffer.byteLength(page) });
  expect(readFileSync(at('a.html'), 'utf8') === page).toBe(true);
});

it('leaves alone whatever is not an export', () => {
  const files = { 'a.json': formatReplay(replay), 'index.html': '<!doctype html>\n<h1>Mine</h1>' };
  const at = folderWith(files);
  for (const out of ['index.html', 'a.json', '']) {
    expectRefusal(fizzlab('replay', 'html', at('a.json'), '--out', at(out)), /not an exported replay, so it was left/);
  }
  for (const [name, text] of Object.entries(files)) expect(readFileSync(at(name), 'utf8')).toBe(text);
});

it.each([
  ['missing', undefined, /no such file/],
  ['cut short', formatReplay(replay).slice(0, -40), /ends before its JSON does/],
  ['no replay', '{}', /not a replay/],
  ['edited', formatReplay({ ...replay, seed: 'other' }), /parts from the record.*Only a replay that plays/],
])('refuses a file that is %s, and writes nothing', (_, text, message) => {
  const at = folderWith(text === undefined ? {} : { 'a.json': text });
  expectRefusal(fizzlab('replay', 'html', at('a.json')), message);
  expect(existsSync(at('a.html'))).toBe(false);
});
