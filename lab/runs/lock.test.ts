import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROOT, scratchFolder } from '../cli/cli.testkit.ts';
import { isLocked, lockFolder } from './lock.ts';

test('a folder has one holder at a time, and letting go leaves nothing', async () => {
  const folder = scratchFolder();
  const attempts = await Promise.allSettled([lockFolder(folder), lockFolder(folder), lockFolder(folder)]);
  expect(attempts.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
  expect(attempts[1].reason.message).toContain(`process ${process.pid} is playing this run`);
  expect(isLocked(folder)).toBe(true);
  attempts[0].value();
  expect(readdirSync(folder)).toEqual([]);
});

test.runIf(process.platform === 'linux')('a killed holder blocks nobody, even as a zombie', async () => {
  const folder = scratchFolder();
  const script = `await (await import('./lab/runs/lock.ts')).lockFolder(process.argv[1]);
    console.log(process.pid); setTimeout(() => {}, 120000);`;
  // The shell turns into `sleep`, which never collects its child.
  const line = '"$0" --import tsx --input-type=module -e "$1" "$2" & exec sleep 120';
  const parent = spawn('sh', ['-c', line, process.execPath, script, folder], { cwd: ROOT });
  onTestFinished(() => void parent.kill('SIGKILL'));
  const holder = parseInt(await once(parent.stdout, 'data'));
  const wasLocked = isLocked(folder);

  process.kill(holder, 'SIGKILL');
  await vi.waitFor(() => expect(readFileSync(`/proc/${holder}/stat`, 'utf8')).toMatch(/\) Z /), 60_000);
  expect([wasLocked, isLocked(folder)]).toEqual([true, false]);
  (await lockFolder(folder))();
  expect(readdirSync(folder)).toEqual([]);
});

test('a claim does not pass to a later process with the same id', async () => {
  const folder = scratchFolder();
  const unlock = await lockFolder(folder);
  const [pid, machine, , rest] = readdirSync(folder)[0].split('-');
  unlock();
  writeFileSync(join(folder, [pid, machine, '00000000', rest].join('-')), '');
  expect(isLocked(folder)).toBe(false);
});

test("another machine's claim holds until its heartbeat stops", () => {
  const folder = scratchFolder();
  const claim = join(folder, '1-00000000-00000000-00000000.lock');
  writeFileSync(claim, '');
  expect(isLocked(folder)).toBe(true);
  utimesSync(claim, 0, 0);
  expect(isLocked(folder)).toBe(false);
});
