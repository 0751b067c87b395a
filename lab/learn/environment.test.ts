import { describe, expect, it } from 'vitest';
import { playBots } from '../../bots/core/play.ts';
import { loadBots } from '../../bots/index.ts';
import { hashBytes } from '../../sim/core/hash.ts';
import { fizz } from '../../sim/fizz/game.ts';
import { createEnvironment } from './environment.ts';

const rowOf = (env, rows, index) =>
  rows.slice(index * env.spec.observationSize, (index + 1) * env.spec.observationSize);
const scalarOf = (env, row, name) => row[row.length - env.spec.scalars.length + env.spec.scalars.indexOf(name)];
const everywhere = (env, name) => new Array(env.count).fill(env.spec.actions.indexOf(name));

/** Follows the teacher, and gives every result with a hash of all that was shown. */
function follow(env, steps) {
  const results = [];
  let shown = '';
  for (let step = 0; step < steps; step++) {
    env.step(env.teacherActions);
    results.push(...env.results.filter(Boolean));
    if (step % 20 === 0) shown += hashBytes(env.observations) + hashBytes(env.masks);
  }
  return { results, shown };
}

describe('seeds', () => {
  const options = { count: 3, teacher: 'easy', opponents: ['easy', 'normal'], maxSteps: 100 };

  it.each(['', 0, 'a'])('repeat on a rerun, for %j too', async (seed) => {
    const [first, again, other] = await Promise.all(
      [seed, seed, 'b'].map(async (seed) => follow(await createEnvironment({ ...options, seed }), 300)),
    );
    expect(again).toEqual(first);
    expect(other.shown).not.toBe(first.shown);
  });

  it('differ between environments and episodes, which cover the maps, seats and opponents', async () => {
    const { results } = follow(await createEnvironment({ ...options, count: 8, maxSteps: 10 }), 100);
    const kinds = (pick) => new Set(results.map(pick)).size;
    expect(kinds(({ seed }) => seed)).toBe(80);
    expect([kinds(({ map }) => map), kinds(({ seat }) => seat), kinds(({ opponents }) => opponents[0])]).toEqual([
      fizz.maps.length,
      2,
      2,
    ]);
  });

  it('keep their sequence whether an episode ends or is reset, and whatever the count', async () => {
    const ended = follow(await createEnvironment(options), 300).results.filter(({ seed }) => seed.startsWith('1/0/'));
    const env = await createEnvironment({ ...options, count: 1 });
    env.reset();
    follow(env, 7);
    env.reset();
    const second = follow(env, 100).results;
    env.reset();
    expect([...second, ...follow(env, 100).results]).toEqual(ended.slice(1));
    env.reset('1');
    expect(follow(env, 100).results).toEqual([ended[0]]);
  });
});

