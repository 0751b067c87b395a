import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { hashContent, versionOf } from '../outside/files.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** All that plays a match is imported from one of these. */
const ENTRIES = ['lab/runs/worker.ts', 'lab/runs/outside/module-host.ts'];

/** Stands for the source that decides results: two copies of Fizzlab with one fingerprint give the same ones. */
export async function fingerprintCode(root = ROOT): Promise<string> {
  const { metafile } = await build({
    entryPoints: ENTRIES,
    absWorkingDir: root,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const paths = Object.keys(metafile.inputs).sort();
  return versionOf(paths.flatMap((path) => [path, hashContent(readFileSync(join(root, path)))]));
}
