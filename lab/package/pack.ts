// Builds all that the package holds besides its data, since an installed Fizzlab has no sources and no build tools.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { GAME_IDS } from '../../sim/index.ts';
import { writeWhole } from '../files/disk.ts';
import { HOME, PACKED_FOLDER } from '../files/home.ts';
import { MODULE_HOST } from '../runs/outside/host.ts';
import { FINGERPRINT } from '../runs/queue/fingerprint.ts';
import { appFolder, ensureAppBuild, ensureWebBuild, hasApp, PAGES_FOLDER } from '../serve/web-build.ts';
import { bundle } from './bundle.ts';
import { eachOnce, formatNotices, LICENCES_FILE, licencesOf, type Licence } from './notices.ts';

const APPS = GAME_IDS.filter(hasApp);

export async function pack(): Promise<void> {
  rmSync(PACKED_FOLDER, { recursive: true, force: true });
  const [bundled] = await Promise.all([packCode(), packPages()]);
  const inPages = [PAGES_FOLDER, ...APPS.map(appFolder)].flatMap(
    (folder) => JSON.parse(readFileSync(join(folder, LICENCES_FILE), 'utf8')) as Licence[],
  );
  writeWhole(join(PACKED_FOLDER, 'NOTICES.txt'), formatNotices(eachOnce([...bundled, ...inPages])));
}

async function packCode(): Promise<Licence[]> {
  const { outputFiles, metafile } = await bundle(HOME, PACKED_FOLDER, { library: 'lab/index.ts' });
  for (const { path, contents } of outputFiles) writeWhole(join(PACKED_FOLDER, basename(path)), contents);
  for (const product of [MODULE_HOST, FINGERPRINT]) writeWhole(join(PACKED_FOLDER, product.name), await product.make());
  const tsc = [join(HOME, 'node_modules/typescript/bin/tsc'), '--project', '.config/tsconfig.package.json'];
  await promisify(execFile)(process.execPath, tsc, { cwd: HOME });
  return licencesOf(Object.keys(metafile.inputs).map((path) => join(HOME, path)));
}

async function packPages(): Promise<void> {
  await ensureWebBuild();
  for (const game of APPS) await ensureAppBuild(game);
}
