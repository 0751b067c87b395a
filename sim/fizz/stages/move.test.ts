import { describe, expect, it } from 'vitest';
import { fizz } from '../game.ts';
import { TILE_UNITS } from '../grid.ts';
import { fieldWith, framesOf } from '../play.testkit.ts';
import { parseScenario } from '../scenario/format.ts';
import { setUp } from '../scenario/position.ts';

const PILLARS = fieldWith({ '4,4': '#', '6,4': '#', '4,6': '#', '6,6': '#' });

describe('at a crossing', () => {
  it.each([0, 0.01, 1.8, 3, 4.5, 15, 30])(
    'one axis moves, by at most a stride, at every offset at speed %d',
    (speed) => {
      const start = setUp(parseScenario({ grid: PILLARS, knobs: { speed }, players: [{ at: [5, 5] }], steps: 1 }));
      const state = fizz.copy(start);
      const [was, now] = [start.board.chuggers[0], state.board.chuggers[0]];
      const faults = [];

      for (let across = -TILE_UNITS / 2; across <= TILE_UNITS / 2; across++) {
        for (const along of [-750, -226, -225, 0, 224, 225, 750]) {
          for (let arrows = 1; arrows < 16; arrows++) {
            [was.offsetX, was.offsetY] = arrows % 2 ? [across, along] : [along, across];
            fizz.step(fizz.copy(start, state), [arrows]);
            const [dx, dy] = [Math.abs(now.x - was.x), Math.abs(now.y - was.y)];
            if (dx * dy > 0 || dx + dy > Math.round(speed * 100)) faults.push({ across, along, arrows });
          }
        }
      }

      expect(faults.slice(0, 3)).toEqual([]);
    },
  );

  it.each([
    [0.35, { x: 5.15, y: 5.35 }],
    [0.352, { x: 5.352, y: 5.15 }],
  ])('a player %d off the lane ends at %j', (offset, { x, y }) => {
    const frames = framesOf({ grid: PILLARS, players: [{ at: [5 + offset, 5.15], inputs: 'down*2' }], steps: 2 });

    expect(frames[2].players).toMatchObject([{ x, y }]);
  });
});

describe('a player', () => {
  it.each([
    ['up+right', [5, 4.8], 'up'],
    ['left, up+right', [5, 5], 'right'],
    ['left+right', [5, 5], 'down'],
    ['up+down+left', [4.8, 5], 'left'],
  ])('who presses %s goes to %j, facing %s', (inputs, [x, y], facing) => {
    const last = framesOf({ players: [{ at: [5, 5], inputs }], steps: 2 })[2];

    expect(last).toMatchObject({ players: [{ x, y }], detail: { players: [{ facing }] } });
  });

  it('exactly on a boundary is in the tile that they came from', () => {
    const players = [
      { at: [4.3, 5], inputs: 'right' },
      { at: [4.7, 5], inputs: 'left' },
    ];

    const last = framesOf({ players, steps: 1 })[1];

    expect(last.players).toMatchObject([{ x: 4.5 }, { x: 4.5 }]);
    expect(last.detail.players).toMatchObject([{ at: [4, 5] }, { at: [5, 5] }]);
  });

  it('at ten tiles a step does not jump a can', () => {
    const players = [{ at: [1, 1], coffee: 9, inputs: 'right' }];
    const knobs = { speed: 30, coffeeMultiplier: 5 };

    const last = framesOf({ knobs, players, cans: [{ at: [5, 1], burstsIn: 9 }], steps: 1 })[1];

    expect(last.players[0].x).toBe(4.15);
  });
});
