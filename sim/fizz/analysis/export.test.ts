import { describe, expect, it } from 'vitest';
import { Fork } from '../../core/replay/fork.ts';
import { record, scriptOf } from '../../core/replay/replay.testkit.ts';
import { Timeline } from '../../core/replay/timeline.ts';
import { positionOf } from '../frame.ts';
import { parseScenario } from '../scenario/format.ts';
import { playScenario } from '../scenario/play.ts';
import { stage } from './analysis.testkit.ts';
import { dangers } from './dangers.ts';
import { exportScenario } from './export.ts';

/** Exports a frame, plays the scenario, and holds each of its frames against the replay's. */
function reproduce(timeline, step) {
  const json = JSON.parse(exportScenario(timeline, step, 'bug'));
  const { frames, failures } = playScenario(parseScenario(json), '');
  expect(failures).toEqual([]);
  expect(frames).toHaveLength(json.steps + 1);
  const expected = frames.map((_, after) => ({
    scenario: 'bug',
    step: after,
    ...positionOf(timeline.stateAt(step + after).board),
  }));
  expect(JSON.stringify(frames)).toBe(JSON.stringify(expected));
  return { json, last: frames.at(-1) };
}

describe('an exported frame', () => {
  it.each([
    ['frenzy,hard,normal', { map: 'beach_high_tide' }],
    ['frenzy,frenzy', { map: 'diner_long_counter', rounds: 1, knobs: { speed: 3.3, extraCanCap: 8 } }],
  ])('reproduces the rest of its round, from any step: %s', (names, setup) => {
    const timeline = new Timeline(scriptOf(record(names, setup)));
    const edges = timeline.events.filter(({ type }) => /round|kick/.test(type)).slice(0, 8);
    const spread = Array.from({ length: 8 }, (_, index) => Math.floor(((index + 0.5) * timeline.steps) / 8));
    for (const step of [...edges.map((event) => event.step), ...spread, timeline.steps]) {
      expect(reproduce(timeline, step).last.result).not.toBeNull();
    }
  });

  it('uses plain keys where they say it all, and expects the death', () => {
    const { json } = reproduce(stage(['', '#S.......S#'], ['drop, right*4', 'left*20']), 10);
    expect(json).not.toHaveProperty('state');
    expect(json.players).toEqual([
      { at: [1.8, 1], inputs: '' },
      { at: [7, 1], inputs: 'left*10' },
    ]);
    expect(json.cans).toEqual([{ at: [1, 1], burstsIn: 21, range: 1, owner: 0 }]);
    expect(json.expect).toMatchObject([
      { after: 21, players: [{ alive: false }, { alive: true }] },
      { after: 21, result: 1 },
    ]);
    expect(json.expect[0]).not.toHaveProperty('result');
  });

  it('stops where a fork changes a knob, and has that knob from there on', () => {
    const replay = record('hard,hard');
    const fork = new Fork(scriptOf(replay), { step: 100, seats: [{ name: 'a' }, { name: 'b' }], knobs: { speed: 2 } });
    while (fork.steps < 200) fork.advance();
    const timeline = new Timeline(scriptOf(fork.toReplay()));
    expect(reproduce(timeline, 40).json).toMatchObject({
      steps: 60,
      about: expect.stringContaining('It stops at step 100'),
    });
    expect(reproduce(timeline, 200).json.about).toContain('nothing follows');
    expect(reproduce(timeline, 100).json.knobs).toEqual({ speed: 2 });
  });

  it('refuses an edit to the grid beside a saved state', () => {
    const { json } = reproduce(new Timeline(scriptOf(record('hard,hard'))), 20);
    const grid = json.grid.with(1, '#1........#');
    expect(() => playScenario(parseScenario({ ...json, grid }), '')).toThrow(/grid: \(1,1\) is not as "state" has it/);
  });
});

describe('dangers', () => {
  const list = (timeline, step) => dangers(timeline.stateAt(step)).map(({ at, steps }) => `${at} in ${steps}`);

  it('count down to a chain, and look past the deaths on the way', () => {
    const timeline = stage(['', '#S.......S#'], ['drop, right*5, drop', 'wait*9, drop'], { knobs: { startCans: 2 } });
    expect(list(timeline, 10)).toEqual(['1,1 in 21', '2,1 in 21', '3,1 in 21', '8,1 in 30', '9,1 in 30']);
  });

  it('include hazards and the ring when they are near', () => {
    const timeline = stage(['', '#SH#######', '#########', '####S####'], ['', ''], { pack: 'diner' });
    expect([list(timeline, 0), list(timeline, 70)]).toEqual([[], ['2,1 in 6']]);
    expect(list(timeline, 1400)).toEqual(['1,1 in 11', '2,1 in 12']);
  });
});
