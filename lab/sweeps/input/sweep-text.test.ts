import { expect, it } from 'vitest';
import { METRICS } from '../../games/fizz/survey-metrics.ts';
import { expectReadOrRefused, textOf } from './input.testkit.ts';
import { parseSweep } from './sweep-text.ts';

const parse = (text, source = 's') => parseSweep(text, source, { metricsOf: () => METRICS });

const DRAFT = {
  game: 'fizz',
  title: 'Ice',
  lineUps: [['hard', 'normal']],
  maps: ['diner_pantry', 'beach_boardwalk'],
  rounds: 1,
  seed: '007',
  matches: 1200,
  precision: [{ metric: 'roundSeconds', within: 1.5 }],
  axes: [
    { knob: 'drop.iceCube', relative: true, values: [0.5, 2] },
    { knob: 'fuseSteps', from: 20, to: 40, step: 5 },
    { knob: 'speed', values: [2.5, 3] },
  ],
  table: [{ name: 'Rich', knobs: { 'drop.nothing': 10 } }],
  knobs: { shakerCap: 4 },
  baseline: { fuseSteps: 25 },
  targets: [
    { metric: 'medianRoundSeconds', min: 45, max: 75 },
    { metric: 'drawRate', max: 0.05, eachMap: true },
  ],
};

it.each([
  `title: Ice
bots: hard, normal
maps: [diner_pantry, beach_boardwalk]
rounds: 1
seed: 007
matches: 1200
precision: round length within 1.5 s
knobs:
  drop.iceCube: x0.5, x2
  fuseSteps: 20:40:5
  speed: [2.5, 3]
tables:
  Rich: {Nothing: 10}
set: {shakerCap: 4}
baseline: {fuseSteps: 25}
targets: median round 45 to 75 s, draws under 5% on each map`,
  `\ufeff# Typed elsewhere\r
TITLE: Ice\r
Line-ups:\r
  - Hard; Normal\r
Map: Diner Pantry; BEACH_BOARDWALK\r
Rounds: "1"\r
Seed: "007"\r
Matches: 1.200\r
Precision: {round: "1,5 s"}\r
Knobs:\r
  Ice Cubes: [x0,5; x2]\r
  fuse steps: {From: 20, To: 40, Step: 5}\r
  Speed:\r
    - 2,5\r
    - 3\r
Drop tables:\r
  - {Name: Rich, drop: {nothing: 10}}\r
Set: {shaker_cap: 4}\r
Baseline: {FUSESTEPS: 25}\r
Sample:\r
Targets:\r
  - Median round: [45, 75]\r
  - draws under 5 % per map`,
  JSON.stringify({
    format: 'fizzlab-sweep-file',
    version: 1,
    ...DRAFT,
    axes: undefined,
    knobs: { 'drop.iceCube': ['x0.5', 'x2'], fuseSteps: '20 to 40 step 5', speed: [2.5, 3] },
    set: DRAFT.knobs,
    table: [{ name: 'Rich', 'drop.nothing': 10 }],
  }),
])('reads a sweep however it is written (%#)', async (text) => {
  expect(await parse(text)).toStrictEqual(DRAFT);
});

it('tells one line-up from several', async () => {
  expect((await parse('bots: [easy, hard]')).lineUps).toEqual([['easy', 'hard']]);
  expect((await parse('bots: [[easy, hard], "idle, idle"]')).lineUps).toEqual([
    ['easy', 'hard'],
    ['idle', 'idle'],
  ]);
});

it('takes a spreadsheet for a sweep over its rows', async () => {
  expect(await parse('speed\n2\n', 'Speeds.CSV')).toEqual({
    game: 'fizz',
    title: 'Speeds',
    table: [{ knobs: { speed: 2 } }],
  });
});

it.each([
  ['title: a\nmatchs: 3', /^s:2: unknown key "matchs". Did you mean "matches"/],
  ['knobs:\n  speed: 3\n  fuseStep: 3', /^s:3: unknown knob "fuseStep". Did you mean "fuseSteps"/],
  ['knobs:\n  speed: [2,5, 3]', /^s:2: "2,5" may be one value or several/],
  ['knobs:\n  speed: 2,5', /^s:2: "2,5" may be one value or several/],
  ['{"knobs": {"speed": [2,5, 3]}}', /^s:1: "2,5" may be one value or several/],
  ['{"set": {"speed": 2,5, "fuseSteps": 20}}', /^s:1: this is not valid JSON: a decimal needs a point/],
  ['set: {speed: 2,5}', /^s:1: within { }, a comma ends a value/],
  ['knobs:\n  speed:', /^s:2: speed has no values/],
  ['knobs:\n  speed: {from: 2}', /^s:2: a range needs both/],
  ['targets:\n  - draws under 5%\n  - rond under 60', /^s:3: target "rond under 60": unknown metric/],
  ['targets:\n  draws: {eachMap: true}', /^s:2: a target needs "min", "max" or both/],
  ['maps: diner_pantri', /^s:1: unknown map "diner_pantri". Did you mean "diner_pantry"/],
  ['maps: ../my.map', /^s:1: the file "..\/my.map" cannot be opened from here/],
  ['tables: drops.csv', /^s:1: the file "drops.csv" cannot be opened/],
  ['rules: tuned.yaml', /^s:1: the file "tuned.yaml" cannot be opened/],
  ['bots: normal, exec:./bot', /^s:1: "exec:.\/bot" is not the name of a built-in bot/],
  ['map: all\nmaps: all', /^s:2: maps is given twice/],
  ['version: 2', /^s:1: the file has version "2"/],
  ['format: fizzlab-rules', /^s:1: this is not a sweep file/],
  ['matches: 0', /^s:1: "0" is not a whole number of at least 1/],
  ['#'.repeat(300_000), /larger than the limit of 256 KB/],
])('refuses (%#)', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});

it('reads or refuses anything', async () => {
  const keys = ['knobs', 'targets', 'bots', 'tables', 'precision', 'maps'].map((key) => `\n${key}: `);
  const pieces = ['\n  speed: ', '\n  draws: ', '\n  - ', '[', ']', '{', '}', ', ', '2', 'x', 'max: ', 'under 5%'];
  await expectReadOrRefused(textOf(...keys, ...pieces), parse);
});
