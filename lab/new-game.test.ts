// Follows docs/adding-a-game.md in a copy of the checkout, and does nothing that the page does not say.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { copyCheckout, ROOT } from './cli/cli.testkit.ts';

const page = readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8');

function followPage(copy) {
  for (const [, path, code] of page.matchAll(/^Create `(.*)`:\n\n```ts\n([^]*?)```/gm)) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), code);
  }
  for (const [, list, path, line] of page.matchAll(/^Add to `(\w+)` in `(.*)`, at the end:\n\n```ts\n([^]*?)```/gm)) {
    const before = readFileSync(join(copy, path), 'utf8');
    const after = before.replace(new RegExp(`(^const ${list}\\b[^]*?\\n)(?=[}\\]])`, 'm'), (head) => head + line);
    expect(after).not.toBe(before);
    writeFileSync(join(copy, path), after);
  }
}

it('a game that is added by the page has sound types, conforms, and gets tournaments, sweeps and replays', () => {
  const copy = copyCheckout();
  followPage(copy);
  const run = (line) => {
    const env = { ...process.env, NO_COLOR: '1' };
    const { status, stdout, stderr } = spawnSync(line, { cwd: copy, shell: true, encoding: 'utf8', env });
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  };

  const lines = /```sh\n([^`]*)\n```/.exec(page)[1].split('\n');
  const [tournament, sweep, , , verify] = lines
    .filter((line) => line.startsWith('fizzlab'))
    .map((line) => JSON.parse(run(`${line.replace('fizzlab', 'node lab/cli/bin.js')} --json`)));
  expect(tournament.bots.find(({ name }) => name === 'counter').wins).toBeGreaterThan(90);
  expect(sweep.points.map(({ metrics }) => metrics.turns.mean > 15)).toEqual([false, true]);
  expect(verify).toMatchObject([{ ok: true }]);
  // Without the script's own check of the packages, which here are a link.
  expect(run(lines.at(-1).replace('npm test', 'npm test --ignore-scripts'))).toMatch(/Tests +[1-9]\d+ passed/);

  const created = [...page.matchAll(/^Create `(.*)`/gm)].map(([, path]) => path);
  writeFileSync(join(copy, 'heap.json'), JSON.stringify({ extends: './tsconfig.json', include: created }));
  run('node node_modules/typescript/bin/tsc --project heap.json');
});
