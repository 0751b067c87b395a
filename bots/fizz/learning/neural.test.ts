import { expect, it, vi } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { countWeights } from '../../core/network.ts';
import { playBots } from '../../core/play.ts';
import { policyBot } from '../../core/policy.ts';
import { loadBots, loadRoster } from '../../index.ts';
import { Choice } from './choices.ts';
import { expectTarget, playDuels } from './duels.testkit.ts';
import { fizzEncoder } from './encoder.ts';

const weights = vi.hoisted(() => ({ areLoaded: false }));
vi.mock('./neural.generated.ts', (importOriginal) => {
  weights.areLoaded = true;
  return importOriginal();
});

it('neural is in the roster, and its weights load only for those who ask', async () => {
  await loadBots('fizz', ['easy']);
  await expect(loadBots('fizz', ['nueral'])).rejects.toThrow(/Did you mean "neural"/);
  expect(weights.areLoaded).toBe(false);
  const [neural] = await loadBots('fizz', ['Neural']);
  expect(weights.areLoaded).toBe(true);
  expect((await loadRoster('fizz')).bots).toContain(neural);
});

it("neural was trained on today's features", async () => {
  const { FEATURES_VERSION, PACKED } = await import('./neural.generated.ts');
  expect([FEATURES_VERSION, PACKED.sizes[0]]).toEqual([fizzEncoder.features.version, fizzEncoder.features.count]);
});

it('neural beats normal', async () => {
  const [neural, normal] = await loadBots('fizz', ['neural', 'normal']);
  expectTarget(playDuels(neural, normal, { seeds: 2, prefix: 'quick' }));
});

it('nothing saves a policy that wants to stand on its own can', async () => {
  const sizes = [fizzEncoder.features.count, fizzEncoder.actions.length + 1];
  const policy = { sizes, repeat: 1, weights: new Float32Array(countWeights(sizes)) };
  const biases = policy.weights.subarray(-sizes[1]);
  [biases[Choice.Drop], biases[Choice.Wait]] = [40, 20];
  const bots = [policyBot('rash', '', fizzEncoder, () => policy), ...(await loadBots('fizz', ['idle']))];
  const config = fizz.parseConfig({ seats: 2, rounds: 1, knobs: { fuseSteps: 30 } });
  expect(playBots({ game: fizz, config, seed: '', bots })).toMatchObject({ steps: 31, outcome: { winner: 1 } });
});
