import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bots, greedy } from '../../bots/brimstone/roster.ts';
import { InputError } from '../core/errors.ts';
import { hashState } from '../core/hash.ts';
import { createRandom } from '../core/random.ts';
import { Strikes } from './aim.ts';
import { frameOf, legal, play, statesOf } from './brimstone.testkit.ts';
import { formatCommand, parseCommand, VERBS } from './command.ts';
import { SET } from './data/shipped.generated.ts';
import { brimstone } from './game.ts';
import { pointOf, TILES } from './grid.ts';
import { judge } from './judge.ts';
import { Deed, deedOf, listPlays, otherOf, standOf } from './plays.ts';
import { sample } from './view.ts';

const random = bots.find(({ name }) => name === 'random');
const TILE_TEXTS = Array.from({ length: TILES }, (_, tile) => pointOf(tile).join());

function* someStates(battles) {
  for (let seed = 0; seed < battles; seed++) {
    const bot = (seed % 2 ? random : greedy).create(createRandom(seed));
    yield* statesOf(bot, `${seed}`, { map: brimstone.maps[(seed >> 1) % brimstone.maps.length], maxSteps: 80 });
  }
}

describe('in seeded battles', () => {
  it('every state keeps seven cards a side and five units at most, and loads from its save', () => {
    const config = brimstone.parseConfig({ seats: 2 });
    for (const { battle } of someStates(40)) {
      expect(brimstone.load(config, brimstone.save(battle)).words.join()).toBe(battle.words.join());
      const { pieces, sides } = frameOf(battle);
      sides.forEach(({ hand, deck }, seat) => {
        const units = pieces.filter((piece) => piece.seat === seat && battle.rules.byId.get(piece.id).role === 'unit');
        expect([units.length <= 5, units.length + hand.length + deck.length]).toEqual([true, 7]);
      });
      expect(pieces.filter(({ hp, maxHp }) => hp > maxHp || (hp <= 0 && maxHp > 0))).toEqual([]);
    }
  });

  it('the judge accepts what is listed, and nothing else', () => {
    // A deploy is listed once for the tile that it ends on, whichever way it came.
    const effectOf = (one) => (deedOf(one) === Deed.deploy ? one - (otherOf(one) << 8) : one);
    for (const { battle } of someStates(4)) {
      const { hand, items } = frameOf(battle).sides[battle.seat];
      const pairs = (verb) => TILE_TEXTS.flatMap((one) => [...TILE_TEXTS, 'hero'].map((other) => verb(one, other)));
      const texts = [
        ...legal(battle),
        ...TILE_TEXTS.flatMap((at) =>
          ['move', 'attack', 'withdraw', ...items.map((id) => `deployTurret ${id}`)].map((verb) => `${verb} ${at}`),
        ),
        ...(battle.actor < TILES
          ? pairs((to, target) => `moveAndAttack ${to} ${target}`)
          : hand.slice(0, 1).flatMap((id) => pairs((at, to) => `deploy ${id} ${at} to ${to.replace('hero', at)}`))),
      ];
      const accepted = texts.map((text) => judge(battle, parseCommand(text))).filter((one) => typeof one === 'number');
      expect(new Set(accepted.map(effectOf))).toEqual(new Set(listPlays(battle).map(effectOf)));
    }
  });

  it('every roll needs and deals what its preview said', () => {
    let rolls = 0;
    for (const { battle, text } of someStates(60)) {
      const planned = judge(battle, parseCommand(text));
      if (deedOf(planned) !== Deed.attack) continue;
      const strikes = new Strikes().plan(battle, battle.actor, standOf(planned), otherOf(planned));
      const after = battle.clone();
      play(after, text);
      for (const [at, { roll, amount, type }] of frameOf(after)
        .events.filter((event) => event.roll)
        .entries()) {
        const damage = strikes.damage[at] + (roll.die === 20 ? battle.rules.knobs.criticalDamage : 0);
        expect([roll.at, roll.needs]).toEqual([pointOf(strikes.places[at]), strikes.needs[at]]);
        expect([type, amount]).toEqual(roll.die < roll.needs ? ['miss', undefined] : ['hit', damage]);
        rolls++;
      }
    }
    expect(rolls).toBeGreaterThan(500);
  });

  it("a seat's whole view is the same whatever the other hand, the decks' orders and the dice are", () => {
    const chance = createRandom('secrets');
    for (const { battle } of someStates(12)) {
      for (const seat of [0, 1]) {
        const other = sample({ seat, battle }, chance);
        other.happenings = battle.happenings.map((one) =>
          one.type === 'draw' && one.seat !== seat ? { ...one, kind: 0 } : one,
        );
        expect(hashState(brimstone, other)).not.toBe(hashState(brimstone, battle));
        const [seen, otherSeen] = [battle, other].map((state) => brimstone.view(state, seat));
        expect(JSON.stringify({ ...otherSeen.battle, rules: null })).toBe(
          JSON.stringify({ ...seen.battle, rules: null }),
        );
      }
    }
  });

  it('a view reaches no loadout through its rules, and writing to it changes no battle', () => {
    const [plain, encounter] = ['bridge', 'ash-gate'].map((map) =>
      brimstone.start(brimstone.parseConfig({ seats: 2, map }), ''),
    );
    expect(brimstone.view(encounter, 0).battle.rules).toEqual(plain.rules);
    const before = hashState(brimstone, plain);
    brimstone.view(plain, 0).battle.words.fill(1);
    expect(hashState(brimstone, plain)).toBe(before);
  });
});

