import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../sim/core/errors.ts';
import { hashText } from '../../sim/core/hash.ts';
import { onDisk } from '../files/disk.ts';

/** Process id, machine, start time, and a random part. All is in the name, so a claim is never half written. */
const CLAIM = /^([1-9]\d{0,8})-([0-9a-f]{8})-([0-9a-f]{8})-[0-9a-f]{8}\.lock$/;

const ATTEMPTS = 4;
const MAX_BACK_OFF_MS = 60;
const HEARTBEAT_MS = 5_000;
/** A process on another machine cannot be looked up, so its claim lapses when its heartbeat stops for this long. */
const LAPSE_MS = 30_000;

/**
 * Takes a folder for this caller alone, and gives the function that lets it go. Each contender leaves a claim and then
 * looks for others, so two can never both find none, and a dead one's claim needs no taking over.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = [process.pid, tag(hostname()), tag(startOf(process.pid) ?? ''), randomBytes(4).toString('hex')].join(
    '-',
  );
  const own = `${name}.lock`;
  const withdraw = (claim: string): void => onDisk(folder, 'write', () => rmSync(join(folder, claim), { force: true }));

  for (let attempt = 1; ; attempt++) {
    onDisk(folder, 'write', () => writeFileSync(join(folder, own), ''));
    const others = claimsIn(folder).filter((claim) => claim !== own);
    const rival = others.find((claim) => isLive(folder, claim));
    if (rival === undefined) {
      others.forEach(withdraw);
      break;
    }
    withdraw(own);
    if (attempt === ATTEMPTS) {
      throw new InputError(`${folder}: process ${parseInt(rival)} is playing this run. Wait for it, or stop it first.`);
    }
    // Two that start together both withdraw, and a random wait lets one of them go first.
    await sleep(Math.random() * MAX_BACK_OFF_MS);
  }

  // A missed beat needs no handling: a folder that has gone fails the next write of results.
  const beat = (): void => utimes(join(folder, own), new Date(), new Date(), () => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    withdraw(own);
  };
}

export function isLocked(folder: string): boolean {
  return claimsIn(folder).some((claim) => isLive(folder, claim));
}

export function isClaim(fileName: string): boolean {
  return CLAIM.test(fileName);
}

function claimsIn(folder: string): string[] {
  return onDisk(folder, 'read', () => readdirSync(folder)).filter(isClaim);
}

function isLive(folder: string, claim: string): boolean {
  const [pid, machine, start] = claim.split('-');
  if (machine !== tag(hostname())) {
    const beatMs = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return Date.now() - beatMs < LAPSE_MS;
  }
  const started = startOf(Number(pid));
  return started !== undefined && tag(started) === start;
}

/**
 * When a process started, which tells it from a later one with its id; empty where the system does not say.
 * Undefined if it is dead, and that includes a zombie, which still answers signals until its parent collects it.
 */
function startOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ESRCH') return undefined;
  }
  if (process.platform === 'win32') return '';
  const [state, start] = process.platform === 'linux' ? askProc(pid) : askPs(pid);
  return /^[ZX]/.test(state) ? undefined : start;
}

function askProc(pid: number): [state: string, start: string] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The program's name comes before these, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return [fields[0], fields[19]];
  } catch {
    return ['', ''];
  }
}

function askPs(pid: number): [state: string, start: string] {
  const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env,
  });
  const [state, ...start] = (error === undefined ? stdout : '').trim().split(/\s+/);
  return [state, start.join(' ')];
}

function tag(text: string): string {
  return hashText(text).slice(0, 8);
}
