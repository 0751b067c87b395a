// Makes the bundle that lab/cli/bin.js starts.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { build, type BuildResult, type Plugin } from 'esbuild';
import { InputError } from '../../sim/core/errors.ts';
import { writeWhole } from '../files/disk.ts';
import { leavePackagesOut } from './packages-out.ts';

const MAIN = 'lab/cli/main.ts';
/** Each module that a thread or a process starts with: the name of its entry, its path, and what it only hands on. */
const WORKERS = [
  ['match-worker', 'lab/runs/worker.ts'],
  ['rollout-worker', 'lab/learn/worker.ts'],
  ['claim-worker', 'server/claims/worker.js', 'server/claims/verdict.ts'],
  ['load-server', 'server/load/server-main.ts'],
];
/** A process loads parts of its bundle as it needs them, so an old one stays for as long as a server might run on it. */
const KEPT_MS = 30 * 24 * 60 * 60_000;
const KEPT_BUNDLES = 20;

type Stamp = readonly [path: string, size: number, mtimeMs: number];

/** Gives the module to start: the bundle's, or that of the sources where nothing can be written. */
export async function bundleCommand(root: string, folder: string): Promise<string> {
  const sources = ['package-lock.json', 'tsconfig.json', 'lab/package/bundle.ts'].flatMap((path) =>
    stampOf(root, path),
  );
  // Each bundle has a folder of its own under `folder`, so all lie as deep as this one.
  const outdir = join(folder, 'new');
  const { outputFiles } = await bundle(root, outdir, {}, sources);

  const name = createHash('sha256')
    .update(outputFiles.map(({ hash }) => hash).join())
    .digest('hex')
    .slice(0, 16);
  try {
    for (const { path, contents } of outputFiles) writeWhole(join(folder, name, basename(path)), contents);
    writeWhole(join(folder, 'manifest.json'), JSON.stringify({ entry: `${name}/main.js`, sources }));
  } catch (error) {
    if (error instanceof InputError) return join(root, MAIN);
    throw error;
  }
  utimesSync(join(folder, name), new Date(), new Date());
  removeOldBundles(folder);
  return join(folder, name, 'main.js');
}

/** It writes nothing. Its files belong in `outdir`, or a folder as deep. Each source's stamp is added to `sources`. */
export function bundle(
  root: string,
  outdir: string,
  moreEntries: Readonly<Record<string, string>>,
  sources: Stamp[] = [],
): Promise<BuildResult<{ write: false; metafile: true }>> {
  const workers = WORKERS.map(([entry, path, handedOn = path]): [string, string] => [entry, handedOn]);
  return build({
    absWorkingDir: root,
    entryPoints: { main: MAIN, ...Object.fromEntries(workers), ...moreEntries },
    outdir,
    bundle: true,
    splitting: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    minifyWhitespace: true,
    mainFields: ['module', 'main'],
    // Some of the bundled packages call it for Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    logLevel: 'error',
    plugins: [leavePackagesOut, keepPlaces(root, outdir, sources)],
  });
}

function stampOf(root: string, path: string): Stamp[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  return stats === undefined ? [] : [[path, stats.size, stats.mtimeMs]];
}

/** A source finds its data by `import.meta.url`, so that keeps naming the source. A worker's names the worker's entry. */
function keepPlaces(root: string, outdir: string, sources: Stamp[]): Plugin {
  const workers = new Map(WORKERS.map(([entry, path]) => [join(root, path), `./${entry}.js`]));
  return {
    name: 'places',
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        // Before it is read, so that an edit in between makes the bundle stale and not wrong.
        sources.push(...stampOf(root, relative(root, path)));
        const urlOf = (to: string): string => `new URL(${JSON.stringify(to)}, import.meta.url)`;
        const contents = readFileSync(path, 'utf8').replace(
          /new URL\('([^']+)', import\.meta\.url\)|import\.meta\.url/g,
          (whole, target: string | undefined) => {
            const worker = target === undefined ? undefined : workers.get(resolve(dirname(path), target));
            const source = `${urlOf(relative(outdir, path).replaceAll(sep, '/'))}.href`;
            return worker === undefined ? whole.replace('import.meta.url', source) : urlOf(worker);
          },
        );
        return { contents, loader: 'ts' };
      });
    },
  };
}

function removeOldBundles(folder: string): void {
  const bundles = readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'main.js')))
    .map((name) => ({ path: join(folder, name), ageMs: Date.now() - statSync(join(folder, name)).mtimeMs }))
    .sort((one, other) => one.ageMs - other.ageMs);
  for (const [rank, { path, ageMs }] of bundles.entries()) {
    if (rank >= KEPT_BUNDLES || ageMs > KEPT_MS) rmSync(path, { recursive: true, force: true });
  }
}
