import { describe, expect, it } from 'vitest';
import { describeHolder, findKnobs, handOver, listChanges, nameHolders, readKnobs } from './draft.ts';
import { draftOf, kitOf, record } from './fork.testkit.ts';
import { forkFileName } from './kit.ts';

const kit = await kitOf(await record({ names: ['Normal #2', 'mine.ts'], knobs: { speed: 4 } }));
const { bots } = kit;
const { script } = kit.viewing;
const read = (knobs) => readKnobs(script, draftOf(kit, { knobs }));

describe('the seats of a fork', () => {
  it('start with their own bot, or with their inputs where it is not built in', () => {
    const { holders } = draftOf(kit);
    expect(holders).toEqual(['bot:normal', 'recorded']);
    expect(holders.map((holder) => describeHolder(bots, holder))).toEqual([
      bots.find(({ name }) => name === 'normal').about,
      expect.stringMatching(/^Repeats/),
    ]);
  });

  it('share one keyboard', () => {
    const own = ['bot:easy', 'recorded'];
    expect(handOver(['keyboard', 'bot:hard'], own, 1, 'keyboard')).toEqual(['bot:easy', 'keyboard']);
    expect(handOver(['keyboard', 'recorded'], own, 1, 'bot:hard')).toEqual(['keyboard', 'bot:hard']);
  });

  it('are renamed only when they change hands, and never to a name in use', () => {
    const names = nameHolders(['easy', 'hard', 'idle', 'x'], bots, ['bot:hard', 'bot:hard', 'recorded', 'keyboard']);
    expect(names).toEqual(['hard #2', 'hard', 'idle', 'human']);
  });
});

describe('the knobs of a fork', () => {
  it('count only where they differ from the value in force', () => {
    expect(read({ speed: '4', fuseSteps: ' 0 ' })).toEqual({ changes: { fuseSteps: 0 }, problems: {} });
    expect(read({ speed: '3' }).changes).toEqual({ speed: 3 });
  });

  it.each(['abc', '1.5', '-1', '1801', 'Infinity'])('refuse %s beside its knob', (text) => {
    const { changes, problems } = read({ fuseSteps: text, speed: '5' });
    expect(problems).toEqual({ fuseSteps: expect.stringContaining('whole number from 0 to 1800') });
    expect(changes).toEqual({ speed: 5 });
  });

  it('refuse values that do not go together', () => {
    const weights = script.game.knobs.filter(({ name }) => name.startsWith('cube.'));
    expect(read(Object.fromEntries(weights.map(({ name }) => [name, '0']))).conflict).toMatch(/all 0/);
  });

  it('are found by name or meaning', () => {
    const names = (search) => findKnobs(script.game.knobs, search).map(({ name }) => name);
    expect(names('FUSE')).toEqual(['fuseSteps']);
    expect(names(' lasts coffee')).toEqual(['coffeeSteps']);
    expect(names('')).toHaveLength(script.game.knobs.length);
  });
});

it('lists what a fork changes', () => {
  const list = (choices) => listChanges(script, bots, draftOf(kit, choices));
  expect(list({})).toEqual([]);
  expect(list({ holders: ['recorded', 'keyboard'], knobs: { speed: '5' } })).toEqual([
    'seat 0 repeats its inputs',
    'the keyboard takes seat 1',
    'speed 4 → 5',
  ]);
  expect(list({ holders: { 1: 'bot:idle' } })).toEqual(['idle takes seat 1']);
});

it('names a file after the original', () => {
  expect(forkFileName('Match 3', 120)).toBe('match-3-fork-120.json');
  expect(forkFileName('../<b>Zoë.JSON', 0)).toBe('b-zoë-fork-0.json');
});
