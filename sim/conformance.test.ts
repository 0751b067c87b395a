// What every game owes the contract. A game that is added to sim/index.ts is tested here without further work.
import { describe, expect, it } from 'vitest';
import { seatBot } from '../bots/core/play.ts';
import { loadBots } from '../bots/index.ts';
import { InputError } from './core/errors.ts';
import { hashState } from './core/hash.ts';
import { playMatch } from './core/match.ts';
import { createRandom, randomIndex } from './core/random.ts';
import { GAME_IDS, loadGame, loadModel } from './index.ts';

/** In how many steps of a match the costlier checks are made. */
const SAMPLES = 12;
/** A state of many times this size, as a physics world is, is hashed only every so many steps, and at the end. */
const HASHED_BYTES_A_STEP = 16_384;

const asJson = (value) => JSON.parse(JSON.stringify(value));

for (const id of GAME_IDS) {
  const game = await loadGame(id);
  const model = await loadModel(game);
  const [random, idle] = await loadBots(id, ['random', 'idle']);
  const hashOf = (state) => hashState(game, state);
  const frameOf = (state, seat = 'all') => game.frame(game.view(state, seat));
  const configWith = (setup) => game.parseConfig({ seats: game.seats.min, ...setup });

  const hashEvery = Math.ceil(game.save(game.start(configWith({}), 'size')).length / HASHED_BYTES_A_STEP);
  const sampleEvery = (steps) => hashEvery * Math.ceil(steps / SAMPLES / hashEvery);
  const traceOf = (state, played) => (played % hashEvery === 0 || game.outcome(state) ? hashOf(state) : '');

  /** Plays a match, and keeps each step's actions and each state's hash, the first state's too. */
  function record(config, seed, bot) {
    const [actions, hashes] = [[], []];
    const players = Array.from({ length: config.seats }, (_, seat) => seatBot(bot, seed, seat));
    const result = playMatch(game, config, seed, players, {
      onStart: (state) => hashes.push(hashOf(state)),
      onStep(state, chosen) {
        actions.push([...chosen]);
        hashes.push(traceOf(state, actions.length));
      },
    });
    return { actions, hashes, ...result };
  }

  describe(`${id}: a config`, () => {
    it('is plain JSON that parses to itself, on every map', () => {
      for (const map of game.maps) {
        const config = configWith({ map });
        expect(config.map.name).toBe(map);
        expect(game.parseConfig(asJson(config))).toEqual(config);
      }
    });

    it('has the first map and every default, unless told otherwise', () => {
      const { map, knobs } = configWith({});
      expect(map.name).toBe(game.maps[0]);
      expect(knobs).toEqual(Object.fromEntries(game.knobs.map((knob) => [knob.name, knob.default])));
    });

    it('takes each knob at both ends of its range, and nothing beyond', () => {
      for (const { name, min, max, whole } of game.knobs) {
        for (const value of [min, max]) expect(configWith({ knobs: { [name]: value } }).knobs[name]).toBe(value);
        for (const value of [min - 1, max + 1, NaN, Infinity, `${min}`, null, ...(whole ? [min + 0.5] : [])]) {
          expect(() => configWith({ knobs: { [name]: value } })).toThrow(InputError);
          expect(() => configWith({ knobs: { [name]: value } })).toThrow(name);
        }
      }
    });

    it('answers a misspelt knob with the nearest name', () => {
      for (const { name } of game.knobs) {
        for (const typed of [`${name}x`, name.toUpperCase()]) {
          expect(() => configWith({ knobs: { [typed]: 1 } })).toThrow(`Did you mean "${name}"?`);
        }
      }
    });

    it('refuses unknown keys and maps, seats out of range, and what is no object', () => {
      const { min, max } = game.seats;
      for (const setup of [{ sets: 2 }, { map: 'nowhere' }, { map: 7 }, { seats: min - 1 }, { seats: max + 1 }]) {
        expect(() => configWith(setup)).toThrow(InputError);
      }
      for (const raw of [undefined, null, 2, 'two', []]) expect(() => game.parseConfig(raw)).toThrow(InputError);
    });

    it('with maxSteps stops the match there, drawn', () => {
      expect(record(configWith({ maxSteps: 3 }), 'seed', idle)).toMatchObject({ steps: 3, outcome: { winner: null } });
    });
  });

  describe(`${id}: text`, () => {
    it('that is no action or no map is an input error', () => {
      expect(() => game.actions.parse('no such action')).toThrow(InputError);
      expect(() => game.parseMap('no such map', 'draft.map')).toThrow(InputError);
      expect(() => game.parseMap('no such map', 'draft.map')).toThrow('draft.map');
    });
  });

  describe(`${id}: a seed`, () => {
    it('repeats, even "" and "0", whatever was played in between', () => {
      const play = () =>
        ['', '0', '1'].map((seed) => record(configWith({ map: game.maps.at(-1) }), seed, random).hashes.join());
      const first = play();
      expect(play()).toEqual(first);
      expect(new Set(first).size).toBe(first.length);
    });
  });

  describe.each([
    ['random', 'fewest', random, { seats: game.seats.min }],
    ['random', 'most', random, { seats: game.seats.max, map: game.maps.at(-1) }],
    ['idle', 'fewest', idle, { seats: game.seats.min }],
  ])(`${id}: a match of %s bots in the %s seats`, (_name, _seats, bot, setup) => {
    const [config, seed] = [configWith(setup), 'conformance'];
    const { actions, hashes, steps, outcome, faults } = record(config, seed, bot);
    const seats = Array.from({ length: config.seats }, (_, seat) => seat);

    /** The match's one state, as it is at the start, at the end and at even steps between. */
    function* samples() {
      const state = game.start(config, seed);
      for (let played = 0; played <= steps; played++) {
        if (played % sampleEvery(steps) === 0 || played === steps) yield { state, played };
        if (played < steps) game.step(state, actions[played]);
      }
    }

    function expectSameFuture(state, played) {
      const later = [hashOf(state)];
      for (const chosen of actions.slice(played)) {
        game.step(state, chosen);
        later.push(traceOf(state, played + later.length));
      }
      expect(later.join()).toBe(hashes.slice(played).join());
      expect(game.outcome(state)).toEqual(outcome);
    }

    it('ends with an outcome that agrees with itself', () => {
      expect(faults).toEqual([]);
      expect(asJson(outcome)).toEqual(outcome);
      expect(outcome.places).toEqual(
        seats.map((seat) => 1 + outcome.places.filter((p) => p < outcome.places[seat]).length),
      );
      const firsts = seats.filter((seat) => outcome.places[seat] === 1);
      // One who plays alone is first even in failing, and wins only by winning the round.
      const leader = seats.length === 1 ? outcome.rounds.at(-1).winner : firsts.length === 1 ? firsts[0] : null;
      expect(leader).toBe(outcome.winner);
      expect(outcome.rounds.length).toBeGreaterThan(0);
      for (const { ending } of outcome.rounds) expect(game.endings).toHaveProperty([ending]);
    });

    it('changes no more once it is over', () => {
      const { state } = [...samples()].at(-1);
      game.step(state, actions[0]);
      expect(hashOf(state)).toBe(hashes.at(-1));
      expect(seats.filter((seat) => game.isActive(state, seat))).toEqual([]);
    });

    it('is the same when its actions have been through text', () => {
      const state = game.start(config, seed);
      const retyped = (action) => (action === null ? null : game.actions.parse(game.actions.format(action)));
      for (const chosen of actions) game.step(state, chosen.map(retyped));
      expect(hashOf(state)).toBe(hashes.at(-1));
    });

    it('has the same future after a save and a load', () => {
      for (const { state, played } of samples()) {
        expectSameFuture(game.load(game.parseConfig(asJson(config)), game.save(state)), played);
      }
    });

    it('has the same future in a copy, which leaves the original alone', () => {
      let copy;
      for (const { state, played } of samples()) {
        copy = game.copy(state, copy);
        expectSameFuture(copy, played);
        expect(hashOf(state)).toBe(hashes[played]);
      }
    });

    it('gives frames that are plain JSON, stay valid, hold no seed and change nothing', () => {
      const kept = [];
      for (const { state, played } of samples()) {
        for (const seat of ['all', ...seats]) {
          const frame = frameOf(state, seat);
          expect(frame.step).toBe(played);
          expect(game.events(game.view(state, seat))).toEqual(frame.events);
          expect(JSON.stringify(frame)).not.toContain(seed);
          kept.push([frame, asJson(frame)]);
        }
        expect(hashOf(state)).toBe(hashes[played]);
      }
      for (const [frame, asItWas] of kept) expect(frame).toEqual(asItWas);
    });

    it('tells only of declared events, in whole sentences, about seats that play', () => {
      const state = game.start(config, seed);
      const events = actions.flatMap((chosen) => {
        game.step(state, chosen);
        return game.events(game.view(state, 'all'));
      });
      expect(Object.keys(game.eventTypes)).toEqual(
        expect.arrayContaining([...new Set(events.map(({ type }) => type))]),
      );
      expect(events.filter(({ text }) => !/^[A-Z].*\.$/.test(text) || /undefined|NaN/.test(text))).toEqual([]);
      expect(events.flatMap((event) => event.seats).filter((seat) => !seats.includes(seat))).toEqual([]);
    });

    it('has fields that tell its states apart, and survive a save', () => {
      const [texts, seen] = [new Set(), new Set()];
      for (const { state } of samples()) {
        const fields = game.fields(state);
        expect(asJson(fields)).toStrictEqual(game.fields(game.load(config, game.save(state))));
        texts.add(JSON.stringify(fields));
        seen.add(hashOf(state));
      }
      expect(texts.size).toBe(seen.size);
    });

    it.runIf(model)('has a forward model whose samples fit the view, and depend on nothing else', () => {
      let reused;
      for (const { state, played } of samples()) {
        for (const seat of seats) {
          const view = game.view(state, seat);
          expect([model.seatOf(view), model.seatsOf(view)]).toEqual([seat, seats.length]);
          reused = model.sample(view, createRandom('sample'), reused);
          expect(frameOf(reused, seat)).toEqual(game.frame(view));
          expect(hashOf(model.sample(game.view(reused, seat), createRandom('sample')))).toBe(hashOf(reused));
          for (const action of model.actions(reused, seat)) {
            expect(game.actions.parse(game.actions.format(action))).toEqual(action);
          }
          for (const chosen of actions.slice(played, played + 50)) model.step(reused, chosen);
        }
        expect(hashOf(state)).toBe(hashes[played]);
      }
    });

    it.runIf(model)("has payoffs that are open at the start, and the last round's result at the end", () => {
      const payoffs = (state) => seats.map((seat) => model.payoff(state, seat));
      const { winner } = outcome.rounds.at(-1);
      expect(payoffs(game.start(config, seed))).toEqual(seats.map(() => undefined));
      expect(payoffs([...samples()].at(-1).state)).toEqual(
        seats.map((seat) => (winner === null ? 0.5 : Number(seat === winner))),
      );
    });

    it('refuses damaged bytes, or loads a state that steps and frames', () => {
      const chance = createRandom('damage');
      expect(() => game.load(config, new Uint8Array())).toThrow(InputError);
      for (const { state, played } of samples()) {
        for (let attempt = 0; attempt < 10; attempt++) {
          const bytes = game.save(state);
          for (let hit = 0; hit <= attempt % 3; hit++)
            bytes[randomIndex(chance, bytes.length)] ^= 1 << randomIndex(chance, 8);
          let damaged;
          try {
            damaged = game.load(config, bytes);
          } catch (error) {
            expect(error).toBeInstanceOf(InputError);
            continue;
          }
          for (const chosen of actions.slice(played, played + 50)) game.step(damaged, chosen);
          expect(frameOf(damaged).events).toBeInstanceOf(Array);
        }
      }
    });
  });
}
