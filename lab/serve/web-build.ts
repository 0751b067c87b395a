import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { InputError, messageOf } from '../../sim/core/errors.ts';
import { GAME_IDS } from '../../sim/index.ts';
import { makeFolder, onDisk } from '../files/disk.ts';
import { HOME, IS_INSTALLED } from '../files/home.ts';
import { playerPath } from '../share/page.ts';

const BUILD = join(HOME, 'build');
const LOCK_POLL_MS = 200;
/** No build takes this long, so an older lock was left by a process whose id has since been reused. */
const STALE_LOCK_MS = 5 * 60_000;

const SHARED_SOURCES = [
  'app/art',
  'app/boards',
  'bots',
  'sim',
  'svelte.config.js',
  '.config/vite.config.ts',
  '.config/licences-plugin.ts',
  'lab/package/notices.ts',
  'package-lock.json',
];
const APP_SOURCES = [...SHARED_SOURCES, 'app/src', 'server/protocol', 'package.json'];
/** Of the lab and of its player. */
const LAB_SOURCES = [
  ...SHARED_SOURCES,
  'lab/web',
  'lab/files',
  'lab/games',
  'lab/season',
  'lab/stats',
  'lab/sweeps',
  'lab/share',
  'lab/serve/protocol.ts',
  'lab/runs/types.ts',
  'server/rules',
  'server/protocol',
  '.config/vite.player.config.ts',
];

export const PAGES_FOLDER = join(BUILD, 'lab');

/** Builds the web app unless the build was made from the sources as they are now. */
export async function ensureWebBuild(onBuild?: () => void): Promise<void> {
  await ensureBuild(PAGES_FOLDER, LAB_SOURCES, onBuild, async () => {
    const lab = runVite('.config/vite.config.ts', { FIZZLAB_APP: 'lab' });
    const [players] = await Promise.all([Promise.all(GAME_IDS.map((game) => ensurePlayerBuild(game))), lab]);
    players.forEach((file, at) => copyFileSync(file, join(PAGES_FOLDER, playerPath(GAME_IDS[at]))));
  });
}

/** The same for the player of a game's shared replays, which takes a fraction of the time. Gives its file. */
export async function ensurePlayerBuild(game: string, onBuild?: () => void): Promise<string> {
  if (IS_INSTALLED) return join(PAGES_FOLDER, playerPath(game));
  const folder = join(BUILD, 'player', game);
  await ensureBuild(folder, LAB_SOURCES, onBuild, () =>
    runVite('.config/vite.player.config.ts', { FIZZLAB_GAME: game }),
  );
  return join(folder, 'index.html');
}

/** Whether people can play the game, and not only bots. */
export function hasApp(game: string): boolean {
  return existsSync(IS_INSTALLED ? appFolder(game) : join(HOME, 'app/src/routes', `(${game})`));
}

export function appFolder(game: string): string {
  return join(BUILD, 'apps', game);
}

/** The same for a game's app. */
export async function ensureAppBuild(game: string, onBuild?: () => void): Promise<void> {
  await ensureBuild(appFolder(game), APP_SOURCES, onBuild, () =>
    runVite('.config/vite.config.ts', { FIZZLAB_APP: game }),
  );
}

async function ensureBuild(
  folder: string,
  paths: readonly string[],
  onBuild: (() => void) | undefined,
  build: () => Promise<void>,
): Promise<void> {
  if (IS_INSTALLED) return;
  const [stamp, lock] = [join(folder, 'sources.sha256'), `${folder}.lock`];
  const sources = fingerprint(paths.map((path) => join(HOME, path)));
  const isFresh = (): boolean =>
    existsSync(join(folder, 'index.html')) && existsSync(stamp) && readFileSync(stamp, 'utf8') === sources;
  if (isFresh()) return;

  onBuild?.();
  makeFolder(dirname(folder));
  while (!onDisk(lock, 'write', () => takeLock(lock))) await sleep(LOCK_POLL_MS);
  try {
    if (isFresh()) return;
    await build();
    writeFileSync(stamp, sources);
  } finally {
    rmSync(lock, { force: true });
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
function takeLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (isLockAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  }
}

function isLockAbandoned(lock: string): boolean {
  try {
    if (Date.now() - statSync(lock).mtimeMs > STALE_LOCK_MS) return true;
    // Signal 0 only asks whether the process exists. An empty lock is one that is being written.
    process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** In a process of its own, since SvelteKit reads its settings from the working directory. */
async function runVite(config: string, settings: Readonly<Record<string, string>>): Promise<void> {
  if (/[#?]/.test(HOME)) {
    throw new InputError(
      `${HOME}: Vite cannot build in a folder whose path has a # or a ?. Move or rename the checkout.`,
    );
  }
  const args = [join(HOME, 'node_modules/vite/bin/vite.js'), 'build', '--config', config];
  const env = { ...process.env, NODE_ENV: 'production', NO_COLOR: '1', ...settings };
  try {
    await promisify(execFile)(process.execPath, args, { cwd: HOME, env });
  } catch (error) {
    throw new InputError(`the web app did not build. Run \`npm ci\` and try again.\n${messageOf(error)}`);
  }
}
