import { describe, expect, it } from 'vitest';
import { hashState } from '../../sim/core/hash.ts';
import { ledgerOf, scrapline } from '../../sim/scrapline/scrapline.testkit.ts';
import { playBots } from '../core/play.ts';
import { bots } from './roster.ts';

const named = (name) => bots.find((bot) => bot.name === name);
const STEADY = bots.filter(({ name }) => name !== 'random').map(({ name }) => name);

function play(names, { map, seed = '1', knobs } = {}, onStep = () => undefined) {
  const config = scrapline.parseConfig({ seats: 2, map, knobs });
  return playBots({ game: scrapline, config, seed, bots: names.map(named) }, { onStep });
}

/** A side's standing after each tick. */
function story(names, seat, setup) {
  const ticks = [];
  play(names, setup, ({ board }) => {
    const { bank, collected, hqDamage, rigs } = board.sides[seat];
    ticks.push([
      bank,
      collected,
      hqDamage,
      ...rigs.flatMap(({ tile, hitPoints }) => [seat ? 575 - tile : tile, hitPoints]),
    ]);
  });
  return ticks.join(';');
}

describe.each(STEADY)('%s', (name) => {
  it('draws against its own mirror on every class', () => {
    const results = scrapline.maps.map((map) => play([name, name], { map }));
    expect(results.map(({ outcome, faults }) => [outcome.winner, faults])).toEqual(results.map(() => [null, []]));
  });

  it('plays the mirrored match from the other side, tick for tick', () => {
    for (const [at, rival] of ['balanced', 'ram', 'doorman'].entries()) {
      const setup = { map: scrapline.maps[at], seed: name };
      expect(story([rival, name], 1, setup)).toBe(story([name, rival], 0, setup));
    }
  });

  it('survives any knob at either end of its range', () => {
    const knobs = scrapline.knobs.filter((_, at) => at % 4 === STEADY.indexOf(name) % 4);
    for (const { name: knob, min, max } of knobs) {
      for (const value of [min, max]) {
        expect(
          play([name, 'balanced'], { knobs: { ticks: 60, [knob]: Math.min(value, knob === 'ticks' ? 60 : max) } })
            .faults,
        ).toEqual([]);
      }
    }
  });
});

describe('in real matches', () => {
  /** What the bot did in seat 0 against a few rivals: its events, and the designs that it built. */
  function study(name) {
    const happenings = [];
    let balanceSlips = 0;
    for (const [at, rival] of ['balanced', 'heavy', 'starter', 'swarm'].entries()) {
      let total;
      play([name, rival], { map: scrapline.maps[at] }, ({ board }) => {
        balanceSlips += Number(ledgerOf(board) !== (total ??= ledgerOf(board)));
        happenings.push(
          ...board.happenings.filter(({ seat }) => seat === 0).map((one) => ({ ...one, tick: board.tick })),
        );
      });
    }
    const all = (type) => happenings.filter((one) => one.type === type);
    const built = all('build').map(({ rig }) => rig.blueprint);
    return { all, balanceSlips, built, fighters: built.filter(({ reach }) => reach > 0) };
  }
  const studies = Object.fromEntries(STEADY.map((name) => [name, study(name)]));
  const share = (list, holds) => list.filter(holds).length / list.length;
  const minedAbroad = (name) => share(studies[name].all('mine'), ({ to }) => (to % 24) + Math.floor(to / 24) >= 21);

  it.each(STEADY)('%s keeps the ledger, never collides with itself, and gives next to no bad orders', (name) => {
    const { all, balanceSlips } = studies[name];
    expect([balanceSlips, all('collision').filter(({ other }) => other.seat === 0)]).toEqual([0, []]);
    expect(all('refused').length).toBeLessThan(12);
  });

  it('each archetype does what it is named for', () => {
    const { turtle, rush, miner, swarm, heavy, ram, kiter, raider, repair, relay, ghost, balanced } = studies;
    expect([minedAbroad('turtle'), minedAbroad('ghost'), ghost.fighters.length, miner.fighters.length]).toEqual([
      0, 0, 0, 0,
    ]);
    expect(turtle.fighters.length).toBeGreaterThan(20);
    expect(minedAbroad('miner')).toBeGreaterThan(0.1);
    expect(share(rush.built, ({ reach }) => reach > 0)).toBeGreaterThan(0.8);
    expect(share(swarm.fighters, ({ chassis }) => chassis === 0)).toBe(1);
    expect(heavy.fighters.filter(({ design }) => design.name !== 'wasp').every(({ chassis }) => chassis === 2)).toBe(
      true,
    );
    expect(share(heavy.fighters, ({ chassis }) => chassis === 2)).toBeGreaterThan(0.45);
    expect(ram.all('collision').length).toBeGreaterThan(2 * balanced.all('collision').length + 1);
    expect(share(kiter.fighters, ({ blasterRange, chassis }) => blasterRange > 0 && chassis < 2)).toBe(1);
    expect(
      raider.all('shot').filter(({ rig, other }) => rig.blueprint.chassis === 0 && other.blueprint.drills > 0).length,
    ).toBeGreaterThan(20);
    expect(repair.all('repair').length).toBeGreaterThan(10);
    expect(relay.all('transfer').length).toBeGreaterThan(20);
  });
});

it('the Doorman is a little stronger than the starter, and balanced far stronger than both', () => {
  const winRate = (names) => {
    const winners = Array.from(
      { length: 140 },
      (_, at) => play(names, { map: scrapline.maps[at % 7], seed: `${at}` }).outcome.winner,
    );
    return winners.filter((winner) => winner === 0).length / winners.length;
  };
  const doorman = winRate(['doorman', 'starter']);
  expect(doorman).toBeGreaterThan(0.55);
  expect(doorman).toBeLessThan(0.8);
  expect(winRate(['balanced', 'doorman'])).toBeGreaterThan(0.8);
});

it('a match is the same alone as when it takes turns with another, though all bots share their routes', () => {
  const begin = (map) => {
    const state = scrapline.start(scrapline.parseConfig({ seats: 2, map }), '1');
    const players = ['balanced', 'doorman'].map((name) => named(name).create());
    const step = () =>
      scrapline.step(
        state,
        players.map((player, seat) => player.act(scrapline.view(state, seat))),
      );
    return { state, step };
  };
  const [one, other] = [begin('standard'), begin('choked')];
  while (scrapline.outcome(one.state) === undefined) [one, other].forEach(({ step }) => step());
  expect(hashState(scrapline, one.state)).toBe(play(['balanced', 'doorman']).hash);
});

it('each knob changes how some match goes', () => {
  const pairs = [
    ['balanced', 'swarm'],
    ['repair', 'kiter'],
    ['repair', 'balanced'],
    ['repair', 'heavy'],
    ['relay', 'ram'],
    ['heavy', 'raider'],
    ['ram', 'kiter'],
    ['ram', 'raider'],
    ['ram', 'heavy'],
  ];
  const usual = pairs.map((names) => story(names, 0, {}) + story(names, 1, {}));
  const isIdle = ({ name, whole, default: value }) => {
    const knobs = { [name]: whole ? Math.ceil(value / 2) - Number(value === 1) : value / 2 };
    return pairs.every((names, at) => story(names, 0, { knobs }) + story(names, 1, { knobs }) === usual[at]);
  };
  expect(scrapline.knobs.filter(isIdle).map(({ name }) => name)).toEqual([]);
});
