import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fizz } from '../game.ts';
import { fieldWith, OPEN_FIELD } from '../play.testkit.ts';
import { parseScenario } from './format.ts';
import { playScenario } from './play.ts';
import { setUp } from './position.ts';

const FIXTURES = new URL('../../../fixtures/fizz/scenarios/', import.meta.url);

const play = (scenario) => playScenario(parseScenario(scenario), 'unnamed');

describe('the fixture', () => {
  it.each(readdirSync(FIXTURES))('%s holds', (file) => {
    const scenario = JSON.parse(readFileSync(new URL(file, FIXTURES), 'utf8'));

    expect(scenario.expect.length).toBeGreaterThan(0);
    expect(play(scenario).failures).toEqual([]);
  });
});

describe('an expectation', () => {
  const position = {
    grid: fieldWith({ '3,3': '2' }),
    players: [{ at: [1, 1], shakers: 2, glue: 5, inputs: 'right' }, { at: [9, 11] }],
    cans: [
      { at: [5, 5], burstsIn: 9 },
      { at: [7, 5], burstsIn: 9 },
      { at: [5, 9], burstsIn: 1, range: 0 },
    ],
    pickups: [{ at: [8, 8], kind: 'cube' }],
    steps: 1,
  };
  const failures = (expectation) => play({ ...position, expect: [{ after: 1, ...expectation }] }).failures;
  const at = (...xs) => xs.map((x) => [x, 5]);

  it.each([
    ['scenario', { scenario: 'unnamed' }, { scenario: 'other' }],
    ['step', { step: 1 }, { step: 2 }],
    ['result', { result: null }, { result: 0 }],
    ['result', { result: null }, { result: 'draw' }],
    ['grid[1]', { grid: OPEN_FIELD.slice(0, 2) }, { grid: [OPEN_FIELD[0], OPEN_FIELD[0]] }],
    ['tiles[3,3]', { tiles: { '3, 3': '1' } }, { tiles: { '3,3': '.' } }],
    ['tiles[11,0]', { tiles: { '10,0': '#' } }, { tiles: { '11,0': '#' } }],
    ['players[0].x', { players: [{ x: 1.2 }] }, { players: [{ x: 1.201 }] }],
    ['players[0].x', { players: [{ x: { min: 1.2 } }] }, { players: [{ x: { min: 1.21 } }] }],
    ['players[1].y', { players: [{}, { y: { max: 11 } }] }, { players: [{}, { y: { max: 10.99 } }] }],
    ['players[1].alive', { players: [{}, { alive: true }] }, { players: [{}, { alive: false }] }],
    ...Object.entries({ shakers: 2, extraCans: 0, iceCubes: 0, wax: 0, coffee: 0, glue: 4 }).map(([key, value]) => [
      `players[0].${key}`,
      { players: [{ [key]: value }] },
      { players: [{ [key]: value + 1 }] },
    ]),
    ['cans', { cans: at(7, 5) }, { cans: at(5) }],
    ['cans', { cans: at(5, 7) }, { cans: at(5, 5) }],
    ['cans', { cans: at({ min: 5 }, 5) }, { cans: at({ min: 6 }, 7) }],
    ['foam', { foam: [[5, 9]] }, { foam: [] }],
    ['pickups', { pickups: [[8, 8, 'cube']] }, { pickups: [[8, 8, 'shaker']] }],
  ])('of %s holds as %j and fails as %j', (path, right, wrong) => {
    expect(failures(right)).toEqual([]);
    expect(failures(wrong)).toMatchObject([{ after: 1, path }]);
  });

  it('of a winner is not met by a draw', () => {
    const lost = { grid: OPEN_FIELD, players: [{ at: [1, 1], inputs: 'drop' }], steps: 99 };

    const { frames, failures } = play({ ...lost, expect: [{ after: 99, step: 31, result: 0 }] });

    expect(frames).toHaveLength(32);
    expect(failures).toEqual([{ after: 99, path: 'result', expected: 0, actual: 'draw' }]);
  });
});

describe('a position', () => {
  it('is solid where its grid says nothing, and at the edge of an open one', () => {
    const { frames } = play({ grid: ['.%4H'], players: [{ at: [0, 0], inputs: 'up*3, left*3' }], steps: 6 });

    expect(frames[6].grid).toEqual(['.#1.#######', ...Array(12).fill('#'.repeat(11))]);
    expect(frames[6].players).toMatchObject([{ x: -0.15, y: -0.15 }]);
  });

  it('counts its steps and fuses from its own start, with the ring as far as it has come', () => {
    const cans = [{ at: [5, 5], burstsIn: 2 }];

    const { frames } = play({ grid: OPEN_FIELD, startStep: 1412, players: [{ at: [8, 8] }], cans, steps: 2 });

    expect(frames[0]).toMatchObject({ step: 0, grid: OPEN_FIELD.with(1, '###.......#') });
    expect(frames.map((frame) => frame.cans.length)).toEqual([1, 1, 0]);
  });

  it('plays from a saved state as it does from its keys', () => {
    const inputs = 'right*9, drop, down*20';
    const scenario = {
      ...{ grid: fieldWith({ '7,1': '1' }), dropWeights: [0, 1, 1, 1, 1], steps: 50 },
      ...{ players: [{ at: [1, 1], iceCubes: 1, inputs }], cans: [{ at: [2, 1], burstsIn: 20 }] },
    };
    const state = Buffer.from(fizz.save(setUp(parseScenario(scenario)))).toString('hex');

    expect(play({ state, players: [{ inputs }], steps: 50 }).frames).toEqual(play(scenario).frames);
  });
});
