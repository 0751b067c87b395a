import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { readText, writeNew, writeOverOwnKind, writeWhole } from './disk.ts';

it('reads up to the limit and not a byte more', () => {
  const file = join(scratchFolder(), 'a.txt');
  writeFileSync(file, 'x'.repeat(2048));
  expect(readText(file, 2048)).toHaveLength(2048);
  expect(() => readText(file, 1024)).toThrow(`${file}: the file is larger than the limit of 1 KB.`);
});

it.runIf(existsSync('/dev/zero'))('refuses a file that never ends', () => {
  expect(() => readText('/dev/zero', 1024)).toThrow(/larger than the limit/);
});

it('names the file and the cause', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'image'), Uint8Array.of(0x89, 0x50, 0, 0));
  expect(() => readText(join(folder, 'image'), 99)).toThrow(/image: this is not a text file/);
  expect(() => readText(join(folder, 'none'), 99)).toThrow(/none: cannot read it: there is no such file/);
  expect(() => readText(folder, 1 << 20)).toThrow(/cannot read it: it is a folder/);
  expect(() => writeWhole(join(folder, 'image/a/b'), '')).toThrow(/cannot write it: a file stands where/);
});

it('replaces only a file of its own kind, and leaves no draft behind', () => {
  const folder = join(scratchFolder(), 'new/deep');
  const file = join(folder, 'a');
  writeOverOwnKind(file, 'mine 1', 'one of mine', /^mine/);
  writeOverOwnKind(file, 'mine 2', 'one of mine', /^mine/);
  expect(() => writeOverOwnKind(file, 'yours', 'one of yours', /^yours/)).toThrow(/is not one of yours/);
  expect(() => writeOverOwnKind(folder, 'mine', 'one of mine', /^mine/)).toThrow(/left alone/);
  expect(() => writeNew(file, 'other')).toThrow(/already exists/);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['a'], 'mine 2']);
});
