import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const COMMAND = join(ROOT, 'lab/cli/bin.js');

const nodeArgs = (args) => [COMMAND, ...args];

/** Runs the real command to its end, from the checkout's root. */
export function fizzlab(...args) {
  const options = { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, nodeArgs(args), options);
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Starts the real command and leaves it running. */
export function startFizzlab(...args) {
  return spawn(process.execPath, nodeArgs(args), { cwd: ROOT });
}

/** Collects what a process prints, and kills it when the test ends. */
export function follow(child) {
  const closed = once(child, 'close');
  const followed = {
    stdout: '',
    stderr: '',
    says: (pattern) => expect.poll(() => followed.stdout + followed.stderr, { timeout: 120_000 }).toMatch(pattern),
    status: async () => (await closed)[0],
    kill: (signal = 'SIGKILL') => (child.kill(signal), followed.status()),
  };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (followed[name] += text));
  onTestFinished(() => followed.kill());
  return followed;
}

/** Bad input: status 2, one line that matches, and no stack trace. */
export function expectRefusal({ status, stdout, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}

/** A folder that is removed when the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fizzlab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** All that the command and the tests of the rules need, in a scratch folder, with the checkout's packages linked. */
export function copyCheckout() {
  const copy = scratchFolder();
  const filter = (path) => !/lab.web.(?!text)/.test(path);
  for (const name of 'sim bots lab app/art app/boards server .config package.json tsconfig.json'.split(' ')) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return copy;
}
