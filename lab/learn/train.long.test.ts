import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { expectTarget, playDuels } from '../../bots/fizz/learning/duels.testkit.ts';
import { loadBots } from '../../bots/index.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { ROOT, fizzlab, scratchFolder } from '../cli/cli.testkit.ts';
import { findProgram } from '../programs.testkit.ts';
import { loadCheckpointBot } from './checkpoint.ts';
import { readTraining } from './progress.ts';

const HOUR_SECONDS = 3600;

const library = findProgram({
  title: 'libtensorflow',
  setting: 'FIZZLAB_LIBTENSORFLOW',
  names: [join(ROOT, 'build/libtensorflow/lib/libtensorflow.so'), '/usr/local/lib/libtensorflow.so'],
  install: 'see "Back ends" in docs/learning.md',
});

let buildFolder;
let settings = [];

beforeAll(() => {
  if (library === undefined) return;
  buildFolder = mkdtempSync(join(tmpdir(), 'fizzlab-'));
  const args = ['lab/learn/build-tfjs-node.sh', dirname(dirname(library)), join(buildFolder, 'native')];
  const printed = execFileSync('sh', args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' });
  settings = [...printed.matchAll(/^export (\w+)='(.*)'$/gm)];
}, 1_800_000);
afterAll(() => buildFolder && rmSync(buildFolder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function train(...flags) {
  for (const [, name, value] of settings) vi.stubEnv(name, value);
  const { status, stderr, json } = fizzlab('train', ...flags, '--out', scratchFolder(), '--json');
  expect(status, stderr).toBe(0);
  return { ...json(), stderr, points: readTraining(json().folder).points };
}

describe.skipIf(library === undefined)('tfjs-node, built from source', () => {
  const SHORT = ['--imitation', '30k', '--ppo', '30k', '--batch', '16384'];

  it('is chosen, learns what wasm does, and repeats on any number of workers', () => {
    const [native, again] = ['1', '2'].map((workers) => train(...SHORT, '--workers', workers));
    expect(native.stderr).toMatch(/, on tfjs-node\.\n/);
    expect(readFileSync(again.policy).equals(readFileSync(native.policy))).toBe(true);

    const wasm = train(...SHORT, '--backend', 'wasm');
    expect([native.backend, wasm.backend]).toEqual(['tfjs-node', 'wasm']);
    // The first iteration's rounds are the same on both, so only rounding can part them there.
    expect(native.points[0].policyLoss).toBeCloseTo(wasm.points[0].policyLoss, 2);
    expect(native.points[1].agreement).toBeGreaterThan(3 * native.points[0].agreement);
    expect(native.points[1].agreement).toBeCloseTo(wasm.points[1].agreement, 1);
  });
});

it('the default training gives a policy that beats normal', { timeout: 4 * HOUR_SECONDS * 1000 }, async () => {
  const { policy, backend, seconds, cpuSeconds } = train('--workers', '2');
  const [{ bot }, [normal]] = [await loadCheckpointBot(fizz, policy), await loadBots('fizz', ['normal'])];
  const score = playDuels(bot, normal, { seeds: 40, prefix: 'held-out' });
  console.log(JSON.stringify({ backend, seconds, cpuSeconds, ...score }));
  expectTarget(score);
});
