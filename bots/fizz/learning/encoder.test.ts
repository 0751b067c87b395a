import { describe, expect, it, vi } from 'vitest';
import { hashState } from '../../../sim/core/hash.ts';
import { createRandom, randomIndex } from '../../../sim/core/random.ts';
import { Button } from '../../../sim/fizz/actions.ts';
import { fizz } from '../../../sim/fizz/game.ts';
import { TILE_COUNT, WIDTH, columnOf, rowOf, tileAt } from '../../../sim/fizz/grid.ts';
import { observationSize } from '../../core/encoder.ts';
import { FeatureList } from '../../core/feature-list.ts';
import { playBots } from '../../core/play.ts';
import { TIERS } from '../tiers.ts';
import { bearingOf } from './bearings.ts';
import { fizzEncoder as encoder } from './encoder.ts';

const { actions, features } = encoder;
const [, normal, , frenzy] = TIERS;

const SOME_MAPS = fizz.maps.filter((_, index) => index % 2 === 1);

/** Shows `look` every state of some lively matches. */
function watchPlay(look, knobs = {}, maps = SOME_MAPS) {
  maps.forEach((map, index) => {
    const bots = [frenzy, normal, frenzy, normal].slice(0, 4 - (index % 3));
    const config = fizz.parseConfig({ seats: bots.length, rounds: 1, map, knobs: { 'drop.iceCube': 20, ...knobs } });
    playBots({ game: fizz, config, seed: map, bots }, { onStep: (state) => fizz.isActive(state, 0) && look(state) });
  });
}

function observe(view) {
  const row = new Uint8Array(observationSize(encoder) + 3).fill(9);
  encoder.observer().observe(view, row, 2);
  expect([row[1], row.at(-1)]).toEqual([9, 9]);
  const plane = (name) => row.subarray(2 + encoder.planes.indexOf(name) * TILE_COUNT).subarray(0, TILE_COUNT);
  const scalar = (name) => row[2 + encoder.planes.length * TILE_COUNT + encoder.scalars.indexOf(name)];
  return { row, plane, scalar };
}

function read(view, reader = features.reader()) {
  const [active, order] = [new Uint16Array(features.count), new Uint8Array(actions.length)];
  return { active: [...active.subarray(0, reader.read(view, active, order))], order: [...order] };
}

function after(state, action) {
  const copy = fizz.copy(state);
  fizz.step(copy, [action, ...state.board.chuggers.slice(1).map(() => null)]);
  // Pressing toward a wall does turn the player, which changes nothing that a learner's actions depend on.
  copy.board.chuggers[0].facing = 0;
  return hashState(fizz, copy);
}

describe('masks', () => {
  it('rule out only what adds nothing to an action that is allowed', () => {
    const random = createRandom('masks');
    const mask = new Uint8Array(actions.length);
    const masked = new Set();
    watchPlay((played) => {
      if (random() > 0.08) return;
      // The tiers seldom press against a wall, so the player first blunders on for a while.
      const state = fizz.copy(played);
      const blunder = actions[randomIndex(random, actions.length)];
      for (let left = randomIndex(random, 5); left > 0 && fizz.isActive(state, 0); left--) fizz.step(state, [blunder]);
      if (!fizz.isActive(state, 0)) return;
      encoder.mask(fizz.view(state, 0), mask, 0);
      expect(mask[0]).toBe(1);
      const allowed = actions.filter((_, index) => mask[index] === 1).map((action) => after(state, action));
      actions.forEach((action, index) => {
        if (mask[index] === 1) return;
        masked.add(index);
        expect(allowed.includes(after(state, action)), fizz.actions.format(action)).toBe(true);
      });
    });
    expect(masked.size).toBe(actions.length - 1);
  });

  it('leave a fatal move open', () => {
    const state = fizz.start(fizz.parseConfig({ seats: 2, knobs: { fuseSteps: 0 } }), '');
    const mask = new Uint8Array(actions.length);
    encoder.mask(fizz.view(state, 0), mask, 0);
    expect(mask[actions.indexOf(Button.Drop)]).toBe(1);
    fizz.step(state, [Button.Drop, null]);
    expect(encoder.verdict(fizz.view(state, 0))).toBe('loss');
  });
});

