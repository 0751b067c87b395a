import { describe, expect, it } from 'vitest';
import { position, scrapOf, textsOf } from './scrapline.testkit.ts';
import { tileAt } from './grid.ts';

const cargoOf = ({ rigs }) => rigs.map(({ cargo }) => cargo);

describe('mining', () => {
  it('takes 5 a drill into a hold of 30 a drill', () => {
    const game = position(['prospector 2,7', 'miner 3,8 cargo=55', 'barge 2,9']);
    const frame = game.play('1 mine 2,8; 2 mine 2,8; 3 mine 2,8');
    expect([cargoOf(frame), frame.rigs.map(({ hold }) => hold), frame.nodes[0].energy]).toEqual([
      [5, 60, 15],
      [30, 60, 90],
      575,
    ]);
  });

  it('shares the last of a source in proportion, between enemies too, and loses the crumbs', () => {
    const game = position(['miner 2,7'], ['prospector 3,8']);
    game.board.addEnergy(tileAt(2, 8), -592);
    const frame = game.play('1 mine 2,8', '1 mine 2,8');
    expect([cargoOf(frame), frame.nodes[0].energy, game.board.burnt]).toEqual([[5, 2], 0, 1]);
    expect(textsOf(frame, 'dry')).toEqual(['The node at (2,8) runs dry.']);
  });

  it('takes scrap from beside or below, in the tick in which it falls', () => {
    const game = position(['lancer 10,9', 'miner 11,10'], ['prospector 10,10 hp=1 cargo=6']);
    expect(scrapOf(game.play('1 fire 1; 2 mine 10,10'))).toEqual(['10,10 20']);
    game.play('2 move w');
    game.play('2 mine 10,10');
    const frame = game.play('2 mine 10,10');
    expect([scrapOf(frame), cargoOf(frame)]).toEqual([[], [0, 30]]);
  });
});

describe('cargo', () => {
  it('is banked beside its own HQ, at no cost of an order, and the trickle is not collected', () => {
    const game = position(['miner 4,1 cargo=60', 'miner 3,3 cargo=10', 'miner 20,21 cargo=20']);
    const frame = game.play('1 move w');
    expect(cargoOf(frame)).toEqual([0, 10, 20]);
    expect(frame.sides.map(({ bank, collected }) => [bank, collected])).toEqual([
      [211, 60],
      [151, 0],
    ]);
  });

  it('moves one rig along a chain in a tick, at most 30, and only into room', () => {
    const game = position(['miner 5,1 cargo=60', 'prospector 4,1', 'prospector 3,1', 'miner 4,2 cargo=10']);
    const chain = '1 transfer 2; 2 transfer 3; 4 transfer 2';
    const first = game.play(chain);
    expect(cargoOf(first)).toEqual([30, 30, 0, 10]);
    expect(textsOf(first, 'refused').map((text) => text.split(': ')[1])).toEqual([
      'it has no cargo.',
      'its friend has no room.',
    ]);
    const second = game.play(chain);
    expect([cargoOf(second), second.sides[0].collected]).toEqual([[30, 0, 0, 10], 30]);
  });
});

describe('repair', () => {
  it('restores 10 a module, for energy, and never more than is missing', () => {
    const game = position(['medic 10,10', 'barge 11,10 hp=175']);
    const after = [1, 2].map(() => game.play('1 repair 2')).map(({ rigs, sides }) => [rigs[1].hp, sides[0].bank]);
    expect(after).toEqual([
      [195, 147],
      [200, 144],
    ]);
  });

  it('is locked out for five ticks from a hit', () => {
    const game = position(['medic 10,10', 'barge 11,10'], ['lancer 13,10']);
    const hit = game.play('1 repair 2', '1 fire 2');
    expect([hit.rigs[1].hp, hit.rigs[1].repairableIn]).toEqual([152, 4]);
    expect(Array.from({ length: 5 }, () => game.play('1 repair 2').rigs[1].hp)).toEqual([152, 152, 152, 152, 172]);
  });
});

describe('a build', () => {
  it.each([
    ['wasp', 40, 4],
    ['trooper', 70, 7],
    ['juggernaut', 120, 12],
    ['heavy drill', 80, 8],
  ])('of a %s costs %i, and is a ghost that both see for %i ticks', (design, cost, ticks) => {
    const game = position();
    expect(game.play(`build ${design} at 1,3`).sides[0].bank).toBe(151 - cost);
    expect(game.frame(1).ghosts).toMatchObject([{ seat: 0, id: 1, x: 1, y: 3, design, readyIn: ticks }]);
    for (let tick = 1; tick < ticks; tick++) expect(game.play().rigs).toEqual([]);
    expect(game.play()).toMatchObject({ ghosts: [], rigs: [{ id: 1, x: 1, y: 3 }] });
    expect(game.play('1 move s').rigs[0].y).toBe(4);
  });

  it('takes the free dock nearest the enemy, alike on both sides', () => {
    const { ghosts } = position(['miner 3,2'], ['miner 20,21']).play('build wasp', 'build wasp');
    expect(ghosts.map(({ x, y }) => [x, y])).toEqual([
      [2, 3],
      [21, 20],
    ]);
  });

  it('counts ghosts toward the fleet cap', () => {
    const game = position(['miner 10,10'], [], { fleetCap: 2 });
    game.play('build wasp');
    expect(textsOf(game.play('build wasp'), 'refused')).toEqual([
      'Seat 0\'s order "build wasp" is refused: the fleet is at its cap.',
    ]);
  });
});
