import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expectRefusal, fizzlab, scratchFolder } from '../cli.testkit.ts';

const CASES = 'fixtures/fizz/map-cases/diner';

describe('match', () => {
  it('says the same in its table, its JSON and its replay', () => {
    const file = join(scratchFolder(), 'new/duel.json');
    const args = ['match', '--bots', 'hard,easy', '--seed', '', '--set', 'speed=3.5', '--set', 'fuseSteps=25'];
    const { hash, steps, winner, faults } = fizzlab(...args, '--json', '--out', file).json();
    const replay = JSON.parse(readFileSync(file, 'utf8'));

    expect({ winner, faults }).toEqual({ winner: 0, faults: [] });
    expect(replay).toMatchObject({ result: { hash, steps, winner }, config: { knobs: { speed: 3.5, fuseSteps: 25 } } });
    expect(replay).not.toHaveProperty('notes');
    expect(fizzlab(...args, '--out', file, '--notes').stdout).toContain(
      `hard (seat 0) wins after ${steps} steps. Hash ${hash}.`,
    );
    expect(JSON.parse(readFileSync(file, 'utf8')).notes[0]).toMatchObject({ step: 1, seat: 0, text: 'Going to dig' });
  });

  it('plays a map file from any folder, and its replay needs the file no more', () => {
    const folder = scratchFolder();
    const [map, file] = [join(folder, 'draft.map'), join(folder, 'draft.json')];
    writeFileSync(map, readFileSync(`${CASES}/saved-on-windows.map`));
    const { hash } = fizzlab('match', '--bots', 'normal,random,idle', '--map', map, '--out', file, '--json').json();
    writeFileSync(map, '');
    expect(fizzlab('replay', 'verify', file, '--json').json()).toEqual([{ file, ok: true, hash }]);
  });

  it.each([
    [['--bots', 'easy,hrad'], /unknown bot "hrad"\. Did you mean "hard"/],
    [['--bots', 'easy,easy,easy'], /--bots names 5, and Fizz Frenzy seats 2 to 4/],
    [['--map', 'diner_pantry', '--map', 'beach_boardwalk'], /--map.*takes only one/],
    [['--set', 'fuse=20'], /unknown knob "fuse"\. Did you mean "fuseSteps"/],
    [['--set', 'speed=3,5'], /with a point for decimals/],
    [['--set', 'fuseSteps=2.5'], /fuseSteps must be a whole number from 0 to 1800, not 2\.5/],
    [['--rounds', '2'], /best of 1, 3 or 5/],
    [['--map', 'crossroads'], /unknown map "crossroads"\. Did you mean "diner_crossroads"/],
    [['--map', `${CASES}/boxed-in-spawn.map`], /boxed-in-spawn\.map:11: rule 9/],
    [['--map', `${CASES}/duel.map`, '--bots', 'idle'], /2 spawns, too few for 3 seats/],
  ])('refuses %j and writes nothing', (args, message) => {
    const file = join(scratchFolder(), 'a.json');
    expectRefusal(fizzlab('match', '--bots', 'idle,random', ...args, '--out', file), message);
    expect(existsSync(file)).toBe(false);
  });

  it('overwrites nothing that is not a replay', () => {
    const file = join(scratchFolder(), 'thesis.txt');
    writeFileSync(file, 'years of work');
    expectRefusal(fizzlab('match', '--bots', 'idle,random', '--out', file), /is not a replay, so it was left alone/);
    expectRefusal(fizzlab('match', '--bots', 'idle,random', '--out', join(file, 'a.json')), /cannot write it/);
    expect(readFileSync(file, 'utf8')).toBe('years of work');
  });
});

it('games lists the bots and the knobs with their defaults', () => {
  expect(fizzlab('games', '--json').json()).toMatchObject([
    {
      id: 'fizz',
      bots: ['easy', 'normal', 'hard', 'frenzy', 'search', 'mcts', 'idle', 'random', 'neural'],
      knobs: { fuseSteps: 30, speed: 3, waxMultiplier: 0.6, coffeeMultiplier: 1.5, shakerCap: 6, 'drop.iceCube': 6 },
    },
    { id: 'scrapline', bots: expect.arrayContaining(['doorman', 'idle', 'random']), knobs: { salvageRate: 0.6 } },
    { id: 'layerline', bots: ['solver', 'idle', 'random'] },
    { id: 'brimstone', bots: ['greedy', 'search', 'idle', 'random'], knobs: { unitCap: 5 } },
    { id: 'blockbuster', bots: ['thrower', 'aimer', 'idle', 'random'], knobs: { planes: 3 } },
  ]);
});

it('games gives a line for each, and all about one that is named', () => {
  expect(fizzlab('games').stdout).toMatch(/^layerline +Layerline +1 seat +solver, idle, random$/m);
  expect(fizzlab('games', 'scrapline').stdout).toMatch(/^doorman .*^Maps: standard.*^salvageRate +0\.6/ms);
  expect(fizzlab('games', 'layerline', '--json').json()).toMatchObject([{ id: 'layerline' }]);
  expectRefusal(fizzlab('games', 'fiz'), /unknown game "fiz"/);
});

it('bench measures every figure, on steps that have cans, chains and kicks in them', () => {
  const {
    eventsPerThousandSteps: events,
    sustained,
    ...figures
  } = fizzlab('bench', '--seconds', '0', '--matches', '4', '--no-sweep', '--json').json();
  expect(Object.keys(figures)).toEqual(
    expect.arrayContaining([
      'stepsPerSecond',
      'botStepsPerSecond',
      'copyNanoseconds',
      'twoWorkerShare',
      'peakMegabytes',
    ]),
  );
  for (const value of [...Object.values(figures), ...Object.values(sustained), events.drop, events.chain, events.kick])
    expect(value).toBeGreaterThan(0);
});
