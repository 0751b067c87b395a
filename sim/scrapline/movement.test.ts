import { describe, expect, it } from 'vitest';
import { position, rigsOf, scrapOf, textsOf } from './scrapline.testkit.ts';

describe('a move', () => {
  it('goes as far as the speed allows, and saves up only a fraction of a tile', () => {
    const game = position(['wasp 5,10', 'miner 5,11', 'barge 5,12'], [], { 'light.speed': 1.5, 'heavy.speed': 0.4 });
    const xs = Array.from({ length: 5 }, () =>
      game.play('1 move eeee; 2 move ee; 3 move e').rigs.map(({ x }) => x - 5),
    );
    expect(xs).toEqual([
      [1, 1, 0],
      [3, 2, 0],
      [4, 3, 1],
      [6, 4, 1],
      [7, 5, 2],
    ]);
    for (let tick = 0; tick < 9; tick++) game.play();
    expect(game.frame().rigs.map(({ steps }) => steps)).toEqual([2, 1, 1]);
  });

  it.each([
    ['an asteroid', 'miner 7,2', 'e'],
    ['a node', 'miner 2,7', 's'],
    ['an HQ', 'miner 3,1', 'w'],
    ['the edge', 'miner 0,10', 'w'],
    ['a rig that stands, even a lighter one', 'barge 9,10', 'e'],
  ])('bounces off %s', (_, rig, direction) => {
    const game = position([rig], ['wasp 10,10']);
    const before = rigsOf(game.frame());
    const frame = game.play(`1 move ${direction}`);
    expect(rigsOf(frame)).toEqual(before);
    expect(textsOf(frame, 'bounce')).toHaveLength(1);
  });

  it('bounces off a build ghost', () => {
    const game = position(['miner 4,1']);
    game.play('build wasp at 3,1');
    expect(rigsOf(game.play('1 move w'))).toEqual(['0:1 4,1 hp 100']);
  });

  it('takes a whole column along, and a whole column bounces when its head does', () => {
    const game = position(['miner 4,2', 'miner 6,2'], ['miner 5,2']);
    const march = () => rigsOf(game.play('1 move e; 2 move e', '1 move e'));
    expect(march()).toEqual(['0:1 5,2 hp 100', '0:2 7,2 hp 100', '1:1 6,2 hp 100']);
    expect(march()).toEqual(['0:1 5,2 hp 100', '0:2 7,2 hp 100', '1:1 6,2 hp 100']);
    expect(textsOf(game.frame(), 'bounce')).toHaveLength(3);
  });

  it('turns a ring of four', () => {
    const game = position(['miner 10,10', 'miner 11,10', 'miner 11,11', 'miner 10,11']);
    const frame = game.play('1 move e; 2 move s; 3 move w; 4 move n');
    expect(frame.rigs.map(({ x, y }) => `${x},${y}`)).toEqual(['11,10', '11,11', '10,11', '10,10']);
  });

  it('of two rigs toward one that bounces ends in three bounces, and no collision', () => {
    const frame = position(['miner 7,2', 'miner 6,2'], ['miner 7,3']).play('1 move e; 2 move e', '1 move n');
    expect([textsOf(frame, 'bounce').length, frame.rigs.length]).toEqual([3, 3]);
  });

  it('finds, in its second step, the rigs that have taken their only one standing', () => {
    const frame = position(['wasp 10,10'], ['barge 13,10']).play('1 move ee', '1 move w');
    expect(rigsOf(frame)).toEqual(['0:1 11,10 hp 50', '1:1 12,10 hp 200']);
  });
});

describe('the mass rule', () => {
  it('lets the heavier crush the lighter, for 40 damage, and leaves scrap and cargo on the spot', () => {
    const frame = position(['barge 10,10'], ['miner 12,10 cargo=25']).play('1 move e', '1 move w');
    expect([rigsOf(frame), scrapOf(frame)]).toEqual([['0:1 11,10 hp 160'], ['11,10 67']]);
  });

  it('destroys equals, friends too', () => {
    const frame = position(['miner 10,10', 'trooper 12,10']).play('1 move e; 2 move w');
    expect([rigsOf(frame), scrapOf(frame)]).toEqual([[], ['11,10 84']]);
    expect(textsOf(frame, 'collision')).toEqual(["Seat 0's Miner 1 collides with seat 0's Trooper 2."]);
  });

  it('counts a swap as a collision', () => {
    const crushed = position(['barge 10,10'], ['miner 11,10']).play('1 move e', '1 move w');
    expect([rigsOf(crushed), scrapOf(crushed)]).toEqual([['0:1 11,10 hp 160'], ['11,10 42']]);
    const both = position(['wasp 10,10'], ['light 11,10']).play('1 move e', '1 move w');
    expect([rigsOf(both), scrapOf(both)]).toEqual([[], ['10,10 24', '11,10 12']]);
  });

  it('hurts the survivor once for each rig that it crushes', () => {
    const frame = position(['barge 10,10'], ['wasp 12,10', 'miner 11,9']).play('1 move e', '1 move w; 2 move s');
    expect(rigsOf(frame)).toEqual(['0:1 11,10 hp 120']);
  });

  it('lets a Wasp trade itself for a wounded Juggernaut, which then fires at nobody', () => {
    const game = position(['wasp 10,10', 'lancer 11,12'], ['juggernaut 12,10 hp=40']);
    const frame = game.play('1 move e; 2 fire 1', '1 move w');
    expect([rigsOf(frame), scrapOf(frame)]).toEqual([['0:2 11,12 hp 100'], ['11,10 96']]);
    expect(textsOf(frame, 'whiff')).toHaveLength(1);
  });

  it('frees the tile of a rig that is crushed for whoever follows it', () => {
    const frame = position(['wasp 10,10', 'miner 9,10'], ['barge 12,10']).play('1 move e; 2 move e', '1 move w');
    expect(rigsOf(frame)).toEqual(['0:2 10,10 hp 100', '1:1 11,10 hp 160']);
  });
});
