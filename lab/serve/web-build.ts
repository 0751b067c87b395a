import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { InputError, messageOf } from '../../sim/core/errors.ts';
import { makeFolder, onDisk } from '../files/disk.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILD = join(ROOT, 'build');
const STAMP = join(BUILD, 'lab/sources.sha256');
const LOCK = join(BUILD, 'lab.lock');
const LOCK_POLL_MS = 200;
/** No build takes this long, so an older lock was left by a process whose id has since been reused. */
const STALE_LOCK_MS = 5 * 60_000;

const SOURCES = [
  'lab/web',
  'lab/serve/protocol.ts',
  'lab/runs/types.ts',
  'app/boards',
  'sim',
  'svelte.config.js',
  '.config/vite.config.ts',
  'package-lock.json',
];

export const PAGES_FOLDER = join(BUILD, 'lab');

/** Builds the web app unless the build was made from the sources as they are now. */
export async function ensureWebBuild(onBuild?: () => void): Promise<void> {
  const sources = fingerprint(SOURCES.map((source) => join(ROOT, source)));
  const isFresh = (): boolean =>
    existsSync(join(PAGES_FOLDER, 'index.html')) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources;
  if (isFresh()) return;

  onBuild?.();
  makeFolder(BUILD);
  while (!onDisk(LOCK, 'write', takeLock)) await sleep(LOCK_POLL_MS);
  try {
    if (isFresh()) return;
    await runVite();
    writeFileSync(STAMP, sources);
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** Changes when a file under `paths`, other than a test, is edited, added or removed. */
export function fingerprint(paths: readonly string[]): string {
  const describe = (path: string): string[] => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats === undefined || /\.test(kit)?\.ts$/.test(path)) return [];
    if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
    return readdirSync(path).flatMap((name) => describe(join(path, name)));
  };
  return createHash('sha256').update(paths.flatMap(describe).sort().join('\n')).digest('hex');
}

/** Two builds at once would empty each other's folders. */
function takeLock(): boolean {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (isLockAbandoned()) rmSync(LOCK, { force: true });
    return false;
  }
}

function isLockAbandoned(): boolean {
  try {
    if (Date.now() - statSync(LOCK).mtimeMs > STALE_LOCK_MS) return true;
    // Signal 0 only asks whether the process exists. An empty lock is one that is being written.
    process.kill(Number(readFileSync(LOCK, 'utf8')) || process.pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** In a process of its own, since SvelteKit reads its settings from the working directory. */
async function runVite(): Promise<void> {
  const args = [join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--config', '.config/vite.config.ts'];
  const env = { ...process.env, NODE_ENV: 'production', FIZZLAB_APP: 'lab', NO_COLOR: '1' };
  try {
    await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
  } catch (error) {
    throw new InputError(`the web app did not build. Run \`npm ci\` and try again.\n${messageOf(error)}`);
  }
}
