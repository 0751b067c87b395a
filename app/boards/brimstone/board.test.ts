import { expect, it } from 'vitest';
import { greedy } from '../../../bots/brimstone/roster.ts';
import { frameOf, play, position, statesOf } from '../../../sim/brimstone/brimstone.testkit.ts';
import { brimstone } from '../../../sim/brimstone/game.ts';
import { rulesOf } from '../../../sim/brimstone/rules.ts';
import { createRandom } from '../../../sim/core/random.ts';
import { beatsOf, posesAt } from './beats.ts';
import { board } from './board.ts';
import { describePassives, describeStats } from './card-text.ts';
import { formatClock } from './clock.ts';

it('a unit walks its path, and its victim stands unhurt until the blow lands', () => {
  const battle = position({ '0,5': 'a0', '2,3': 'b1' }, { cards: { a: { damage: 10 } } });
  const previous = frameOf(battle);
  play(battle, 'moveAndAttack 1,4 2,3');
  const frame = frameOf(battle);
  const { walked, landed } = beatsOf(frame);
  const shown = (blend) =>
    posesAt(previous, frame, blend).flatMap(({ id, at, hp }) => (id === 'hero' ? [] : `${id} ${at} ${hp}`));
  expect([0, walked / 2, walked, landed, 1].map(shown)).toEqual([
    ['b 2,3 10', 'a 0,5 10'],
    ['b 2,3 10', 'a 0,4 10'],
    ['b 2,3 10', 'a 1,4 10'],
    ['b 2,3 0', 'a 1,4 10'],
    ['a 1,4 10'],
  ]);
});

it('everything that the debugger points at has fields', () => {
  const config = brimstone.parseConfig({ seats: 2, map: 'shrines' });
  for (const { battle } of statesOf(greedy.create(createRandom('things')), 'things', config)) {
    const fields = brimstone.fields(battle);
    expect(board.things(config, frameOf(battle)).filter(({ field }) => !(`${field}.hp` in fields))).toEqual([]);
  }
});

it("a card's words follow its knobs", () => {
  const knobs = { 'gate-warden.guard': 5, 'gate-warden.damage': 9, 'gate-warden.delay': 7, 'gate-warden.dodge': 0 };
  const card = rulesOf(brimstone.parseConfig({ seats: 2, knobs })).byId.get('gate-warden');
  expect([describeStats(card), describePassives(card)]).toEqual([
    '9 damage · melee · move 1 · delay 7',
    'Guard (adjacent allies): 5 less damage from each hit.',
  ]);
});

it('a clock shows nothing left only when nothing is', () => {
  expect([0, 1, 59_001, 300_000].map(formatClock)).toEqual(['0:00', '0:01', '1:00', '5:00']);
});