describe('an episode', () => {
  it('is truncated by the cap and not terminated, and its last observation is kept', async () => {
    const env = await createEnvironment({ opponents: ['idle'], maxSteps: 900, repeat: 7 });
    while (env.results[0] === undefined) env.step([0]);
    expect([env.terminated[0], env.truncated[0], env.rewards[0]]).toEqual([0, 1, 0]);
    expect(env.results[0]).toMatchObject({ ending: 'truncated', steps: 900 });
    expect(scalarOf(env, env.finalObservations, 'clock')).toBe(127);
    expect(scalarOf(env, env.observations, 'clock')).toBe(0);
    env.step([0]);
    expect([env.truncated[0], env.results[0]]).toEqual([0, undefined]);
  });

  it.each([2, 4])('is terminated by a death among %d, even in the step of the cap', async (seats) => {
    const env = await createEnvironment({ count: 2, seats, opponents: ['idle'], maxSteps: 31 });
    env.step([env.spec.actions.indexOf('drop'), 0]);
    for (let step = 0; step < 30; step++) env.step([0, 0]);
    expect([...env.terminated, ...env.truncated, ...env.rewards]).toEqual([1, 0, 0, 1, -1, 0]);
    expect(scalarOf(env, rowOf(env, env.finalObservations, 0), 'rivals')).toBe(seats - 1);
  });

  it('ends as a draw when both die, where a match would play the round again', async () => {
    const dropper = {
      name: 'dropper',
      version: 1,
      about: '',
      create: () => ({ act: () => fizz.actions.parse('drop') }),
    };
    const env = await createEnvironment({ opponents: [dropper], repeat: 31 });
    env.step(everywhere(env, 'drop'));
    expect(env.results[0]).toMatchObject({ ending: 'draw', reward: 0, steps: 31, opponents: ['dropper'] });
  });

  it('is the match that its teacher would play', async () => {
    const env = await createEnvironment({ count: 4, teacher: 'hard', opponents: ['normal'], knobs: { fuseSteps: 25 } });
    const { results } = follow(env, 1800);
    const [hard, normal] = await loadBots('fizz', ['hard', 'normal']);
    expect(results.length).toBeGreaterThan(3);
    for (const { seed, seat, map, steps, ending } of results) {
      const config = fizz.parseConfig({ seats: 2, rounds: 1, map, knobs: { fuseSteps: 25 } });
      const bots = seat === 0 ? [hard, normal] : [normal, hard];
      const winner = { win: seat, loss: 1 - seat, draw: null }[ending];
      expect(playBots({ game: fizz, config, seed, bots }).outcome.rounds[0]).toMatchObject({ winner, steps });
    }
  });

  it('drops one can for a repeated drop', async () => {
    const env = await createEnvironment({ count: 8, repeat: 10, knobs: { startCans: 3 }, opponents: ['idle'] });
    env.step(everywhere(env, 'down+drop'));
    for (let index = 0; index < 8; index++)
      expect(scalarOf(env, rowOf(env, env.observations, index), 'cansFree')).toBe(2);
  });

  it('reports an opponent that throws', async () => {
    const broken = { name: 'broken', version: 1, about: '', create: () => ({ act: () => JSON.parse('{') }) };
    const env = await createEnvironment({ opponents: [broken], maxSteps: 1 });
    env.step([0]);
    expect(env.results[0].faults).toMatchObject([{ step: 1 }]);
  });
});

describe('rewards', () => {
  const play = async (reward) => follow(await createEnvironment({ teacher: 'frenzy', reward }), 1800).results[0];

  it('add to the outcome what their names say', async () => {
    const [outcome, shaped, survival] = await Promise.all(['outcome', 'shaped', 'survival'].map(play));
    expect(outcome).toMatchObject({ ending: 'win', reward: 1 });
    expect(survival.reward).toBeCloseTo(1 + outcome.steps / 1800);
    const env = await createEnvironment({ teacher: 'frenzy', opponents: ['idle'], reward: 'shaped', maxSteps: 500 });
    const [{ reward, ending }] = follow(env, 500).results.slice(0, 1);
    const upgrades = (reward - (ending === 'win' ? 1 : 0)) / 0.03;
    expect(upgrades).toBeGreaterThan(0.5);
    expect(upgrades).toBeCloseTo(Math.round(upgrades));
    expect(shaped.steps).toBe(outcome.steps);
  });
});

describe('bad input', () => {
  it.each([
    [{ reward: 'shapd' }, /unknown reward "shapd". Did you mean "shaped"/],
    [{ opponents: ['norml'] }, /unknown bot "norml"/],
    [{ opponents: [] }, /opponents: name at least one/],
    [{ knobs: { fuse: 3 } }, /unknown knob "fuse"/],
    [{ count: 0 }, /^count: /],
    [{ repeats: 2 }, /unknown key "repeats"/],
    [{ seats: 5 }, /seats 2 to 4/],
  ])('%j is refused', (options, message) => expect(createEnvironment(options)).rejects.toThrow(message));

  it('in a step changes nothing', async () => {
    const env = await createEnvironment({ count: 2, maxSteps: 1 });
    expect(() => env.step([0])).toThrow(/2 actions/);
    for (const action of [14, -1, 0.5, NaN, '1']) expect(() => env.step([0, action])).toThrow(/actions\[1\]/);
    env.step([0, 0]);
    expect(env.results.map(({ seed }) => seed)).toEqual(['1/0/0', '1/1/0']);
  });
});
