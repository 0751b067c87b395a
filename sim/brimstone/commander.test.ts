import { describe, expect, it } from 'vitest';
import { frameOf, legal, play, position } from './brimstone.testkit.ts';
import { brimstone } from './game.ts';

const commanding = (pieces = {}, options = {}) => position(pieces, { commander: true, ...options });
const order = (battle) => frameOf(battle).timeline.map(({ id, seat }) => id + seat);
const sideOf = (battle) => frameOf(battle).sides[0];

describe('the timeline', () => {
  it('holds commanders and units, each by its delay, and the earlier booking wins a tie', () => {
    const battle = commanding({}, { cards: { a: { delay: 6 } }, knobs: { commanderDelay: 12, secondStart: 1 } });
    play(battle, 'deploy a 1,4');
    expect(order(battle)).toEqual(['hero1', 'a0', 'hero0', 'a0', 'hero1', 'a0', 'hero0', 'a0']);
  });

  it('is what happens if everybody waits', () => {
    const battle = commanding({}, { cards: { b: { delay: 7, passives: { ambush: 5 } } } });
    play(battle, 'deploy a 1,4', 'deploy b 2,1');
    const foretold = order(battle);
    expect(foretold[0]).toBe('b1');
    expect(foretold.map(() => [order(battle)[0], play(battle, 'wait')][0])).toEqual(foretold);
  });
});

describe('a commander', () => {
  it("opens with three of seven, and draws one at each turn but the battle's first", () => {
    const battle = commanding();
    expect(sideOf(battle)).toMatchObject({ hand: ['a', 'b', 'c'], deck: ['d', 'e', 'f', 'g'] });
    expect([play(battle, 'wait'), play(battle, 'wait')]).toEqual([
      ['Hero waits.', 'Seat 1 draws D.'],
      ['Hero waits.', 'Seat 0 draws D.'],
    ]);
  });

  it('deploys with an arrival move and no attack, which ends its turn', () => {
    const battle = commanding({ '1,1': 'g1' });
    expect(play(battle, 'deploy a 1,4 to 1,2')).toEqual([
      'A enters the arena at (1, 4).',
      'A repositions to (1, 2).',
      'Seat 1 draws D.',
    ]);
    expect(battle.seat).toBe(1);
  });

  it('withdraws a unit, which comes back whole', () => {
    const battle = commanding({ '1,1': 'a0' });
    battle.hp[5] = 1;
    play(battle, 'withdraw 1,1', 'wait', 'deploy a 0,5');
    expect(frameOf(battle).pieces).toMatchObject([{ id: 'a', at: [0, 5], hp: 10 }]);
  });

  it('exchanges any cards for the top of the deck, twice', () => {
    const battle = commanding();
    play(battle, 'exchange a c');
    expect(sideOf(battle)).toMatchObject({ hand: ['b', 'd', 'e'], deck: ['a', 'c', 'f', 'g'] });
    play(battle, 'wait');
    play(battle, `exchange ${sideOf(battle).hand.join(' ')}`);
    expect(sideOf(battle).hand).toHaveLength(4);
    expect(play(battle, 'wait', `exchange ${sideOf(battle).hand[0]}`)[0]).toContain('no exchange left');
  });

  it('fields five units and a turret besides, which takes turns, never moves and is used up', () => {
    const battle = commanding(
      { '0,0': 'c0', '0,1': 'd0', '0,2': 'e0', '0,3': 'f0', '0,4': 'g0' },
      { items: ['gun', 'charm'] },
    );
    expect(play(battle, 'deploy a 1,4')[0]).toContain('at most 5 units');
    play(battle, 'deployTurret gun 1,4', 'deploy a 1,1');
    expect([sideOf(battle).items, legal(battle)]).toEqual([['charm'], ['wait', 'attack 1,1']]);
    expect(play(battle, 'attack 1,1')[0]).toContain('Gun hits A for 5 damage');
  });
});

describe('an illegal command', () => {
  const pieces = { '1,4': 'g0', '2,2': 'g1', '0,4': 'gun0', '1,3': 'pillar' };
  it.each([
    [true, 'deploy d 1,5', '"d" is not in the hand'],
    [true, 'deploy nobody 1,5', '"nobody" is not in the hand'],
    [true, 'deploy a 2,3', "(2, 3) is not on the side's two home rows"],
    [true, 'deploy a 1,4', '(1, 4) is taken by G'],
    [true, 'deploy a 4,5', '(4, 5) is off the board'],
    [true, 'deploy a 3,5 to 3,2', 'A has no path to (3, 2) within its move'],
    [true, 'deployTurret charm 3,5', 'Charm is no turret'],
    [true, 'deployTurret gun 3,5', '"gun" is not among the items'],
    [true, 'withdraw 2,2', 'the side has no unit at (2, 2)'],
    [true, 'withdraw 0,4', 'the side has no unit at (0, 4)'],
    [true, 'withdraw 1,4', 'the hand is full'],
    [true, 'exchange a a', '"a" is named twice'],
    [true, 'move 1,5', "it is the commander's turn, and only a unit can move"],
    [false, 'exchange a', 'it is the turn of G, and only a commander can exchange'],
    [false, 'attack 2,3', 'there is nothing at (2, 3)'],
    [false, 'attack 0,4', 'Gun is on its own side'],
    [false, 'attack 1,3', 'Pillar cannot be destroyed'],
    [false, 'moveAndAttack 2,4 2,2 in 9000ms', 'G is 2 tiles away, and the range is 1'],
  ])('(by a commander: %s) %s is refused, and changes nothing', (commander, text, reason) => {
    const battle = position(pieces, { commander, items: ['charm'], knobs: { handCapacity: 3 } });
    const before = brimstone.fields(battle);
    expect(play(battle, text)).toEqual([`The command of seat 0 is refused: ${reason}.`]);
    expect(brimstone.fields(battle)).toEqual({ ...before, step: 1, refusals: 1 });
    expect(frameOf(battle, 1).events[0].text).toBe('The command of seat 0 is refused.');
  });

  it('forfeits only at the twentieth in a row', () => {
    const battle = commanding();
    play(battle, ...Array(19).fill('move 0,0'), 'wait', ...Array(19).fill('move 0,0'));
    expect(battle.ending).toBeNull();
    play(battle, 'move 0,0');
    expect(brimstone.outcome(battle)).toMatchObject({ winner: 0, reason: 'forfeit' });
  });
});

describe('time', () => {
  it("is charged to the mover's clock alone, and with the turn's playing to the battle", () => {
    const battle = commanding();
    play(battle, 'wait in 1500ms', 'wait');
    expect(frameOf(battle)).toMatchObject({ elapsedMs: 5500, sides: [{ clockMs: 298_500 }, { clockMs: 298_000 }] });
  });

  it('loses a stalling side the battle before the hard stop, and its late command is not played', () => {
    const battle = commanding();
    play(battle, 'wait in 299999ms', 'wait in 0ms', 'deploy a 1,4 in 1ms');
    expect(frameOf(battle)).toMatchObject({ pieces: [], result: { winner: 1, ending: 'clock' } });
  });

  it('stops hard, in favour of the hero that is less hurt', () => {
    const battle = position({ '1,5': 'a1' }, { knobs: { hardStopSeconds: 10 } });
    play(battle, 'attack hero', 'wait in 400000ms');
    expect(frameOf(battle)).toMatchObject({ elapsedMs: 10_000, result: { winner: 1, ending: 'hardStop' } });
  });
});
