import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playBots } from '../../bots/core/play.ts';
import { InputError } from '../../sim/core/errors.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { scratchFolder } from '../cli/cli.testkit.ts';
import * as checkpoints from './checkpoint.ts';
import { courseOf, planTraining } from './plan.ts';

const { plan, start } = await planTraining({ hidden: [3], repeat: 2 });
const course = await courseOf(plan);
const stored = checkpoints.formatCheckpoint(course, start);

function load(content) {
  const path = join(scratchFolder(), 'mine.policy');
  writeFileSync(path, content);
  return checkpoints.loadCheckpointBot(fizz, path);
}

describe('a checkpoint', () => {
  it('is known by its extension', () => {
    expect(['a/b.policy', 'B.POLICY', 'policy', 'a.policy.ts'].map(checkpoints.isCheckpoint)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('is a bot that plays the same match every time', async () => {
    const { bot, hash } = await load(JSON.stringify(stored));
    const play = (seed) => playBots({ game: fizz, config: fizz.parseConfig({ seats: 2 }), seed, bots: [bot, bot] });
    expect([bot.name, hash]).toEqual(['mine', stored.hash]);
    expect(play('a').faults).toEqual([]);
    expect(play('a').hash).toBe(play('a').hash);
    expect(play('b').steps).not.toBe(play('a').steps);
  });

  it('has a hash that follows its weights and its repeat, and not how it was saved', async () => {
    const indented = `\ufeff${JSON.stringify(stored, null, 2).replaceAll('\n', '\r\n')}`;
    for (const content of [indented, Buffer.from(indented, 'utf16le')])
      expect((await load(content)).hash).toBe(stored.hash);
    expect(checkpoints.hashPolicy({ ...start, repeat: 1 })).not.toBe(stored.hash);
    expect(checkpoints.hashPolicy({ ...start, weights: start.weights.with(5, 1) })).not.toBe(stored.hash);
  });

  it.each([
    [{ version: 2 }, /mine.policy: this has version 2, and this Fizzlab reads version 1/],
    [{ format: 'fizzlab-replay' }, /this is not a policy/],
    [{ game: 'brimstone' }, /plays "brimstone", not fizz/],
    [{ featuresVersion: 0 }, /version 0 of the fizz features.*Train it again/],
    [{ sizes: [1e9, 1e9, 15] }, /damaged/],
    [{ weights: `AAAA${stored.weights.slice(4)}` }, /damaged/],
    [checkpoints.formatCheckpoint(course, { ...start, weights: start.weights.with(0, NaN) }), /damaged/],
    [checkpoints.formatCheckpoint(course, { sizes: [1, 1], repeat: 1, weights: new Float32Array(2) }), /damaged/],
  ])('is refused with fault %#', (change, message) =>
    expect(load(JSON.stringify({ ...stored, ...change }))).rejects.toThrow(message),
  );

  it('is refused when it is cut short or too large', async () => {
    await expect(load(JSON.stringify(stored).slice(0, 999))).rejects.toThrow(/ends before/);
    const path = join(scratchFolder(), 'huge.policy');
    writeFileSync(path, '');
    truncateSync(path, checkpoints.MAX_CHECKPOINT_BYTES + 1);
    await expect(checkpoints.loadCheckpointBot(fizz, path)).rejects.toThrow(/32 M/);
  });

  it('with any value under any key gives the same policy or an input error', () => {
    const property = fc.property(fc.constantFrom(...Object.keys(stored)), fc.jsonValue(), (key, value) => {
      let policy;
      try {
        policy = checkpoints.parseCheckpoint(course, { ...stored, [key]: value });
      } catch (error) {
        return error instanceof InputError;
      }
      return checkpoints.hashPolicy(policy) === stored.hash;
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
