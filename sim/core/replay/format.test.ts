import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fizz } from '../../fizz/game.ts';
import { loadGame } from '../../index.ts';
import { InputError } from '../errors.ts';
import { formatReplay, parseReplay } from './format.ts';
import { formatLane, parseLane } from './lane.ts';
import { record } from './replay.testkit.ts';
import { verifyReplay } from './verify.ts';

const replay = record('hard,normal');
const edit = (change) => {
  const copy = structuredClone(replay);
  change(copy);
  return copy;
};

describe('lanes', () => {
  const actions = Array.from({ length: 20_000 }, (_, index) => index);

  const read = (text, steps) => {
    const lane = [];
    parseLane(text, actions, lane, 0, steps);
    return lane;
  };

  it('write runs as letters and counts', () => {
    expect(formatLane([0, 0, 0, 1, 25, 26, 26])).toBe('a3bzBa2');
  });

  it('read back as they were written', () => {
    const runs = fc.array(fc.tuple(fc.oneof(fc.nat(5), fc.nat(19_999)), fc.integer({ min: 1, max: 120 })));
    const property = fc.property(runs, (drawn) => {
      const lane = drawn.flatMap(([index, count]) => Array(count).fill(index));
      expect(read(formatLane(lane), lane.length)).toEqual(lane);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    ['a999999999999999999999', /more than its 10 steps/],
    ['a9', /holds 9 steps/],
    ['a9!', /no action is named at "!"/],
    ['ZZZZa10', /no action/],
    ['10', /no action/],
  ])('refuse %j', (text, message) => {
    expect(() => read(text, 10)).toThrow(message);
  });
});

describe('a replay file', () => {
  it('reads back as it was written, and verifies', () => {
    expect(parseReplay(JSON.parse(formatReplay(replay)))).toEqual(replay);
    expect(verifyReplay(fizz, replay)).toEqual({
      ok: true,
      hash: replay.result.hash,
      lastGoodStep: replay.result.steps,
    });
  });

  it('holds the whole map and every knob, so that it stands alone', () => {
    expect(replay.config.map.grid).toHaveLength(13);
    expect(Object.keys(replay.config.knobs)).toEqual(fizz.knobs.map(({ name }) => name));
  });

  it.each(['hard,normal', 'normal,normal,normal,normal', 'easy,normal,hard,frenzy'])(
    'is under 10 KB for %s',
    (names) => {
      const sizes = fizz.maps.map((map) => formatReplay(record(names, { map })).length).sort((a, b) => a - b);
      expect(sizes[sizes.length >> 1]).toBeLessThan(10_000);
    },
  );

  it.each([
    ['seed', (copy) => (copy.seed = 'other'), /at the start/],
    ['knob', (copy) => copy.config.knobs.fuseSteps++, /between steps 0 and 150/],
    ['input', (copy) => (copy.checkpoints[2].inputs[0] = 'a150'), /between steps 150 and 300/],
    ['hash', (copy) => (copy.checkpoints[1].hash = '0'.repeat(16)), /between steps 0 and 150/],
    ['winner', (copy) => (copy.result.winner = 1 - copy.result.winner), /result\.winner/],
    ['length', (copy) => copy.result.steps++, /result\.steps/],
    ['end', (copy) => copy.checkpoints.pop(), /before the match is over/],
    [
      'epilogue',
      (copy) => copy.checkpoints.push({ step: copy.result.steps + 1, hash: copy.result.hash, inputs: ['a', 'a'] }),
      /the inputs go on/,
    ],
  ])('fails with an edited %s', (_, change, problem) => {
    expect(verifyReplay(fizz, edit(change))).toMatchObject({ ok: false, problem: expect.stringMatching(problem) });
  });

  it('names both versions when it is from a later release', async () => {
    expect(() => parseReplay({ ...replay, version: 2 })).toThrow(/format version 2.*reads version 1/);
    await expect(loadGame('fizz', 99)).rejects.toThrow(/version 99 of the fizz rules.*has version 1/);
  });

  it('gives a verdict or an input error, whatever is put in place of any of its values', () => {
    const paths = (value, path = []) =>
      typeof value === 'object' && value !== null
        ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
        : [path];
    const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 400 }));
    const verdicts = new Set();
    const property = fc.property(fc.constantFrom(...paths(replay).slice(1)), values, (path, value) => {
      const damaged = edit((copy) => (path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value));
      try {
        verdicts.add(verifyReplay(fizz, parseReplay(damaged)).ok);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        verdicts.add('refused');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    expect(verdicts).toEqual(new Set([true, false, 'refused']));
  });
});
