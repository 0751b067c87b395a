import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../cli/cli.testkit.ts';
import { fingerprint } from './web-build.ts';

it('notices a source that is added, touched or removed, and no test', () => {
  const folder = scratchFolder();
  const source = join(folder, 'page.ts');
  const changes = (change) => {
    const before = fingerprint([folder]);
    change();
    return fingerprint([folder]) !== before;
  };
  expect(changes(() => writeFileSync(source, 'one'))).toBe(true);
  expect(changes(() => utimesSync(source, 1, 1))).toBe(true);
  expect(changes(() => writeFileSync(join(folder, 'page.test.ts'), ''))).toBe(false);
  expect(changes(() => rmSync(source))).toBe(true);
});
