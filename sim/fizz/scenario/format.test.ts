import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { fizz } from '../game.ts';
import { fieldWith, OPEN_FIELD } from '../play.testkit.ts';
import { parseScenario } from './format.ts';
import { formatInputs, parseInputs } from './inputs.ts';
import { playScenario } from './play.ts';
import { setUp } from './position.ts';

const SOUND = { grid: fieldWith({ '3,3': '1' }), players: [{ at: [1, 1] }], steps: 5 };
const STATE = Buffer.from(fizz.save(setUp(parseScenario(SOUND)))).toString('hex');

/** The message with which a scenario is refused, or undefined if it plays. Any other error is thrown on. */
function refusalOf(raw) {
  try {
    playScenario(parseScenario(raw), 'unnamed');
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

describe('a bad scenario', () => {
  const player = (more) => ({ players: [{ at: [1, 1], ...more }] });
  const can = (more) => ({ at: [2, 2], burstsIn: 5, ...more });
  const pickup = (more) => ({ at: [2, 2], kind: 'shaker', ...more });

  it.each([
    [/^format: .*format 1, not 2/, { format: 2 }],
    [/^unknown key "step"/, { steps: undefined, step: 5 }],
    [/^steps: this is missing/, { steps: undefined }],
    [/^steps: /, { steps: 1e9 }],
    [/^grid: this is missing/, { grid: undefined }],
    [/^grid\[1\]: .*map glyphs/, { grid: ['#', '#?'] }],
    [/^grid\[0\]: .*at most 11/, { grid: ['#'.repeat(12)] }],
    [/^grid: .*at most 13/, { grid: [...OPEN_FIELD, '#'] }],
    [/^grid: .*over 4 spawns/, { grid: ['SSSSS'], players: [{}] }],
    [/^knobs: unknown knob "sped".*"speed"/, { knobs: { sped: 1 } }],
    [/^knobs: knob speed must be/, { knobs: { speed: 31 } }],
    [/^dropWeights: /, { dropWeights: [1, 2] }],
    [/drop weights are all 0/, { dropWeights: [0, 0, 0, 0, 0] }],
    [/^startStep: .*1800/, { startStep: 1800 }],
    [/^players: /, { players: [] }],
    [/^players\[0\]: unknown key "shaker"/, player({ shaker: 1 })],
    [/^players\[0\]: \(3,3\) is on a block/, player({ at: [3, 3] })],
    [/^players\[0\]: \(1,1\) is on a closed/, { startStep: 1411 }],
    [/^players\[0\]: \(40,1\) is off the/, player({ at: [40, 1] })],
    [/^players\[1\]: give every player an "at"/, { players: [{ at: [1, 1] }, {}] }],
    [/^players\[0\]: 7 shakers .*shakerCap/, player({ shakers: 7 })],
    [/^players\[0\]: wax and coffee/, player({ wax: 1, coffee: 1 })],
    [/^players\[0\]\.inputs: .*"rigth".*"right"/, player({ inputs: 'wait*9, rigth' })],
    [/^players\[0\]\.inputs: "up\*-1"/, player({ inputs: 'up*-1' })],
    [/^cans\[0\]\.burstsIn: /, { cans: [can({ burstsIn: 0 })] }],
    [/^cans\[0\]: its owner, seat 1/, { cans: [can({ owner: 1 })] }],
    [/^cans\[1\]: .*already a can at \(2,2\)/, { cans: [can(), can()] }],
    [/^pickups\[0\]\.kind: /, { pickups: [pickup({ kind: 'glue' })] }],
    [/^pickups\[0\]: only a cube/, { pickups: [pickup({ holds: 'glue' })] }],
    [/^pickups\[1\]: .*already a pickup/, { pickups: [pickup(), pickup()] }],
    [/^expect\[0\]\.after: .*only 5 steps/, { expect: [{ after: 6 }] }],
    [/^expect\[0\]\.players: /, { expect: [{ after: 1, players: [{}, {}] }] }],
    [/^expect\[0\]: unknown key "can"/, { expect: [{ after: 1, can: [] }] }],
    [/^expect\[0\]\.tiles.*"x,y"/, { expect: [{ after: 1, tiles: { x: '#' } }] }],
    [/^state: .*hex/, { state: 'xyz' }],
    [/^state: .*damaged/, { state: STATE.slice(0, -4), players: [{}] }],
    [/^state: .*1 players, not 2/, { state: STATE, players: [{}, {}] }],
    [/leave out "at"/, { state: STATE }],
    [/^grid: \(3,3\) is not as "state" has it/, { state: STATE, players: [{}], grid: OPEN_FIELD }],
  ])('gets one line that matches %s', (pattern, change) => {
    const message = refusalOf({ ...SOUND, ...change });

    expect(message).toMatch(pattern);
    expect(message).not.toContain('\n');
  });
});

describe('the parser', () => {
  it('refuses JSON that is no scenario with an input error', () => {
    const property = fc.property(fc.jsonValue(), (raw) => void expect(refusalOf(raw)).toBeTypeOf('string'));
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it('plays or refuses a scenario with any value in any place', () => {
    const whole = {
      ...{ ...SOUND, format: 1, name: 'whole', knobs: { speed: 3 }, dropWeights: [1, 1, 1, 1, 1], startStep: 3 },
      grid: ['#', '#..1', '#...'],
      players: [{ at: [1, 1], shakers: 1, iceCubes: 1, wax: 2, inputs: 'right*3, drop' }],
      cans: [{ at: [2, 1], burstsIn: 4, range: 1, owner: 0 }],
      pickups: [{ at: [2, 2], kind: 'cube', holds: 'wax' }],
      expect: [{ after: 1, players: [{ x: { min: 1 } }], cans: [[2, 1]], tiles: { '1,1': '.' }, result: null }],
    };
    const pathsIn = (value) =>
      Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
        [key],
        ...pathsIn(part).map((path) => [key, ...path]),
      ]);
    const awkward = fc.constantFrom(-1, -0, 0.5, 143, 9000, 32768, 1e308, '', '__proto__', 'up*99999999999999999999');
    const verdicts = new Set();

    const property = fc.property(
      fc.constantFrom(...pathsIn(whole)),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 14 }), awkward),
      (path, value) => {
        const raw = structuredClone(whole);
        path.slice(0, -1).reduce((part, key) => part[key], raw)[path.at(-1)] = value;
        const message = refusalOf(raw);
        expect(message ?? '').not.toContain('\n');
        verdicts.add(typeof message);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });

    expect(verdicts).toEqual(new Set(['string', 'undefined']));
  });
});

describe('inputs', () => {
  it('may be typed loosely, and stop at the last step', () => {
    const inputs = parseInputs(' Drop + UP ,, right × 2, kick*0, left*99999999999,', 5);

    expect(inputs.map(fizz.actions.format)).toEqual(['up+drop', 'right', 'right', 'left', 'left']);
  });

  it('are read back as they were written', () => {
    const property = fc.property(fc.array(fc.oneof(fc.nat(1), fc.nat(63))), (actions) => {
      const read = parseInputs(formatInputs(actions), actions.length);
      expect(actions.map((_, step) => read[step] ?? 0)).toEqual(actions);
    });
    fc.assert(property, { seed: 6 });
  });
});
