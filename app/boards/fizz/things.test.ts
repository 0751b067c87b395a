import { expect, it } from 'vitest';
import { board } from './board.ts';
import { busyScene } from './board.testkit.ts';

const { config, frame } = busyScene();
const find = (things, wanted) => things.find(({ field }) => field === wanted);

it("gives a player the rules' collision box, and a can or a wall its whole tile", () => {
  const things = board.things({ ...config, knobs: { boxSize: 0.5 } }, frame);
  expect(find(things, 'players[1]')).toMatchObject({
    seat: 1,
    collides: 'moving',
    area: { x: 3.25, y: 5.25, width: 0.5 },
  });
  expect(find(things, 'cans[2]')).toMatchObject({ collides: 'moving', area: board.areaAt([8, 9]) });
  expect(['0,0', '3,3', '1,1'].map((at) => find(things, `tiles[${at}]`).collides)).toEqual([
    'fixed',
    'fixed',
    undefined,
  ]);
});

it('puts a popped player under the cans, where it stops nothing', () => {
  const things = board.things(config, {
    ...frame,
    players: frame.players.with(3, { ...frame.players[3], alive: false }),
  });
  expect(find(things, 'players[3]').collides).toBeUndefined();
  expect(things.indexOf(find(things, 'players[3]'))).toBeGreaterThan(things.indexOf(find(things, 'cans[3]')));
});

it.each([
  ['wait', '', false],
  ['up+left', '↑←', false],
  ['right+drop', '→D', true],
  ['kick', 'K', true],
])('shows the input %s as %j', (action, text, isStressed) =>
  expect(board.signOf(action)).toEqual({ text, isStressed }),
);
