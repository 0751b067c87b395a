import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { formatCheckpoint } from '../../learn/checkpoint.ts';
import { courseOf, planTraining } from '../../learn/plan.ts';
import { expectRefusal, fizzlab, scratchFolder, startFizzlab } from '../cli.testkit.ts';

const SMALL = ['train', '--imitation', '2k', '--ppo', '12,000', '--batch', '1024', '--hidden', '4', '--workers', '1'];

afterEach(() => vi.unstubAllEnvs());

/** Stands in for a tfjs-node that loads and then fails on first use, as it does on a Node that it does not know. */
function breakNative() {
  const path = join(scratchFolder(), 'native.cjs');
  writeFileSync(
    path,
    `const tf = require(require.resolve('@tensorflow/tfjs', { paths: [process.cwd()] }));
     tf.registerBackend('tensorflow', () => new tf.MathBackendCPU(), 3);`,
  );
  vi.stubEnv('FIZZLAB_TFJS_NODE', path);
}

async function interrupt(folder, signal, checkpoint) {
  const child = startFizzlab(...SMALL, '--out', folder);
  const closed = once(child, 'close');
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await vi.waitUntil(() => existsSync(join(folder, 'checkpoints', checkpoint)), { timeout: 120_000, interval: 5 });
  child.kill(signal);
  return { status: (await closed)[0], stderr };
}

describe('train', () => {
  it('falls back to wasm and says why, and resumes after Ctrl-C and after a kill', async () => {
    breakNative();
    const folder = scratchFolder();
    const stopped = await interrupt(folder, 'SIGINT', '00001.policy');
    expect(stopped.stderr).toMatch(/on wasm \(tfjs-node: Kernel .* not registered.*\)\.\n[^]*again to resume/);
    expect(stopped.status).toBe(130);
    await interrupt(folder, 'SIGKILL', '00005.policy');

    const resumed = fizzlab(...SMALL, '--out', folder, '--json');
    expect(resumed.stderr).toMatch(/Found [\d,]+ samples already learnt[^]*100% ppo/);
    expect(resumed.json()).toMatchObject({
      status: 'finished',
      backend: 'wasm',
      policy: join(folder, 'latest.policy'),
    });
    expect(resumed.json().samples).toBeGreaterThanOrEqual(14_000);
  });

  it('refuses a back end that is asked for and does not work, and writes nothing', () => {
    const folder = scratchFolder();
    vi.stubEnv('FIZZLAB_TFJS_NODE', join(folder, 'absent'));
    expectRefusal(
      fizzlab(...SMALL, '--backend', 'tfjs-node', '--out', folder),
      /does not work here: it is not installed/,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  it('refuses a count that could be read two ways', () =>
    expectRefusal(fizzlab('train', '--ppo', '1,5M'), /Write a count such as/));
});

describe('a checkpoint in --bots', () => {
  async function writePolicy(path, seed) {
    const { plan, start } = await planTraining({ hidden: [4], seed });
    writeFileSync(path, JSON.stringify(formatCheckpoint(await courseOf(plan), start)));
  }

  it('plays a match whose replay needs no model', async () => {
    const [policy, replay] = ['mine.policy', 'match.json'].map((name) => join(scratchFolder(), name));
    await writePolicy(policy, 'a');
    const played = fizzlab('match', '--bots', `${policy},neural`, '--out', replay, '--json').json();
    expect(played).toMatchObject({ winner: 1, faults: [] });
    rmSync(policy);
    expect(fizzlab('replay', 'verify', replay, '--json').json()).toMatchObject([{ ok: true, hash: played.hash }]);
  });

  it('plays a tournament on workers, which does not resume with other weights', async () => {
    const policy = join(scratchFolder(), 'mine.policy');
    const args = ['tournament', '--bots', `${policy},idle`, '--matches', '4', '--out', scratchFolder(), '--json'];
    await writePolicy(policy, 'a');
    const { bots } = fizzlab(...args, '--workers', '2').json();
    // Untrained, it soon walks into its own foam.
    expect(bots.find(({ name }) => name === policy)).toMatchObject({ label: 'mine', matches: 4, losses: 4 });
    await writePolicy(policy, 'b');
    expectRefusal(fizzlab(...args), /mine/);
  });
});