it('every knob changes how some battle goes', () => {
  const ids = SET.cards.map(({ id }) => id);
  const usual = brimstone.parseConfig({ seats: 2, map: 'caldera' });
  const logOf = (map, knobs, seed) =>
    Array.from(
      statesOf((seed % 2 ? random : greedy).create(createRandom(seed)), `${seed}`, { map, knobs }),
      ({ battle, text }) => [text, battle.hp.join(), battle.clockMs.join()].join(),
    ).join();

  const idle = brimstone.knobs.filter(({ name, min, max, default: value }) => {
    const id = name.split('.')[0];
    const among = (list) => list.some((one) => one.id === id);
    const first = SET.cards.find((card) => card.id === id || card.ability === id)?.id ?? ids[0];
    const side = {
      cards: [first, ...ids.filter((other) => other !== first).slice(0, 6)],
      ...(among(SET.heroes) && { hero: id }),
      ...(among(SET.items) && { items: [id] }),
    };
    const obstacles = among(SET.terrain) ? [{ at: [1, 2], terrain: id }] : [];
    const map = { ...usual.map, obstacles, sides: [side, side] };
    const differs = (seed, end) => end !== value && logOf(map, { [name]: end }, seed) !== logOf(map, {}, seed);
    return !Array.from({ length: 40 }).some((_, seed) => differs(seed, min) || differs(seed, max));
  });
  expect(idle.map(({ name }) => name)).toEqual([]);
});

describe('the notation', () => {
  it('takes any case, spacing and brackets', () => {
    expect(formatCommand(parseCommand(' DEPLOY  Cinder-Knight (1, 4) to ( 1 ,3)\tin 20 ms\r\n'))).toBe(
      'deploy cinder-knight 1,4 to 1,3 in 20ms',
    );
    expect(parseCommand('wait in 0ms')).toEqual({ verb: 'wait', ms: 0 });
  });

  it('names the nearest verb, or the form', () => {
    expect(() => parseCommand('atack 1,2')).toThrow('Did you mean "attack"?');
    expect(() => parseCommand('move north')).toThrow('Write it as in "move 1,3".');
  });

  it('reads any words as a command that it writes alike, or refuses them', () => {
    const word = fc.oneof(
      fc.constantFrom('1,4', '9,9', 'hero', 'to', 'in', '5ms', 'in 70ms', 'ash-hound'),
      fc.string(),
    );
    const texts = fc
      .tuple(fc.constantFrom(...VERBS, ''), fc.array(word, { maxLength: 4 }))
      .map((words) => words.flat().join(' '));
    const check = (text) => {
      let command;
      try {
        command = parseCommand(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      expect(parseCommand(formatCommand(command))).toEqual(command);
    };
    fc.assert(fc.property(texts, check), { seed: 1, numRuns: 3000 });
  });
});
