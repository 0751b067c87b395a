// Each bot leads a process group, which its own children join, so one signal ends them all.
import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';

/** Windows has no groups. There Node itself ends the children of a process that dies. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Its input ends when this thread does, however that comes about. It then kills the groups that it was last told. */
const REAPER_SCRIPT = `while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- -$group; done`;

const living = new Set<ChildProcess>();
let reaper: ChildProcess | undefined;

/** Call it right after `spawn`, with `detached: HAS_GROUPS`. */
export function adopt(child: ChildProcess): void {
  if (child.pid === undefined) return;
  living.add(child);
  tellReaper();
}

export function killGroup(child: ChildProcess): void {
  if (!living.delete(child) || child.pid === undefined) return;
  try {
    process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // All of it has gone already.
  }
  tellReaper();
}

function tellReaper(): void {
  if (!HAS_GROUPS) return;
  reaper ??= startReaper();
  reaper.stdin?.write(`${[...living].map(({ pid }) => pid).join(' ')}\n`);
}

function startReaper(): ChildProcess {
  // In a group of its own, so that Ctrl-C does not reach it.
  const child = spawn('/bin/sh', ['-c', REAPER_SCRIPT], { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  const forget = (): void => {
    if (reaper === child) reaper = undefined;
  };
  child.on('error', forget).on('exit', forget).unref();
  (child.stdin as Socket).on('error', forget).unref();
  return child;
}

// The reaper would do it a moment later, but whoever waits for this process should find nothing left.
process.on('exit', () => living.forEach(killGroup));
