import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../cli/cli.testkit.ts';
import { findProgram } from '../programs.testkit.ts';
import { bundle } from './bundle.ts';
import { environmentFor, expectSoundTypes, expectUsableInstall, run } from './package.testkit.ts';

it('depends on what the command loads, and on nothing else', async () => {
  const { metafile } = await bundle(ROOT, join(ROOT, 'build/unwritten'), { library: 'lab/index.ts' });
  const imports = Object.values(metafile.outputs).flatMap((output) =>
    output.imports.filter(({ external }) => external),
  );
  const loaded = new Set(
    imports.filter(({ path }) => !isBuiltin(path)).map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]),
  );
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  // `bench --phone` says that it needs a checkout.
  expect([...loaded].filter((name) => !(name in dependencies))).toEqual(['playwright-core']);
  // A peer of Colyseus; one that is loaded by `require`; and one that the library's types name.
  expect(Object.keys(dependencies).filter((name) => !loaded.has(name))).toEqual([
    '@colyseus/schema',
    '@tensorflow/tfjs-backend-wasm',
    'zod',
  ]);
});

// The default Node's install is the one that always runs. It needs npm's registry, or its cache.
describe('packed, and installed in an empty folder', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fizzlab-pack-'));
  const tarball = () => join(folder, readdirSync(folder)[0]);
  beforeAll(
    () => void run(ROOT, environmentFor(process.execPath), 'npm', 'pack', '--silent', '--pack-destination', folder),
    600_000,
  );
  afterAll(() => rmSync(folder, { recursive: true }));

  it('works, has types, and writes only under the current folder', { timeout: 400_000 }, async () => {
    expectSoundTypes(await expectUsableInstall(tarball(), process.execPath));
  });

  for (const major of [22, 24]) {
    const node = findProgram({
      title: `Node ${major}`,
      setting: `FIZZLAB_NODE${major}`,
      names: [`node${major}`],
      install: `micromamba create -p DIR -c conda-forge nodejs=${major}`,
    });
    it.skipIf(!node)(`and on Node ${major}, where the golden replays hold`, { timeout: 400_000 }, async () => {
      expect(run(ROOT, {}, node, '--version')).toMatch(`v${major}.`);
      await expectUsableInstall(tarball(), node);
    });
  }
});
