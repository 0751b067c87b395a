import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { findProgram } from '../../programs.testkit.ts';
import { loadContestants, recordContest } from '../contestants.ts';

/** So generous that only a bot which hangs is late, however busy the machine. */
export const PATIENT_MS = 20_000;

export const findPython3 = () =>
  findProgram({ title: 'Python 3', setting: 'FIZZLAB_PYTHON', names: ['python3'], install: 'apt install python3' });

/** Writes the files into a scratch folder, and gives the first one's path. */
export function writeFiles(files, folder = scratchFolder()) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

export const moduleBot = (text) => writeFiles({ 'bot.ts': text });

/** A program whose `onStep` code sees `frame`, `start`, `send` and `read`. */
export function programBot(onStep, { ready = '{ protocol: 1 }', before = '' } = {}) {
  const path = writeFiles({
    'my bot.mjs': `
      import * as fs from 'node:fs';
      import { spawn } from 'node:child_process';
      import { createInterface } from 'node:readline';
      const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
      const read = async () => JSON.parse((await lines.next()).value ?? 'null');
      const send = (message) => console.log(JSON.stringify(message));
      ${before}
      for (let message, start; (message = await read()); ) {
        const { frame } = message;
        if (message.type === 'start') (start = message), send(${ready});
        if (message.type === 'step') { ${onStep} }
      }`,
  });
  return `exec:"${process.execPath}" "${path}"`;
}

/** Loads a bot and `idle`, and gives a function that records a short match between them. */
export async function duelWith(name, { botTimeoutMs = PATIENT_MS, ...setup } = {}) {
  const contestants = await loadContestants(fizz, [name, 'idle'], { botTimeoutMs });
  const config = fizz.parseConfig({ seats: 2, maxSteps: 20, ...setup });
  return (seed = '1') => recordContest({ game: fizz, config, seed, contestants });
}

export const playOnce = async (name, options) => (await duelWith(name, options))();

export const versionOfBot = async (name) => (await loadContestants(fizz, [name]))[0].version;

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where no init process collects orphans, a dead one stays listed.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function expectGone(pids) {
  expect(pids.length).toBeGreaterThan(0);
  await expect.poll(() => pids.filter(isRunning), { timeout: PATIENT_MS }).toEqual([]);
}
