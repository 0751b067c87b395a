import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashState } from '../../sim/core/hash.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { TILE_COUNT } from '../../sim/fizz/grid.ts';
import { playBots, seatBot } from '../core/play.ts';
import { TIERS } from './tiers.ts';

const frenzy = TIERS.at(-1);

/** What must hold of any bot, however it thinks. `size` lets a slow one play less. */
export function checkConduct(bot, { otherMatches, knobSets, steps: maxSteps }) {
  it('chooses the same whatever the hidden rolls and the key to later rounds', () => {
    const config = fizz.parseConfig({ seats: 2, rounds: 1 });
    const state = fizz.start(config, 'seed');
    const [seeing, blind, rival] = [seatBot(bot, 'seed', 0), seatBot(bot, 'seed', 0), seatBot(frenzy, 'seed', 1)];
    for (let step = 0; step < 400 && fizz.isActive(state, 0); step++) {
      const other = fizz.copy(state);
      for (let tile = 0; tile < TILE_COUNT; tile++) other.secrets.setRolls(tile, (tile + step) % 5, step % 6);
      other.secrets.key.fill(step);
      expect(hashState(fizz, other)).not.toBe(hashState(fizz, state));
      const action = seeing.act(fizz.view(state, 0));
      expect(blind.act(fizz.view(other, 0))).toBe(action);
      fizz.step(state, [action, rival.act(fizz.view(state, 1))]);
    }
    expect(state.board.lastCanId, 'cans dropped, without which no roll matters').toBeGreaterThan(2);
  });

  it(`plays a match the same alone and after ${otherMatches} others`, () => {
    const play = (seed, map) => {
      const config = fizz.parseConfig({ seats: 3, map, maxSteps });
      return playBots({ game: fizz, config, seed, bots: [bot, frenzy, bot] }).hash;
    };
    const alone = play('one');
    for (let index = 0; index < otherMatches; index++) play(`other ${index}`, fizz.maps[index % fizz.maps.length]);
    expect(play('one')).toBe(alone);
  });

  it('never fails or hangs, whatever the knobs', () => {
    forKnobs(knobSets, (knobs, map) => {
      const config = fizz.parseConfig({ seats: 3, map, maxSteps, knobs });
      expect(playBots({ game: fizz, config, seed: 'knobs', bots: [bot, bot, bot] }).faults).toEqual([]);
    });
  });
}

/** Calls `check` with seeded knobs from their whole ranges, the ends above all, and a map. */
export function forKnobs(numRuns, check) {
  const values = ({ min, max, whole }) =>
    fc.oneof(fc.constantFrom(min, max), whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }));
  const free = fizz.knobs.filter(({ name }) => !/^(drop\.nothing|cube\.wax)$/.test(name));
  const knobs = fc.record(Object.fromEntries(free.map((knob) => [knob.name, values(knob)])), { requiredKeys: [] });
  fc.assert(fc.property(knobs, fc.constantFrom(...fizz.maps), check), { seed: 1, numRuns });
}
