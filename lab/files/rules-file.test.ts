import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { expectRefusal, fizzlab, scratchFolder } from '../cli/cli.testkit.ts';
import { readRules, writeRules } from './rules-file.ts';
import { parseRules } from './rules-text.ts';

const RULES = { game: 'fizz', knobs: { fuseSteps: 24, speed: 3.5, 'drop.iceCube': 12 } };

it.each(['tuned.yaml', 'tuned.json', 'tuned.rules'])('reads back what it wrote as %s', async (name) => {
  const path = join(scratchFolder(), name);
  writeRules(path, { game: 'fizz', knobs: { speed: 2 } });
  writeRules(path, RULES, ['two\nlines']);
  expect(await readRules(path)).toEqual(RULES);
});

it('leaves another kind of file alone', () => {
  const path = join(scratchFolder(), 'sweep.yaml');
  writeFileSync(path, 'knobs: {speed: [2, 3]}');
  expect(() => writeRules(path, RULES)).toThrow(/is not a rules file/);
  expect(readFileSync(path, 'utf8')).toBe('knobs: {speed: [2, 3]}');
});

it.each([
  '\ufeffKnobs:\r\n  FUSE STEPS: 24\r\n  speed: 3,5\r\n  Ice Cube: "12"\r\n',
  '```yaml\nfuseSteps:\u00a024\nspeed: 3.5\ndrop.iceCube: 12\n```\n',
  'fuseSteps: 24\nspeed: 3.5\ndrop.iceCube: 12',
  'Game: Fizz\nknobs: {fuse_steps: 24, speed: 3.5, drop: {iceCube: 12}}',
  '{"knobs": {"fuseSteps": 24, /* brisk */ "speed": 3.5, "drop.iceCube": 12,}}',
])('reads a file as typed (%#)', async (text) => {
  expect(await parseRules(text, 'my.rules')).toEqual(RULES);
});

it.each([
  ['knobs:\n  fuseStep: 24', /^r:2: unknown knob "fuseStep". Did you mean "fuseSteps"/],
  ['knobs:\n  speed: 3\n  Speed: 4', /^r:3: speed is given twice/],
  ['{"knobs": {"speed": 3,\n"speed": 4}}', /^r:2: speed is given twice/],
  ['knobs:\n  fuseSteps: 2.5', /^r:2: knob fuseSteps must be a whole number/],
  ['knobs:\n  roundSteps: 1,200', /^r:2: "1,200" may be a decimal or a number of thousands/],
  ['knobs:\n  speed: [2, 3]', /^r:2: expected one value, and found a list/],
  ['knobs:\n  speed:', /^r:2: expected one value, and found nothing/],
  ['knobs:\n\tspeed: 3', /^r:2: this line is indented with a tab/],
  ['nobs: {speed: 3}', /^r:1: unknown key "nobs". Did you mean "knobs"/],
  ['version: 2\nfuture: 1', /^r:1: the file has version "2", and this Fizzlab reads version 1/],
  ['format: fizzlab-replay\nseed: 1', /^r:1: this is not a rules file/],
  ['game: fuzz', /^r:1: unknown game "fuzz"/],
  ['speed: 3\n---\nspeed: 4', /^r:2: a second document/],
  ['knobs: &a [*a]', /nested too deeply/],
  ['['.repeat(20_000), /^r\b/],
  [`{"knobs":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, /nested too deeply/],
  ['# nothing', /^r: the file is empty/],
])('names the line and the cause (%#)', async (text, message) => {
  await expect(parseRules(text, 'r')).rejects.toThrow(message);
});

it('refuses a file for another game', async () => {
  await expect(parseRules('game: fizz', 'r', 'scrapline')).rejects.toThrow(/for the game fizz, not scrapline/);
});

it('gives rules or an input error for any text', async () => {
  const piece = fc.constantFrom(...'knobs|speed|drop|: |\n|  |-|{|}|[|]|,|"|3|&a |*a|!|?|#|\t|%|>'.split('|'));
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
    const outcome = await parseRules(pieces.join(''), 'r').catch((error) => error);
    expect(outcome instanceof InputError || outcome.game === 'fizz').toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('--rules plays as --set does, and --set overrides it', () => {
  const path = join(scratchFolder(), 'tuned.yaml');
  writeRules(path, { game: 'fizz', knobs: { fuseSteps: 24, speed: 9 } });
  const match = (...flags) => fizzlab('match', '--bots', 'normal,normal', '--rounds', '1', '--json', ...flags);
  const typed = match('--set', 'fuseSteps=24', '--set', 'speed=4').json();
  expect(match('--set', 'speed=4', '--rules', path).json()).toEqual(typed);
  expectRefusal(match('--rules', `${path}.gone`), /tuned\.yaml\.gone: cannot read it/);
});
