import { describe, expect, it } from 'vitest';
import { Count } from './battle.ts';
import { frameOf, hpAt, legal, play, position, tile } from './brimstone.testkit.ts';
import { canSee, distance, TILES } from './grid.ts';

const ARCHER = { a: { ability: 'shot', range: 3 } };
const rollsOf = (battle) => frameOf(battle).events.flatMap(({ roll }) => roll ?? []);
const attacks = (battle) => legal(battle).filter((text) => text.startsWith('attack'));

describe('a move', () => {
  it('is orthogonal, and passes through nothing', () => {
    const battle = position({ '0,5': 'a0', '0,4': 'b0', '2,5': 'pillar' });
    expect(legal(battle)).toEqual(['wait', 'move 1,4', 'move 1,5']);
    expect(play(battle, 'move 0,3')).toEqual([
      'The command of seat 0 is refused: A has no path to (0, 3) within its move.',
    ]);
  });

  it('does not wrap round an edge', () => {
    expect(legal(position({ '3,2': 'a0' }, { cards: { a: { move: 1 } } }))).toEqual([
      'wait',
      'move 3,1',
      'move 2,2',
      'move 3,3',
    ]);
  });
});

describe('range and sight', () => {
  it('count a diagonal as one tile', () => {
    expect(attacks(position({ '1,3': 'a0', '2,2': 'a1', '1,1': 'b1' }))).toEqual(['attack 2,2']);
  });

  it.each(['b0', 'b1', 'pillar'])('a shot stops at %s, and a melee blow of the same range does not', (between) => {
    const pieces = { '0,4': 'a0', '0,3': between, '0,2': 'a1' };
    expect(play(position(pieces, { cards: ARCHER }), 'attack 0,2')[0]).toContain('A is out of sight');
    expect(attacks(position(pieces, { cards: { a: { range: 2 } } }))).toContain('attack 0,2');
  });

  it('a line between two tiles is blocked only by both, and a corner blocks nothing', () => {
    const sees = (to, ...blockers) =>
      canSee(
        tile('0,0'),
        tile(to),
        blockers.reduce((mask, at) => mask | (1 << tile(at)), 0),
      );
    expect([sees('1,2', '0,1'), sees('1,2', '1,1'), sees('1,2', '0,1', '1,1')]).toEqual([true, true, false]);
    expect([sees('2,2', '0,1', '1,0', '2,1', '1,2'), sees('2,2', '1,1')]).toEqual([true, false]);
  });

  it('are the same both ways and on a turned board, for every pair of tiles and of blockers', () => {
    let [blocked, unlike] = [0, 0];
    const turned = (one) => TILES - 1 - one;
    for (let pair = 0; pair < TILES ** 4; pair++) {
      const [from, to, one, other] = [0, 1, 2, 3].map((digit) => Math.floor(pair / TILES ** digit) % TILES);
      const sees = canSee(from, to, (1 << one) | (1 << other));
      blocked += !sees;
      unlike += sees !== canSee(to, from, (1 << one) | (1 << other)) || distance(from, to) !== distance(to, from);
      unlike += sees !== canSee(turned(from), turned(to), (1 << turned(one)) | (1 << turned(other)));
    }
    expect([blocked > 0, unlike]).toEqual([true, 0]);
  });

  it('the tile that a unit has left does not block its own shot', () => {
    expect(legal(position({ '0,3': 'a0', '0,2': 'a1' }, { cards: ARCHER }))).toContain('moveAndAttack 0,4 0,2');
  });
});

describe('a hero', () => {
  it.each([
    [{ '1,0': 'a0' }, {}, 'hits Hero'],
    [{ '2,5': 'a1' }, {}, 'hits Hero'],
    [{ '0,0': 'a0' }, {}, 'only from the two central lanes'],
    [{ '1,1': 'a0' }, {}, 'Hero is 2 tiles away, and the range is 1'],
    [{ '2,2': 'a0' }, ARCHER, 'hits Hero'],
    [{ '2,2': 'a0', '2,0': 'b1' }, ARCHER, 'Hero is out of sight'],
  ])('attacked from %j', (pieces, cards, told) =>
    expect(play(position(pieces, { cards }), 'attack hero')[0]).toContain(told),
  );

  it('ends the battle by falling', () => {
    const battle = position({ '1,0': 'a0' }, { cards: { a: { damage: 20 } } });
    expect(play(battle, 'attack hero').at(-1)).toBe('Seat 0 wins: the other hero is defeated.');
  });
});

describe('a d20', () => {
  it('shows every face about equally, hits from what it needs, and adds damage on a 20', () => {
    const faces = Array(21).fill(0);
    const start = position(
      { '1,3': 'a0', '1,2': 'b1' },
      { cards: { a: { aim: 1 }, b: { dodge: 3 } }, knobs: { criticalDamage: 3 } },
    );
    for (let roll = 0; roll < 4000; roll++) {
      const battle = start.clone();
      battle.counts[Count.dice] = roll;
      play(battle, 'attack 1,2');
      const [{ die, needs }] = rollsOf(battle);
      faces[die]++;
      expect([needs, ...hpAt(battle, '1,2')]).toEqual([7, die < 7 ? 10 : die === 20 ? 3 : 6]);
    }
    // Chi-squared with 19 degrees of freedom, at 99.9%.
    expect(faces.slice(1).reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)).toBeLessThan(43.8);
  });

  it.each([
    [{ a: { aim: 20 } }, 2],
    [{ a: { aim: -20 } }, 20],
  ])('always misses on 1 and hits on 20', (cards, needs) => {
    const battle = position({ '1,3': 'a0', '1,2': 'b1' }, { cards });
    play(battle, 'attack 1,2');
    expect(rollsOf(battle)).toMatchObject([{ needs }]);
  });
});

