import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fizz } from '../../../sim/fizz/game.ts';
import { parseAxis } from './axis.ts';
import { expectReadOrRefused, textOf } from './input.testkit.ts';

const parse = (text) => parseAxis(text, fizz.knobs);

it.each([
  ['fuseSteps=20,30,40', { knob: 'fuseSteps', values: [20, 30, 40] }],
  [' FUSE STEPS = 20, 30,40, ', { knob: 'fuseSteps', values: [20, 30, 40] }],
  ['roundSteps=600,900', { knob: 'roundSteps', values: [600, 900] }],
  ['fuseSteps=30,30', { knob: 'fuseSteps', values: [30, 30] }],
  ['speed=3,3,3', { knob: 'speed', values: [3, 3, 3] }],
  ['drop.shaker=12,12,24', { knob: 'drop.shaker', values: [12, 12, 24] }],
  ['speed=2,5', { knob: 'speed', values: [2, 5] }],
  ['speed=2,5;', { knob: 'speed', values: [2.5] }],
  ['speed=2.5,3, 4', { knob: 'speed', values: [2.5, 3, 4] }],
  ['speed=2,5; 3;3,125', { knob: 'speed', values: [2.5, 3, 3.125] }],
  ['speed=2,5 3 3,5', { knob: 'speed', values: [2.5, 3, 3.5] }],
  ['fuseSteps=20:40:5', { knob: 'fuseSteps', from: 20, to: 40, step: 5 }],
  ['fuseSteps=from 40 to 20 in steps of 5', { knob: 'fuseSteps', from: 20, to: 40, step: 5 }],
  ['fuseSteps=20–40', { knob: 'fuseSteps', from: 20, to: 40 }],
  ['fuseSteps=20..40', { knob: 'fuseSteps', from: 20, to: 40 }],
  ['fuseSteps=20:20:1', { knob: 'fuseSteps', values: [20] }],
  ['speed=2,5:3,5:0,25', { knob: 'speed', from: 2.5, to: 3.5, step: 0.25 }],
  ['waxMultiplier=0.6:0.7:0.1', { knob: 'waxMultiplier', from: 0.6, to: 0.7, step: 0.1 }],
  ['Ice Cubes=x2', { knob: 'drop.iceCube', relative: true, values: [2] }],
  ['drop.iceCube=x0,5,X1,× 2', { knob: 'drop.iceCube', relative: true, values: [0.5, 1, 2] }],
  ['drop.iceCube=0.5x,2x', { knob: 'drop.iceCube', relative: true, values: [0.5, 2] }],
  ['fuseSteps=x0.5 to x2 step 0.5', { knob: 'fuseSteps', relative: true, from: 0.5, to: 2, step: 0.5 }],
])('reads %s', (text, axis) => {
  expect(parse(text)).toEqual(axis);
});

it.each([
  ['fuseStep=1,2', /unknown knob "fuseStep". Did you mean "fuseSteps"/],
  ['fuseSteps', /write fuseSteps=1,2,3/],
  ['=3', /write NAME=1,2,3/],
  ['speed=', /speed has no values/],
  ['speed=2,,3', /a number is missing/],
  ['speed=fast', /"fast" is not a number/],
  ['speed=2,5,3,5', /"2,5,3,5" may be one value or several/],
  ['drop.shaker=2,5,3,5', /may be one value or several/],
  ['speed=2,2,5', /may be one value or several/],
  ['speed=2,5, 3', /"2,5" may be one value or several/],
  ['roundSteps=1,050', /may be one value or several/],
  ['roundSteps=900, 1,200', /may be one value or several/],
  ['speed=x1,2', /may be one value or several/],
  ['speed=x2, 3', /some values are factors/],
  ['speed=x-1', /cannot be less than 0/],
  ['speed=1:2:0', /must be more than 0/],
  ['speed=1:2:3:4', /is not a range/],
  ['fuseSteps=20:5:40', /does not fit between 5 and 20. The order is FROM:TO:STEP/],
  ['fuseSteps=20:30:2.5', /whole number, so its step/],
  ['fuseSteps=20,2.5', /must be a whole number from 0 to 1800/],
  [`speed=${'1,'.repeat(10_000)}`, /longer than the limit/],
])('refuses (%#)', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it('reads any list back, with either decimal mark', () => {
  const lists = fc.uniqueArray(fc.integer({ min: 0, max: 3000 }), { minLength: 1, maxLength: 8 });
  const styles = fc.constantFrom(['.', ','], ['.', ', '], ['.', ' '], ['.', ';'], [',', '; ']);
  const check = (hundredths, [mark, gap]) => {
    const values = hundredths.map((value) => value / 100);
    const text = values.map((value) => String(value).replace('.', mark) + gap).join('');
    expect(parse(`speed=${text}`)).toEqual({ knob: 'speed', values });
  };
  fc.assert(fc.property(lists, styles, check), { seed: 1, numRuns: 500 });
});

it('reads or refuses anything', async () => {
  const texts = textOf('1', '0', '25', ',', '.', ';', ':', ' ', 'x', '-', 'to', 'e9', '=');
  await expectReadOrRefused(texts, (text) => parse(`speed=${text}`));
});
