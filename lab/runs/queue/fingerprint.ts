import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { HOME, obtain, type Product } from '../../files/home.ts';
import { hashContent, versionOf } from '../outside/files.ts';

/** All that plays a match is imported from one of these. */
const ENTRIES = ['lab/runs/worker.ts', 'lab/runs/outside/module-host.ts'];

/** Stands for the source that decides results: two copies of Fizzlab with one fingerprint give the same ones. */
export function fingerprintCode(): Promise<string> {
  return obtain(FINGERPRINT);
}

export const FINGERPRINT: Product = { name: 'fingerprint.txt', make: fingerprintSources };

async function fingerprintSources(): Promise<string> {
  const { metafile } = await build({
    entryPoints: ENTRIES,
    absWorkingDir: HOME,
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
  return versionOf(paths.flatMap((path) => [path, hashContent(readFileSync(join(HOME, path)))]));
}
