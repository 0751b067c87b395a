import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { copyCheckout } from '../cli/cli.testkit.ts';

it('runs the sources as they are now: after an edit, with its bundle gone, and where it can write none', () => {
  const copy = copyCheckout();
  const games = () =>
    spawnSync(process.execPath, ['lab/cli/bin.js', 'games', 'fizz'], { cwd: copy, encoding: 'utf8' }).stdout;
  const bundles = () => readdirSync(join(copy, 'build/command')).filter((name) => !name.endsWith('.json'));

  expect(games()).toContain('Does nothing.');
  const source = join(copy, 'bots/core/bot.ts');
  writeFileSync(source, readFileSync(source, 'utf8').replace('Does nothing.', 'Sits it out.'));
  expect(games()).toContain('Sits it out.');
  // A process that started before the edit may still load parts of the first.
  expect(bundles()).toHaveLength(2);

  for (const name of bundles()) rmSync(join(copy, 'build/command', name), { recursive: true });
  expect(games()).toContain('Sits it out.');
  expect(bundles()).toHaveLength(1);

  rmSync(join(copy, 'build'), { recursive: true });
  writeFileSync(join(copy, 'build'), 'a file in the way');
  expect(games()).toContain('Sits it out.');
});
