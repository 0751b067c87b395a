import { describe, expect, it } from 'vitest';
import { fieldWith, framesOf, mapWith, playRounds } from './play.testkit.ts';

/** The events of these types, each with its step. */
function told(frames, ...types) {
  const events = frames.flatMap((frame, step) => (frame?.events ?? []).map((event) => ({ step, ...event })));
  return events.filter(({ type }) => types.includes(type));
}

const bystander = { at: [9, 11] };
const can = (x, y, burstsIn = 99, more = {}) => ({ at: [x, y], burstsIn, ...more });
const hazardTimer = { 'hazard.periodSteps': 3, 'hazard.activeSteps': 1 };

describe('cans', () => {
  it('tell of their drop and of their burst 30 steps later', () => {
    const frames = framesOf({ players: [bystander, { at: [1, 1], inputs: 'drop, right*10' }], steps: 31 });

    expect(told(frames, 'drop', 'burst')).toEqual([
      { step: 1, type: 'drop', seats: [1], at: [1, 1], can: 1, text: 'Seat 1 drops can 1 at (1,1).' },
      {
        ...{ step: 31, type: 'burst', seats: [1], at: [1, 1], can: 1, cause: 'fuse' },
        text: 'Can 1 bursts at (1,1) as its fuse ends.',
      },
    ]);
  });

  it('dropped on one tile are one can, with the greater range, charged to both', () => {
    const players = [0, 2].map((shakers) => ({ at: [1, 1], shakers, inputs: 'drop' }));

    const frames = framesOf({ players, steps: 1 });

    expect(told(frames, 'drop')).toMatchObject([{ seats: [0, 1], text: 'Seats 0 and 1 drop can 1 at (1,1).' }]);
    expect(frames[1].detail).toMatchObject({
      cans: [{ range: 3, owners: [0, 1], burstsIn: 30 }],
      players: [{ cansFree: 0 }, { cansFree: 0 }],
    });
  });

  it('tell of a kick once, however long it is held, and of where they stop', () => {
    const frames = framesOf({
      players: [{ at: [6, 1], iceCubes: 1, inputs: 'right*20' }],
      cans: [can(7, 1)],
      steps: 20,
    });

    expect(told(frames, 'kick', 'stop', 'refused')).toMatchObject([
      { step: 1, type: 'kick', seats: [0], at: [7, 1], can: 1, direction: 'right' },
      { step: 6, type: 'stop', seats: [], at: [9, 1], can: 1 },
    ]);
    expect(frames[2].detail.cans).toMatchObject([{ at: [8, 1], x: 7.8, y: 1, sliding: 'right' }]);
  });

  it('tell which can set off which', () => {
    const cans = [can(3, 1), can(2, 1, 99, { owner: 0 }), can(1, 1, 1)];

    const frames = framesOf({ players: [bystander], cans, steps: 1 });

    expect(told(frames, 'chain')).toMatchObject([
      { can: 2, by: 3, at: [2, 1], seats: [0], text: 'Can 3 sets off can 2 at (2,1).' },
      { can: 1, by: 2, at: [3, 1], seats: [] },
    ]);
    expect(told(frames, 'burst').map(({ cause }) => cause)).toEqual(['fuse', 'chain', 'chain']);
  });

  it.each([
    ['foam', 2, { players: [{ at: [1, 1], iceCubes: 1, inputs: 'right' }], cans: [can(2, 1), can(3, 2, 1)] }],
    ['hazard', 3, { grid: fieldWith({ '1,1': 'H' }), knobs: hazardTimer, cans: [can(1, 1)] }],
    ['ring', 2, { startStep: 1410, cans: [can(1, 1)] }],
  ])('tell of a burst by %s', (cause, step, position) => {
    const frames = framesOf({ players: [bystander], steps: 4, ...position });

    expect(told(frames, 'burst').at(-1)).toMatchObject({ step, can: 1, cause });
  });
});

describe('blocks and pickups', () => {
  it('tell of one break by two cans, the drop that follows, and its destruction', () => {
    const frames = framesOf({
      ...{ grid: fieldWith({ '2,1': '3' }), dropWeights: [0, 0, 0, 1, 0], players: [bystander, bystander] },
      cans: [can(1, 1, 1, { owner: 0 }), can(3, 1, 1, { owner: 1 }), can(2, 2, 12)],
      steps: 12,
    });

    expect(told(frames, 'break', 'spawn', 'destroy')).toMatchObject([
      { step: 1, type: 'break', at: [2, 1], seats: [0, 1] },
      { step: 9, type: 'spawn', at: [2, 1], pickup: 'iceCube', text: 'The rubble at (2,1) reveals an Ice Cube.' },
      { step: 12, type: 'destroy', at: [2, 1], pickup: 'iceCube' },
    ]);
  });

  it.each([
    [{ kind: 'extraCan' }, 'extraCan', false, 'Seat 0 gets an Extra Can.'],
    [{ kind: 'shaker' }, 'shaker', true, 'Seat 0 gets a Shaker, and is already at the cap.'],
    [{ kind: 'cube', holds: 'glue' }, 'glue', false, 'Seat 0 gets Glue from a Surprise Cube.'],
  ])('tell what %j gave', (pickup, effect, capped, text) => {
    const frames = framesOf({ players: [{ at: [1, 1], shakers: 6 }], pickups: [{ at: [1, 1], ...pickup }], steps: 1 });

    expect(frames[1].events).toEqual([
      { type: 'pickup', seats: [0], at: [1, 1], pickup: pickup.kind, effect, capped, text },
    ]);
  });
});

