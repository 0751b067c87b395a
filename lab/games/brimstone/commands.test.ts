import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { VERBS } from '../../../sim/brimstone/command.ts';
import { SET } from '../../../sim/brimstone/data/shipped.generated.ts';
import { brimstone } from '../../../sim/brimstone/game.ts';
import { RULE_KNOBS } from '../../../sim/brimstone/knobs.ts';
import { STATS } from '../../../sim/brimstone/data/card-set.ts';
import { expectRefusal, fizzlab, ROOT, scratchFolder } from '../../cli/cli.testkit.ts';
import { DATA_FOLDER, DATA_MODULE, formatDataModule } from './shipped-data.ts';

const docs = (name) => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8');
const skirmish = JSON.parse(readFileSync(join(DATA_FOLDER, 'battles/bridge-skirmish.json'), 'utf8'));

function written(value) {
  const path = join(scratchFolder(), 'mine.json');
  writeFileSync(path, JSON.stringify(value));
  return path;
}

it('the shipped module is what `npm run data` writes', () => {
  expect(readFileSync(DATA_MODULE, 'utf8')).toBe(formatDataModule());
});

it('the pages name every rule knob, action, event, ending and stat', () => {
  const missing = (page, names) => names.filter((name) => !docs(page).includes(`\`${name}`));
  const names = [
    ...RULE_KNOBS.map(({ name }) => name),
    ...VERBS,
    ...Object.keys({ ...brimstone.eventTypes, ...brimstone.endings }),
  ];
  expect([missing('brimstone', names), missing('brimstone-cards', STATS)]).toEqual([[], []]);
});

describe('fixtures', () => {
  it('the three cover all eight actions, read as the rules page shows, and save as replays with the same logs', () => {
    const result = fizzlab('brimstone', 'fixtures', '--json', '--out', scratchFolder());
    const [breach, bridge, operations] = result.json();
    expect([result.status, result.json().map(({ name, seed, result }) => [name, seed, result])]).toEqual([
      0,
      [
        ['altar breach', '441903', 'In progress'],
        ['bridge skirmish', '184723', 'In progress'],
        ['commander operations', '92411', 'In progress'],
      ],
    ]);
    expect(new Set(result.json().flatMap(({ actions }) => actions))).toEqual(new Set(VERBS));
    expect(docs('brimstone')).toContain(bridge.log.slice(0, 12).join('\n'));
    // A cone's three strikes, the altar's end, and a chain's two.
    expect(breach.log.join('\n')).toMatch(
      /(T7: Ember Mage hits[^]*){3}War Altar is destroyed[^]*(T8: Storm Caller hits[^]*){2}/,
    );
    expect(fizzlab('brimstone', 'log', operations.saved, '--json').json()).toMatchObject({
      ok: true,
      log: operations.log,
    });
  });

  it('a refused command fails the check, and text that is none is bad input', () => {
    const refused = fizzlab('brimstone', 'fixtures', written({ ...skirmish, commands: ['move 1,1'] }));
    expect([refused.status, refused.stdout]).toEqual([
      1,
      expect.stringContaining("refused: it is the commander's turn"),
    ]);
    expectRefusal(
      fizzlab('brimstone', 'fixtures', written({ ...skirmish, commands: ['wait', 'dploy'] })),
      /mine.json: commands\[1\].*"deploy"/,
    );
  });
});

it('`log` fails a replay whose seed was changed, and refuses one of another game', () => {
  const replay = JSON.parse(readFileSync(join(ROOT, 'replays/brimstone/step-cap.json'), 'utf8'));
  expect(fizzlab('brimstone', 'log', written({ ...replay, seed: 'luckier' })).status).toBe(1);
  expectRefusal(fizzlab('brimstone', 'log', 'replays/fizz/self-kill.json'), /a replay of Fizz Frenzy/);
});

describe('the card report', () => {
  const report = (...args) =>
    fizzlab('brimstone', 'cards', '--bot', 'greedy', '--out', join(scratchFolder(), 'run'), '--json', ...args);

  it('finds a card that is too strong and one that is too weak', () => {
    const changes = ['ash-hound.damage=30', 'bog-troll.hp=1', 'bog-troll.delay=99'].flatMap((knob) => ['--set', knob]);
    const result = report('--matches', '4000', ...changes);
    const { cards } = result.json();
    expect([result.status, cards.length, cards[0].id, cards[0].holds]).toEqual([1, 28, 'ash-hound', false]);
    expect(cards[0].effect.low).toBeGreaterThan(0.1);
    // Greed rates some sound cards almost as low, so this is judged by its interval and not by its rank.
    expect(cards.find(({ id }) => id === 'bog-troll').effect.high).toBeLessThan(0);
  });

  it('is alike on any number of workers', () => {
    const [one, two] = ['1', '2'].map((workers) => report('--matches', '100', '--workers', workers).json());
    expect([one.matches, { ...two, folder: one.folder }]).toEqual([100, one]);
  });

  it("rates a designer's own set, and says what it could not rate", () => {
    const { cards, unrated } = report(
      '--matches',
      '60',
      '--map',
      written({ ...SET, cards: SET.cards.slice(0, 9) }),
    ).json();
    expect([cards.length, unrated.length]).toEqual([9, 19]);
  });
});