describe('a shape', () => {
  const crowd = { '1,4': 'a0', '1,2': 'a1', '2,1': 'b1', '3,0': 'c1', '2,0': 'd1', '0,2': 'b0' };
  const chain = { ability: 'arc', range: 2 };

  it('chain jumps to the weakest adjacent enemy, loses damage, and strikes nobody twice', () => {
    const battle = position(crowd, { cards: { a: chain, d: { hp: 9 } }, seed: 'three hits' });
    play(battle, 'attack 1,2');
    expect(hpAt(battle, '1,2', '2,1', '2,0', '3,0', '0,2')).toEqual([6, 7, 7, 10, 10]);
  });

  it('chain ends at its first miss', () => {
    const battle = position(crowd, { cards: { a: { ...chain, aim: -20 } } });
    play(battle, 'attack 1,2');
    expect(rollsOf(battle)).toHaveLength(1);
  });

  it('cone sweeps a wedge over units, spares allies, and is stopped by terrain', () => {
    const pieces = {
      '1,4': 'a0',
      '1,3': 'a1',
      '1,2': 'b1',
      '3,2': 'c1',
      '2,3': 'pillar',
      '0,3': 'b0',
      '2,4': 'd1',
      '1,1': 'e1',
    };
    const battle = position(pieces, { cards: { a: { ability: 'breath', range: 2 } } });
    play(battle, 'attack 1,3');
    expect(hpAt(battle, '1,3', '1,2', '3,2', '0,3', '2,4', '1,1')).toEqual([6, 6, 10, 10, 10, 10]);
  });
});

describe('an altar', () => {
  const damageOf = (battle) => (play(battle, 'attack 1,2'), 10 - hpAt(battle, '1,2')[0]);

  it.each([
    ['altar0', 6],
    ['altar', 6],
    ['altar1', 4],
  ])('%s makes a hit of 4 deal %i', (altar, damage) => {
    expect(damageOf(position({ '1,3': 'a0', '1,2': 'b1', '3,0': altar }))).toBe(damage);
  });

  it('takes its modifier with it at once', () => {
    const battle = position({ '1,3': 'a0', '1,2': 'b1', '0,3': 'altar' });
    expect(play(battle, 'attack 0,3')).toContain('Altar is destroyed, and its modifier ends.');
    battle.counts[Count.actor] = tile('1,3');
    expect(damageOf(battle)).toBe(4);
  });

  it("cannot be attacked by its own side, and a pillar by nobody's", () => {
    expect(attacks(position({ '1,3': 'a0', '0,3': 'altar0', '2,3': 'pillar', '1,2': 'altar1' }))).toEqual([
      'attack 1,2',
    ]);
  });
});

describe('a passive', () => {
  // Card a attacks b. c stands beside a and b, and d beside b alone.
  const pieces = { '1,3': 'a0', '1,2': 'b1', '0,3': 'c0', '0,1': 'd1' };
  it.each([
    ['b', { armour: 1 }, 'for 3 damage'],
    ['b', { armour: 9 }, 'for 1 damage'],
    ['d', { guard: 2 }, 'for 2 damage'],
    ['b', { guard: 2 }, 'for 4 damage'],
    ['c', { rally: 3 }, 'for 7 damage'],
    ['a', { pack: 2 }, 'for 6 damage'],
    ['a', { steady: 2, charge: 1, rage: 1, execute: 1, siege: 1 }, 'for 6 damage'],
    ['b', { thorns: 3 }, 'A takes 3 damage from thorns.'],
    ['a', { chill: 4 }, 'B is delayed by 4 ticks.'],
    ['a', { shove: 5 }, 'B is shoved to (1, 0).'],
    ['a', { burn: 3 }, 'B burns for 3.'],
  ])('%s with %j: %s', (id, passives, told) => {
    expect(play(position(pieces, { cards: { [id]: { passives } } }), 'attack 1,2').join(' ')).toContain(told);
  });

  it('holds after a move, when wounded, and against the wounded', () => {
    const battle = position(pieces, {
      cards: { a: { passives: { steady: 9, charge: 1, rage: 2, execute: 1, leech: 9 } } },
    });
    [battle.hp[tile('1,3')], battle.hp[tile('1,2')]] = [5, 9];
    expect(play(battle, 'moveAndAttack 2,3 1,2').join(' ')).toMatch(/for 8 damage.* A recovers 5 HP/);
  });

  it('burns less each turn, and a burnt-out unit is not mended back', () => {
    const battle = position({ '1,3': 'a0' }, { cards: { a: { passives: { regrow: 1 }, hp: 4 } } });
    battle.burning[tile('1,3')] = 3;
    expect(play(battle, 'wait').join(' ')).toContain(
      'takes 3 damage from burning. A falls to 1/4 HP. A recovers 1 HP.',
    );
    battle.counts[Count.actor] = tile('1,3');
    expect(play(battle, 'wait').join(' ')).toContain('takes 2 damage from burning. A is defeated.');
  });

  it('a burst sets off the next, and the fallen return to their decks', () => {
    const bomb = { passives: { burst: 10 }, damage: 10 };
    const battle = position(pieces, { cards: { a: bomb, b: bomb } });
    play(battle, 'attack 1,2');
    const { pieces: left, sides } = frameOf(battle);
    expect(left.map(({ id }) => id)).toEqual(['d']);
    expect(sides.map(({ hand, deck }) => hand.length + deck.length)).toEqual([7, 6]);
  });
});
