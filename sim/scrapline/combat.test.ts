import { describe, expect, it } from 'vitest';
import { position, rigsOf, scrapline, scrapOf, textsOf } from './scrapline.testkit.ts';

describe('a shot', () => {
  it.each([
    ['wasp', [16, 8, 4, 4]],
    ['skirmisher', [12, 18, 24, 24]],
    ['trooper', [28, 26, 28, 28]],
    ['juggernaut', [36, 54, 72, 72]],
  ])('of a %s follows the counter matrix against light, medium, heavy and the HQ', (shooter, damages) => {
    const dealt = ['1', '2', '3', 'hq'].map((target) => {
      const game = position([`${shooter} 20,20`], ['light 19,20', 'medium 20,19', 'heavy 19,19']);
      return game.play(`1 fire ${target}`).events.find(({ amount }) => amount).amount;
    });
    expect(dealt).toEqual(damages);
  });

  it('uses the weapons that reach, over asteroids and rigs', () => {
    const hit = (x) =>
      position(['trooper 6,2', 'barge 7,2'], [`miner ${x},2`])
        .play('1 fire 1')
        .rigs.at(-1).hp;
    expect([9, 10, 11].map(hit)).toEqual([74, 92, 100]);
  });

  it('is judged after the moves', () => {
    const away = position(['lancer 10,10'], ['miner 13,10']).play('1 fire 1', '1 move e');
    expect(textsOf(away, 'whiff')).toEqual(["Seat 0's Lancer 1 fires at seat 1's Miner 1, which is out of reach."]);
    expect(position(['lancer 10,10'], ['miner 14,10']).play('1 fire 1', '1 move w').rigs[1].hp).toBe(64);
  });

  it('lands even if its shooter falls in that tick', () => {
    const frame = position(['lancer 10,10 hp=5'], ['lancer 11,10 hp=36']).play('1 fire 1', '1 fire 1');
    expect([rigsOf(frame), scrapOf(frame)]).toEqual([[], ['10,10 42', '11,10 42']]);
  });

  it("reaches an HQ's nearest tile, from every side", () => {
    const hits = ['18,21', '21,18', '20,19', '23,23', '17,21', '19,19'].map(
      (tile) => 500 - position([`skirmisher ${tile}`]).play('1 fire hq').sides[1].hq.hp,
    );
    expect(hits).toEqual([24, 24, 24, 24, 0, 0]);
  });
});

describe('the end', () => {
  const siege = (knobs) => position(['lancer 20,20', 'miner 3,1'], ['lancer 3,3'], knobs);
  const ending = ({ state }) => {
    const { winner, reason, scores } = scrapline.outcome(state);
    return [winner, reason, scores];
  };

  it('comes at once when an HQ falls', () => {
    const game = siege({ hqHitPoints: 40 });
    game.play('idle', '1 fire hq');
    expect(ending(game)).toEqual([1, 'hq', [0, 40]]);
  });

  it('goes to the energy if both fall in one tick, whatever the overkill', () => {
    const level = position(['juggernaut 20,20'], ['lancer 3,3'], { hqHitPoints: 40 });
    level.play('1 fire hq', '1 fire hq');
    expect(ending(level)).toEqual([null, 'bothHqs', [40, 40]]);
    const richer = siege({ hqHitPoints: 40 });
    richer.board.sides[0].rigs[1].cargo = 1;
    richer.play('1 fire hq', '1 fire hq');
    expect(ending(richer)).toEqual([0, 'bothHqs', [40, 40]]);
  });

  it.each([
    ['HQ damage before energy', '1 fire hq', 60, [1, 'damage', [0, 48]]],
    ['then energy', 'idle', 60, [0, 'energy', [0, 0]]],
    ['and then a draw', 'idle', 0, [null, 'level', [0, 0]]],
  ])('at the last tick goes by %s', (_, orders, cargo, expected) => {
    const game = siege({ ticks: 2 });
    game.board.sides[0].rigs[1].cargo = cargo;
    expect(game.play().result).toBeNull();
    game.play('idle', orders);
    expect(ending(game)).toEqual(expected);
  });
});
