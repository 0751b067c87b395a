import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../core/errors.ts';
import { hashState } from '../core/hash.ts';
import { clauses, position, scrapline, textsOf } from './scrapline.testkit.ts';

const { parse, format } = scrapline.actions;

describe('a bad order idles its rig, is shown with its reason, and spoils no other', () => {
  const setUp = () => {
    const rigs = ['wasp 10,10', 'miner 2,7', 'medic 11,10', 'miner 3,8 cargo=60', 'wasp 15,15', 'miner 3,2'];
    const game = position(rigs, ['wasp 12,12']);
    game.play('build wasp at 1,3', 'build wasp');
    return game;
  };

  it.each([
    ['1 dance', 'it makes no sense'],
    ['1 move up', 'it makes no sense'],
    ['2 mine 24,3', 'it makes no sense'],
    ['build light lance lance', 'it makes no sense'],
    ['9 move e', 'there is no such rig'],
    ['7 move e', 'it is still being built'],
    ['1 move e; 1 fire 1', 'that rig got more than one order'],
    ['build wasp; build miner', 'the HQ got more than one order'],
    ['2 fire 1', 'it has no weapon'],
    ['1 fire 9', 'the enemy has no such rig'],
    ['1 fire 2', 'its target is still being built'],
    ['1 mine 2,8', 'it has no drill'],
    ['6 mine 2,8', 'that tile is not beside it'],
    ['2 mine 2,6', 'there is nothing to mine there'],
    ['4 mine 2,8', 'its hold is full'],
    ['4 transfer 2', 'its friend is not beside it'],
    ['4 transfer 9', 'it has no such friend'],
    ['1 repair 3', 'it has no repair module'],
    ['3 repair 3', 'it cannot do that for itself'],
    ['3 repair hq', 'an HQ cannot be repaired'],
    ['3 repair 1', 'its friend is not damaged'],
    ['build juggernaut', 'it costs 120 and the bank has 112'],
    ['build wasp at 3,2', 'that tile is taken'],
    ['build wasp at 3,3', 'that tile is not beside the HQ'],
  ])('%s: %s', (orders, reason) => {
    const [game, without] = [setUp(), setUp()];
    const frame = game.play(`${orders}; 5 move s`);
    without.play('5 move s');
    expect(textsOf(frame, 'refused')).toEqual(
      orders.split('; ').map((one) => `Seat 0's order "${one}" is refused: ${reason}.`),
    );
    expect(hashState(scrapline, game.state)).toBe(hashState(scrapline, without.state));
  });
});

it('a tick without an action is marked where it begins, and counted while it lasts', () => {
  const game = position();
  const frames = [null, null, 'idle', null].map((orders) => game.play('idle', orders));
  expect(frames.map((frame) => [textsOf(frame, 'silent').length, frame.sides[1].silentTicks])).toEqual([
    [1, 1],
    [0, 2],
    [0, 0],
    [1, 1],
  ]);
});

it('an intent and odds reach the audience and their own side, never the opponent, and decide nothing', () => {
  const [game, mute] = [position(), position()];
  game.play('say Massing lances; odds 0.62');
  game.play();
  [1, 2].forEach(() => mute.play());
  for (const seat of ['all', 0])
    expect(game.frame(seat).sides[0]).toMatchObject({ intent: 'Massing lances', odds: 0.62 });
  expect(game.frame(1).sides[0]).toMatchObject({ intent: null, odds: null });
  expect(JSON.stringify(scrapline.view(game.state, 1))).not.toContain('Massing');
  expect(scrapline.save(game.state)).toEqual(scrapline.save(mute.state));
});

describe('the notation', () => {
  it.each([
    ['  3 MOVE North, east ;;\r\n4 Fire HQ\n', '3 move ne; 4 fire hq'],
    ['3: mine (2, 8); 4 restore 3', '3 mine 2,8; 4 repair 3'],
    ['build Medium lance+blaster at [3,2]', 'build trooper at 3,2'],
    ['1 move eeeeeeen', '1 move eeee'],
    ['say  Two\twords ; odds 62.4%', 'odds 62%; say Two words'],
    [`say ${'🚀'.repeat(41)}`, `say ${'🚀'.repeat(40)}`],
    ['', 'idle'],
  ])('reads %j', (typed, clean) => expect(format(parse(typed))).toBe(clean));

  it.each([
    ['move e', /"move e" is no order. One starts with a rig's id/],
    ['0 move e', /is no order/],
    ['odds 62', /odds go from 0 to 1/],
    ['1 idle;'.repeat(201), /at most 200 orders/],
    [' '.repeat(20_000), /at most 16384 characters/],
  ])('refuses text that is for nobody, or too much (%#)', (typed, message) =>
    expect(() => parse(typed)).toThrow(message),
  );

  it('gives back what it wrote, for any text that it takes', () => {
    const word = fc.oneof(
      fc.constantFrom('1', 'build', 'say', 'odds', 'move', 'at', 'hq', 'e', '3,4', '.5', ';', '; 2'),
      fc.string({ unit: 'binary' }),
    );
    const texts = fc.oneof(
      clauses.map((list) => list.join(';')),
      fc.array(word).map((words) => `1 ${words.join(' ')}`),
    );
    fc.assert(
      fc.property(texts, (text) => {
        let orders;
        try {
          orders = parse(text);
        } catch (error) {
          return error instanceof InputError;
        }
        expect(parse(format(orders))).toEqual(orders);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
