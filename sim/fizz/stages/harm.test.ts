import { describe, expect, it } from 'vitest';
import { fieldWith, framesOf } from '../play.testkit.ts';
import { playReference } from '../reference.testkit.ts';

const centre = { at: [5, 7] };

describe('the ring', () => {
  it('closes every tile in the step that the rule book gives', () => {
    const scenario = { grid: Array(13).fill('.'.repeat(11)), startStep: 1340, players: [centre], steps: 460 };

    const frames = framesOf(scenario).slice(1);

    const expected = playReference(scenario, [[]]).frames.slice(1);
    expect(frames.map(({ grid }) => grid.join())).toEqual(expected.map(({ grid }) => grid.join()));
    // The innermost ring has three tiles, and this is its last: 1351 + 60 × 5 + floor(60 × 2 / 3).
    expect(frames.at(-1)).toMatchObject({ roundStep: 1691, result: 'draw', grid: Array(13).fill('#'.repeat(11)) });
  });

  it('announces a tile 4 seconds before it closes it', () => {
    const frames = framesOf({ startStep: 1349, players: [centre], steps: 62 });

    expect(frames[1].detail.closing).toEqual([]);
    expect(frames[2].detail.closing).toEqual([{ at: [1, 1], closesIn: 60 }]);
    expect(frames[61].detail.closed).not.toContainEqual([1, 1]);
    expect(frames[62].detail.closed).toContainEqual([1, 1]);
  });

  it('gives a swallowed can back to its owner, and lets its arms out', () => {
    const cans = [{ at: [1, 1], burstsIn: 99, range: 2, owner: 0 }];

    const frames = framesOf({ startStep: 1410, players: [centre], cans, steps: 2 });

    expect(frames[1].detail).toMatchObject({ cans: [{ burstsIn: 1 }], players: [{ cansFree: 0 }] });
    expect(frames[2].detail).toMatchObject({ cans: [], players: [{ cansFree: 1 }] });
    expect(frames[2].foam).toContainEqual([1, 3]);
  });

  it('does not let a swallowed can be kicked out', () => {
    const players = [{ at: [3, 2], iceCubes: 1, inputs: 'wait, up+kick' }];
    const cans = [{ at: [3, 1], burstsIn: 99, range: 0 }];

    const frames = framesOf({ startStep: 1413, players, cans, steps: 2 });

    expect(frames[2].events).toMatchObject([{ type: 'refused' }, { type: 'burst', at: [3, 1], cause: 'ring' }]);
  });

  it('destroys a drop that has yet to appear', () => {
    const position = { grid: fieldWith({ '1,1': '1' }), dropWeights: [0, 1, 0, 0, 0], players: [centre] };
    const pickupsFrom = (startStep) =>
      framesOf({ ...position, cans: [{ at: [1, 2], burstsIn: 1 }], startStep, steps: 10 })[10].pickups;

    expect(pickupsFrom(1400)).toEqual([[1, 1, 'shaker']]);
    expect(pickupsFrom(1405)).toEqual([]);
  });
});

describe('a hazard', () => {
  const grid = fieldWith({ '2,1': 'H' });
  const knobs = { 'hazard.periodSteps': 40, 'hazard.activeSteps': 5 };

  it('is quiet, warns for a second, is active, and starts again', () => {
    const frames = framesOf({ grid, knobs, players: [centre], steps: 80 }).slice(1);

    const cycle = [...Array(20).fill('quiet'), ...Array(15).fill('warning'), ...Array(5).fill('active')];
    expect(frames.map(({ detail }) => detail.hazards.phase)).toEqual([...cycle, ...cycle]);
    expect(frames[0].detail.hazards.tiles).toEqual([[2, 1]]);
  });

  it.each([
    [40, false],
    [41, true],
  ])('leaves a player who enters it in step %i alive: %s', (step, alive) => {
    const players = [{ at: [1.4, 1], inputs: `wait*${step - 1}, right` }];

    expect(framesOf({ grid, knobs, players, steps: 45 }).at(-1).players).toMatchObject([{ x: 1.6, alive }]);
  });

  it('is floor where no pack gives it a timer', () => {
    const frames = framesOf({ grid, players: [{ at: [2, 1] }], steps: 200 }).slice(1);

    expect(new Set(frames.map(({ detail }) => detail.hazards.phase))).toEqual(new Set(['quiet']));
    expect(frames.at(-1).result).toBeNull();
  });
});
