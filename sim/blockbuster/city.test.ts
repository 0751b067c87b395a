import { describe, expect, it } from 'vitest';
import { hashState } from '../core/hash.ts';
import { blockbuster } from './game.ts';
import { strengthOf } from './loads.ts';
import { begin, flyFrom, frameOf, hold, holdUntil, isDown, standAwake, strike } from './play.testkit.ts';
import { GRAVITY, ROOM, stepsOf } from './room.ts';
import { setSpeeds } from './stages/simulate.ts';
import { ABSENT, AWAKE, JOINED } from './state.ts';
import { distance, lengthOf, vector } from './vectors.ts';

const spireOf = ({ city }) => city.structures.find(({ name }) => name === 'the Big Spire');
const hindmost = ({ city }, archetype) => city.structures.findLast((one) => one.archetype === archetype);
const frameOfStructure = (state, structure) => frameOf(state).structures[state.city.structures.indexOf(structure)];
const SEEDS = ['a', 'b', 'c'];

describe('untouched', () => {
  it('the city stands for 60 s and scores nothing, on 50 seeds', () => {
    for (let seed = 0; seed < 50; seed++) {
      const state = begin({ aimSeconds: 61 }, `${seed}`);
      expect(hold(state, stepsOf(60))).toEqual([]);
      expect(state.session).toMatchObject({ total: { score: 0 }, isStirring: false });
      const { blocks } = state.city;
      expect(Math.max(...blocks.map(({ home }, block) => distance(state.motion.position(block), home)))).toBeLessThan(
        0.03,
      );
    }
  });

  it('it also stands awake, but not on joints that are weaker than its weight', () => {
    const state = begin();
    expect(standAwake(state, 200)).toEqual([]);
    expect(state.city.blocks.every((_, block) => state.marks[block] & AWAKE)).toBe(true);
    const weak = begin({ jointBreakMargin: 0.5, minBreakForce: 0.1 });
    expect(standAwake(weak, 5).map(({ type }) => type)).toContain('jointBroken');
  });
});

describe('a joint', () => {
  it('is measured to bear the weight above it', () => {
    const state = begin();
    const { first, end } = spireOf(state);
    for (let block = first + 1; block < end; block++) {
      const weight = GRAVITY * state.city.blocks.slice(block, end).reduce((sum, { kilograms }) => sum + kilograms, 0);
      // The largest reading is kept, so it errs upward.
      expect(state.restingLoads[2 * block] / weight).toSatisfy((share) => share > 0.98 && share < 1.1);
    }
  });

  it("in a water tower's leg is measured to bear a quarter of the tank, through the table", () => {
    const state = begin();
    const { first, end } = hindmost(state, 'waterTower');
    const blocks = state.city.blocks.slice(first, end);
    const tank = GRAVITY * blocks.filter(({ size }) => size.x > 1).reduce((sum, { kilograms }) => sum + kilograms, 0);
    const underDeck = blocks.flatMap(({ parent, size }, at) => (parent === first + 2 && size.x < 1 ? first + at : []));
    expect(underDeck).toHaveLength(3);
    for (const leg of underDeck) expect(state.restingLoads[2 * leg] / (tank / 4)).toBeCloseTo(1, 0.5);
  });

  it('under a whole tower is an order of magnitude stronger than one under its spire', () => {
    const state = begin();
    const { first, end } = spireOf(state);
    expect(strengthOf(state, first + 1).force).toBeGreaterThan(10 * strengthOf(state, end - 1).force);
  });
});

describe('a hit', () => {
  it.each(SEEDS)('that is light, on a spire, takes it off and leaves the tower up (%s)', (seed) => {
    const state = begin({}, seed);
    const tower = hindmost(state, 'skyscraper');
    strike(state, tower, tower.height - 0.6, 8);
    expect(distance(state.motion.position(tower.end - 1), state.city.blocks[tower.end - 1].home)).toBeGreaterThan(2);
    expect(state.marks.subarray(tower.first + 1, tower.end - 2).every((mark) => mark & JOINED)).toBe(true);
    expect(frameOfStructure(state, tower)).toMatchObject({
      isToppled: false,
      damage: expect.toSatisfy((share) => share <= 0.2),
    });
  });

  it.each([
    ...SEEDS.map((seed) => ['skyscraper', seed]),
    ...['slab', 'waterTower', 'mast', 'gate'].map((one) => [one, 'a']),
  ])('that is full, at the base, brings a %s down (%s)', (archetype, seed) => {
    const state = begin({}, seed);
    const tower = hindmost(state, archetype);
    strike(state, tower, 1, 15);
    expect(frameOfStructure(state, tower).isToppled).toBe(true);
    expect(state.motion.position(tower.end - 1).y).toBeLessThan(tower.height / 2);
  });
});

describe('debris', () => {
  it('is held to the speed and spin of the governor', () => {
    const state = begin({ debrisMaxSpeed: 3, debrisMaxSpin: 2 });
    const { at } = spireOf(state);
    const most = [0, 0];
    holdUntil(flyFrom(state, vector(at.x, 1, at.z - 1.9), 16), ({ motion, city }) => {
      most[0] = Math.max(most[0], ...city.blocks.map((_, block) => lengthOf(motion.velocity(block))));
      most[1] = Math.max(most[1], ...city.blocks.map((_, block) => lengthOf(motion.spin(block))));
      return state.session.steps > 220;
    });
    expect(most).toEqual([expect.closeTo(3, 4), expect.closeTo(2, 4)]);
  });

  it('is culled at the floor, at most four a step, joined or not', () => {
    const state = begin();
    const { first, end } = hindmost(state, 'slab');
    for (let block = first; block < end; block++) {
      const { x, y, z } = state.motion.position(block);
      state.physics.body(block).setTranslation(vector(x, ROOM.floor + y, z), true);
      setSpeeds(state, block, vector(0, 0, 0), vector(0, 0, 0));
    }
    state.session.isStirring = true;
    const gone = () => state.marks.subarray(first, end).filter((mark) => mark & ABSENT).length;
    const counts = [0];
    while (gone() < end - first && counts.length < 200) counts.push((hold(state, 1), gone()));
    expect(counts.at(-1)).toBe(end - first);
    expect(Math.max(...counts.slice(1).map((count, step) => count - counts[step]))).toBe(4);
    expect(frameOf(state).blocks.slice(first, end)).toEqual(Array(end - first).fill(null));
  });
});

it('saving and loading in every step of a collapse changes nothing', () => {
  const [straight, { at }] = [begin(), spireOf(begin())];
  flyFrom(straight, vector(at.x, 1, at.z - 1.9), 16, { heldSteps: 140 });
  let reloaded = blockbuster.copy(straight);
  const types = new Set();
  for (let step = 0; step < 200 && !isDown(straight); step++) {
    const bytes = Buffer.from(blockbuster.save(reloaded));
    blockbuster.dispose(reloaded);
    reloaded = blockbuster.load(straight.config, bytes);
    for (const { type } of hold(straight, 1)) types.add(type);
    hold(reloaded, 1);
    expect(hashState(blockbuster, reloaded)).toBe(hashState(blockbuster, straight));
  }
  expect([...types]).toEqual(expect.arrayContaining(['jointBroken', 'towerToppled', 'partLost', 'blockOff']));
});
