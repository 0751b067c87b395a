import { describe, expect, it } from 'vitest';
import { greedy } from '../../../../bots/brimstone/roster.ts';
import { position, tile } from '../../../../sim/brimstone/brimstone.testkit.ts';
import { formatCommand } from '../../../../sim/brimstone/command.ts';
import { CAMPAIGN } from '../../../../sim/brimstone/data/shipped.generated.ts';
import { brimstone } from '../../../../sim/brimstone/game.ts';
import { commandOf, Deed, WAIT } from '../../../../sim/brimstone/plays.ts';
import { createRandom } from '../../../../sim/core/random.ts';
import { verifyReplay } from '../../../../sim/core/replay/verify.ts';
import { captionOf, confirmLabel, placeLabel, verdictOf } from './captions.ts';
import { Duel } from './duel.ts';
import { Pace } from './pace.ts';
import { holding, NO_PLAN, tapCard, tapPlace } from './plan.ts';

const MUSTER = { hero: 'seer-vesh', cards: CAMPAIGN.starter.slice(0, 7) };
const textOf = (battle, { play }) => (play === null ? null : formatCommand(commandOf(battle, play)));
const tapAll = (battle, tiles, from = NO_PLAN) =>
  tiles.reduce((plan, at) => tapPlace(battle, plan, tile(at), true), from);

describe('taps', () => {
  const battle = position(
    { '1,4': 'a0', '1,2': 'b1', '2,1': 'c1', '0,0': 'altar1' },
    { cards: { a: { ability: 'arc', aim: 0 }, b: { dodge: 2 } } },
  );

  it.each([
    [['2,4'], 'move 2,4', 'Move'],
    [['1,2'], 'moveAndAttack 1,3 1,2', 'Move, attack'],
    [['2,3', '1,2'], 'moveAndAttack 2,3 1,2', 'Move, attack'],
    [['1,2', '0,3'], 'moveAndAttack 0,3 1,2', 'Move, attack'],
    [['1,2', '1,5'], 'move 1,5', 'Move'],
    [['1,2', '3,0'], null, 'Confirm'],
  ])('on %j plan %s', (tiles, command, label) => {
    const plan = tapAll(battle, tiles);
    expect([textOf(battle, plan), confirmLabel(battle, plan)]).toEqual([command, label]);
  });

  it("confirm by a second tap, and plan nothing in the foe's turn", () => {
    const plan = tapAll(battle, ['1,2']);
    expect(tapAll(battle, ['1,2'], plan)).toBe(plan);
    expect(tapPlace(battle, NO_PLAN, tile('1,2'), false)).toEqual({ ...NO_PLAN, inspected: tile('1,2') });
  });

  it("put down a card that was only being read in a unit's turn", () => {
    expect(tapAll(battle, ['2,4'], tapCard(NO_PLAN, Deed.deploy, 0))).toEqual(tapAll(battle, ['2,4']));
  });

  it('show each chance before the attack, and what an altar does', () => {
    const said = (tiles) => captionOf({ view: { battle } }, tapAll(battle, tiles), true);
    expect(said(['1,2'])).toEqual({
      title: '70% to hit B',
      lines: ['4 damage if the d20 shows 7 or more.', 'Also C: 56% for 3.'],
    });
    expect(placeLabel(battle, tile('1,2'), tapAll(battle, ['1,2']).play)).toBe('(1, 2): enemy B, 10 HP, 70% to hit');
    expect(said(['0,0']).lines[0]).toBe('Altar (enemy units): +2 damage.');
    expect(said(['2,1']).lines[0]).toContain('6 damage');
  });

  it("give each of a commander's commands, and never withdraw by a double tap", () => {
    const commanding = position({ '0,0': 'g0' }, { commander: true, items: ['charm', 'gun'] });
    const plans = [
      tapAll(commanding, ['2,2'], tapCard(NO_PLAN, Deed.deploy, 1)),
      tapAll(commanding, ['3,5'], tapCard(NO_PLAN, Deed.turret, 1)),
      [0, 1, 2, 1].reduce((plan, card) => tapCard(plan, Deed.deploy, card), holding(Deed.exchange, 0)),
      tapAll(commanding, ['0,0']),
      tapAll(commanding, ['0,0', '0,0']),
    ];
    expect(plans.map((plan) => textOf(commanding, plan))).toEqual([
      'deploy b 2,4 to 2,2',
      'deployTurret gun 3,5',
      'exchange a c',
      'withdraw 0,0',
      null,
    ]);
  });
});

describe('a duel', () => {
  function playOn(duel, turns = Infinity) {
    for (let turn = 0; turn < turns && duel.moment.frame.result === null; turn++) {
      const { view, frame } = duel.moment;
      duel.play(
        frame.legal.length > 0
          ? { ...greedy.create(createRandom(frame.step)).act(view), ms: frame.step }
          : duel.foeCommand(),
      );
    }
    return duel;
  }

  it.each(CAMPAIGN.encounters.map(({ title }, index) => [title, index]))(
    '%s resumes alike, and its replay verifies',
    (_, index) => {
      const whole = playOn(new Duel(index, MUSTER, '5', {}));
      const resumed = Duel.resume(JSON.parse(JSON.stringify(playOn(new Duel(index, MUSTER, '5', {}), 9).saved)), {});
      expect(playOn(resumed).replay).toEqual(whole.replay);
      expect(verifyReplay(brimstone, whole.replay).ok).toBe(true);
      expect(
        whole.moment.log.filter(({ text }) => /draws/.test(text)).some(({ text }) => text.endsWith('draws a card.')),
      ).toBe(true);
    },
  );

  it('that is damaged, or was fought with other numbers, is not resumed', () => {
    const { saved } = playOn(new Duel(0, MUSTER, '5', {}), 6);
    for (const change of [
      { commands: ['dance'] },
      { commands: saved.commands.slice(1) },
      { cards: [] },
      { arena: 'x' },
      { seed: '' },
    ]) {
      expect(Duel.resume({ ...saved, ...change }, {})).toBeNull();
    }
    expect(Duel.resume(saved, { 'seer-vesh.hp': 5 })).toBeNull();
  });
});

describe('the pace', () => {
  function begin(isTimed) {
    const duel = new Duel(1, MUSTER, '5', { clockSeconds: 10 });
    const pace = new Pace(duel, () => ({ speed: 1, isTimed }), { onStep() {}, onSound() {} });
    const pass = (seconds) => Array.from({ length: 10 * seconds }, () => pace.tick(100));
    pace.tick(0);
    return { duel, pace, pass };
  }

  it('records thinking, but not a hidden page or a second press', () => {
    const { duel, pace, pass } = begin(true);
    pass(3);
    pace.tick(60_000);
    pace.commit(WAIT);
    pace.commit(WAIT);
    expect(duel.saved.commands).toEqual(['wait in 3500ms']);
  });

  it('loses on time only where the clock counts thinking', () => {
    const [timed, untimed] = [begin(true), begin(false)];
    for (const { pass } of [timed, untimed]) pass(12);
    expect([timed, untimed].map(({ pace }) => pace.phase.peek())).toEqual(['over', 'choosing']);
    expect(verdictOf(timed.duel.moment.frame.result).lines[0]).toContain('Your clock ran out');
  });
});
