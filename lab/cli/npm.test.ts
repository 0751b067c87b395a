import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, scratchFolder } from './cli.testkit.ts';

const NPM_RUN = ['--prefix', ROOT, 'run', '-s', 'fizzlab', '--'];

it('takes paths from where the command was typed', () => {
  const cwd = scratchFolder();
  expect(spawnSync('npm', [...NPM_RUN, 'match', '--bots', 'idle,random', '--out', 'a.json'], { cwd }).status).toBe(0);
  expect(existsSync(join(cwd, 'a.json'))).toBe(true);
});

it.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('stops a tournament when npm alone gets %s', async (signal) => {
  const out = scratchFolder();
  const args = ['tournament', '--bots', 'easy,hard', '--matches', '50000', '--workers', '1', '--out', out];
  const npm = spawn('npm', [...NPM_RUN, ...args], { stdio: ['ignore', 'ignore', 'pipe'] });
  onTestFinished(() => npm.kill('SIGKILL'));
  let stderr = '';
  npm.stderr.on('data', (chunk) => (stderr += chunk));
  const results = join(out, 'results.jsonl');
  await expect
    .poll(() => statSync(results, { throwIfNoEntry: false })?.size ?? 0, { timeout: 120_000 })
    .toBeGreaterThan(0);

  npm.kill(signal);
  // The pipe closes only when Fizzlab, which shares it, has gone too.
  await once(npm, 'close');
  expect(stderr).toMatch(/Stopped after .* Run the same command again to resume/);
});
