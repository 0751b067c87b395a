import { describe, expect, it } from 'vitest';
import { fieldWith, framesOf } from '../play.testkit.ts';

const kicker = (at, inputs, iceCubes = 1) => ({ at, inputs, iceCubes });
const can = (x, y) => ({ at: [x, y], burstsIn: 99 });

describe('a sliding can', () => {
  it('that arrives exactly on its centre before a wall stops in the next step', () => {
    const grid = fieldWith({ '5,1': '#' });

    const frames = framesOf({ grid, players: [kicker([1, 1], 'right')], cans: [can(2, 1)], steps: 6 });

    expect(frames[5].detail.cans).toMatchObject([{ x: 4, sliding: 'right' }]);
    expect(frames[6].detail.cans).toMatchObject([{ x: 4, sliding: null }]);
  });

  it.each([
    ['in the same step, both stop', 1, ['2,3', '3,2']],
    ['a step apart, the first takes it', 2, ['3,3', '3,2']],
  ])('and another that would enter one tile %s', (_, iceCubes, places) => {
    const players = [kicker([1, 3], 'right', iceCubes), kicker([3, 1], 'down')];

    const frames = framesOf({ players, cans: [can(2, 3), can(3, 2)], steps: 2 });

    expect(frames[2].detail.cans.map(({ at }) => at.join())).toEqual(places);
  });
});