describe('planes', () => {
  it('show the map, the players, a can and its blast', () => {
    const config = fizz.parseConfig({ seats: 2, map: 'diner_pantry' });
    const state = fizz.start(config, '');
    fizz.step(state, [Button.Drop | Button.Right, null]);
    const { plane, scalar } = observe(fizz.view(state, 1));
    const marked = (name) => [...plane(name).entries()].filter(([, value]) => value > 0);
    const glyphs = [...config.map.grid.join('')];
    expect([...plane('block')]).toEqual(glyphs.map((glyph) => +/\d/.test(glyph)));
    expect([...plane('solid')]).toEqual(glyphs.map((glyph) => +/[#@]/.test(glyph)));
    const spawn = tileAt(1, 3);
    expect(marked('me')).toEqual([[tileAt(9, 9), 1]]);
    expect(['rival', 'canFuse', 'canRange'].map(marked)).toEqual([[[spawn, 1]], [[spawn, 30]], [[spawn, 1]]]);
    expect(marked('lethalIn')).toEqual([spawn, spawn + 1, spawn + WIDTH].map((tile) => [tile, 30]));
    const names = ['rivals', 'offsetX', 'cansFree', 'rival.offsetX', 'rival.facing', 'rival.cansFree'];
    expect(names.map(scalar)).toEqual([1, 50, 1, 70, 3, 0]);
  });

  it('foretell the step in which a player who stands still dies', () => {
    let foretold = 0;
    watchPlay((state) => {
      const { board } = state;
      // Where a sliding can will stop depends on what the players do.
      if (board.step % 7 !== 0 || board.cans.slice(0, board.canCount).some(({ direction }) => direction >= 0)) return;
      const steps = observe(fizz.view(state, 0)).plane('lethalIn')[board.chuggers[0].tile];
      const copy = fizz.copy(state);
      let waited = 0;
      for (; waited < 45 && fizz.isActive(copy, 0); waited++) fizz.step(copy, []);
      if (copy.board.chuggers[0].alive) return expect(steps === 0 || steps > waited).toBe(true);
      expect(steps).toBe(waited);
      foretold++;
    });
    expect(foretold).toBeGreaterThan(100);
  });
});

describe('features', () => {
  it.each([
    [{}],
    [{ speed: 0, roundSteps: 50 }],
    [{ speed: 30, fuseSteps: 2, startCans: 8, startRange: 12, foamSteps: 300 }],
    [{ startCans: 0, startRange: 0, roundSteps: 400 }],
  ])('are each numbered once, within the count, under %j', (knobs) => {
    const start = vi.spyOn(FeatureList.prototype, 'start');
    const reader = features.reader();
    const look = (state) => {
      if (state.board.step % 5 !== 1) return;
      const { active, order } = read(fizz.view(state, 0), reader);
      expect(start.mock.contexts.at(-1).total).toBe(features.count);
      expect(active.every((feature, at) => at === 0 || feature > active[at - 1])).toBe(true);
      expect(new Set(order).size).toBe(actions.length);
    };
    watchPlay(look, knobs, fizz.maps.slice(0, 3));
    expect(start).toHaveBeenCalled();
    start.mockRestore();
  });

  it('depend on the view alone, and not on what was read before or on hidden rolls', () => {
    const reader = features.reader();
    watchPlay((state) => {
      if (state.board.step % 25 !== 0) return;
      const twin = fizz.copy(state);
      for (let tile = 0; tile < TILE_COUNT; tile++) twin.secrets.setRolls(tile, 1, 1);
      expect(read(fizz.view(twin, 0))).toEqual(read(fizz.view(state, 0), reader));
      expect(observe(fizz.view(twin, 0)).row.join()).toBe(observe(fizz.view(state, 0)).row.join());
    });
  });

  it('are the same from both ends of a symmetric board, with the moves mirrored', () => {
    const state = fizz.start(fizz.parseConfig({ seats: 2, map: 'diner_pantry' }), '');
    for (let step = 0; step < 4; step++) fizz.step(state, [Button.Right | Button.Drop, Button.Left | Button.Drop]);
    const [first, second] = [0, 1].map((seat) => read(fizz.view(state, seat)));
    expect(second.active).toEqual(first.active);
    const names = ({ order }) => order.slice(0, 6).map((index) => fizz.actions.format(actions[index]));
    expect(names(first)).toEqual(['wait', 'up', 'down', 'left', 'right', 'drop']);
    expect(names(second)).toEqual(['wait', 'down', 'up', 'right', 'left', 'drop']);
  });

  it('always have the rival below, and no farther across than down', () => {
    const random = createRandom('bearings');
    for (let trial = 0; trial < 500; trial++) {
      const [tile, rival] = [randomIndex(random, TILE_COUNT), randomIndex(random, TILE_COUNT)];
      const offset = [columnOf(rival) - columnOf(tile), rowOf(rival) - rowOf(tile)];
      const bearing = bearingOf(tile, rival);
      expect(bearing.across(...offset)).toBeGreaterThanOrEqual(0);
      expect(bearing.down(...offset)).toBeGreaterThanOrEqual(bearing.across(...offset));
    }
  });
});