describe('a death', () => {
  const [own, rivals] = [can(2, 1, 1, { owner: 0 }), can(1, 2, 1, { owner: 1 })];

  it.each([
    ['its own foam', { cans: [own] }, 'foam', [0], 'selfKill'],
    ['foam from seat 1', { cans: [rivals] }, 'foam', [1], 'knockout'],
    ['foam from seats 0 and 1', { cans: [own, rivals] }, 'foam', [0, 1], 'knockout'],
    ['foam', { cans: [can(2, 1, 1)] }, 'foam', [], 'knockout'],
    ['a hazard', { grid: fieldWith({ '1,1': 'H' }), knobs: hazardTimer }, 'hazard', [], 'hazard'],
    ['the ring', { startStep: 1410 }, 'ring', [], 'ring'],
  ])('by %s names its cause and ends the round', (killer, position, cause, by, ending) => {
    const frames = framesOf({ players: [{ at: [1, 1], wax: 50, glue: 50 }, bystander], steps: 3, ...position });

    expect(told(frames, 'death', 'roundEnd')).toMatchObject([
      { type: 'death', seats: [0], at: [1, 1], cause, by, text: `Seat 0 is popped at (1,1) by ${killer}.` },
      { type: 'roundEnd', seats: [1], ending, text: 'Seat 1 wins round 1.' },
    ]);
    expect(frames.at(-1).players[0]).toMatchObject({ alive: false, wax: 0, glue: 0 });
  });
});

describe('a refusal', () => {
  const kicker = { at: [1, 1], iceCubes: 1, inputs: 'kick' };

  it.each([
    ['drop', 'Glue stops drops', [{ at: [1, 1], glue: 1, inputs: 'drop' }], []],
    ['drop', 'no can is free', [{ at: [1, 1], inputs: 'drop' }], [can(5, 5, 99, { owner: 0 })]],
    ['drop', 'the tile already has a can', [{ at: [1, 1], inputs: 'drop' }], [can(1, 1)]],
    ['kick', 'a kick needs an Ice Cube', [{ ...kicker, iceCubes: 0 }], [can(1, 2)]],
    ['kick', 'there is no can straight ahead', [kicker], [can(2, 1)]],
    ['kick', 'the can has nowhere to go', [kicker], [can(1, 2), can(1, 3)]],
    ['kick', 'kicks in different directions cancel', [kicker, { ...kicker, at: [2, 2], inputs: 'left' }], [can(1, 2)]],
  ])('of a %s says that %s', (action, reason, players, cans) => {
    const frames = framesOf({ players, cans, steps: 1 });

    expect(frames[1].events).toMatchObject([{ type: 'refused', action, reason, seats: [...players.keys()] }]);
  });

  it('is not given to the dead', () => {
    const players = [{ at: [1, 1], inputs: 'wait, drop+kick+right' }, bystander, bystander];

    const frames = framesOf({ players, cans: [can(1, 1, 1)], steps: 2 });

    expect(frames[2].events).toEqual([]);
  });
});

describe('the clock', () => {
  it('tells of sudden death once, and of each open tile that closes', () => {
    const pickups = [{ at: [2, 1], kind: 'cube' }];

    const frames = framesOf({ startStep: 1349, players: [bystander], pickups, steps: 63 });

    expect(told(frames, 'suddenDeath', 'close', 'destroy')).toMatchObject([
      { step: 2, type: 'suddenDeath', seats: [] },
      { step: 62, type: 'close', at: [1, 1] },
      { step: 63, type: 'close', at: [2, 1] },
      { step: 63, type: 'destroy', at: [2, 1], pickup: 'cube' },
    ]);
  });

  it('tells of the start and end of each round', () => {
    const map = mapWith({ '1,1': 'S', '9,11': 'S' });
    const knobs = { roundSteps: 40, suddenDeathSteps: 0 };

    const { frames } = playRounds({ seats: 2, rounds: 1, map, knobs }, [[], ['drop', 'drop'], ['', 'drop']]);

    expect(told(frames, 'roundStart', 'roundEnd')).toEqual([
      { step: 0, type: 'roundStart', seats: [], text: 'Round 1 starts.' },
      { step: 40, type: 'roundEnd', seats: [], ending: 'timeout', text: 'Round 1 is drawn: time has run out.' },
      { step: 41, type: 'roundStart', seats: [], text: 'Round 2 starts.' },
      { step: 72, type: 'roundEnd', seats: [], ending: 'mutual', text: 'Round 2 is drawn: nobody is left.' },
      { step: 73, type: 'roundStart', seats: [], text: 'Round 3 starts.' },
      { step: 104, type: 'roundEnd', seats: [0], ending: 'selfKill', text: 'Seat 0 wins round 3.' },
    ]);
  });
});
