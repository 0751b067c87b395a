// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const lockedPackages = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

const installed = lockedPackages('node_modules/.package-lock.json');
const isMissing = ([path, wanted]) => path !== '' && !wanted.optional && installed[path]?.version !== wanted.version;

if (Object.entries(lockedPackages('package-lock.json')).some(isMissing)) {
  console.error('Installing dependencies...');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
