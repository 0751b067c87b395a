import { expect, it } from 'vitest';
import { METRICS } from '../../games/fizz/survey-metrics.ts';
import { expectReadOrRefused, textOf } from './input.testkit.ts';
import { parsePrecision } from './precision.ts';
import { parseTargets } from './targets.ts';

const TARGETS = [
  { metric: 'medianRoundSeconds', min: 45, max: 75 },
  { metric: 'drawRate', max: 0.07 },
];

it.each([
  'median round 45 to 75 s, draws under 7%',
  'The median round length should be between 45 and 75 seconds and draws are below 7 per cent.',
  'MEDIAN ROUND: 45–75s; Draw rate ≤ 7,0\u00a0%',
  'medianRoundSeconds=45:75,drawRate<0.07',
  '- median round 45 s to 1,25 min\r\n\r\n- draws no more than 7%',
  'median round 60 ± 15 s, and drawn rounds 7% or less',
  'median round at least 45 s and at most 75 s, draws <= .07',
])('reads %j', (text) => {
  expect(parseTargets(text, METRICS)).toEqual(TARGETS);
});

it.each([
  ['self kills 15-30% on each map', { metric: 'selfKillRate', min: 0.15, max: 0.3, eachMap: true }],
  ['Shakers no less than 2.5', { metric: 'shakersCollected', min: 2.5 }],
  ['mean time to first kill over 20', { metric: 'firstKillSeconds', min: 20 }],
  ['sudden death 0 to 0.5% (per map)', { metric: 'suddenDeathRate', min: 0, max: 0.005, eachMap: true }],
])('reads %j', (text, target) => {
  expect(parseTargets(text, METRICS)).toEqual([target]);
});

it('knows every metric by its name, its label and each alias', () => {
  for (const { name, label, aliases } of METRICS) {
    for (const spelling of [name, label, ...aliases]) {
      expect(parseTargets(`${spelling} over 0.5`, METRICS)).toEqual([{ metric: name, min: 0.5 }]);
    }
  }
});

it.each([
  ['medain round 45 to 75 s', /^target "medain round 45 to 75 s": unknown metric .* Did you mean "median round"/],
  ['draws under 5', /For 5 per cent, write 5%/],
  ['draws under 500%', /never more than 100%/],
  ['draws under 5 s', /drawRate is a share/],
  ['round under 5%', /roundSeconds is a time/],
  ['round 75 to 45', /first end of a band must be less/],
  ['round 60 s', /write a metric and then its band/],
  ['round 1:30', /write a metric and then its band/],
  ['round under 1,200', /may be a decimal or a number of thousands/],
  ['draws under 5%,'.repeat(33), /limit of 32/],
  ['1'.repeat(5000), /limit of 4096/],
])('refuses (%#)', (text, message) => {
  expect(() => parseTargets(text, METRICS)).toThrow(message);
});

it.each([
  'round length within 0.5 s, draws ±2%',
  'roundSeconds=0,5;drawRate=0.02',
  'Round: +/- .5s and draws 2 points',
])('reads the precision %j', (text) => {
  expect(parsePrecision(text, METRICS)).toEqual([
    { metric: 'roundSeconds', within: 0.5 },
    { metric: 'drawRate', within: 0.02 },
  ]);
});

it.each([
  ['0.5', /write a metric and how closely/],
  ['round 0 s', /Give more than 0/],
  ['drawz 2%', /Did you mean "draws?"/],
])('refuses the precision %j', (text, message) => {
  expect(() => parsePrecision(text, METRICS)).toThrow(message);
});

it.each([parseTargets, parsePrecision])('reads or refuses anything (%#)', async (parse) => {
  const texts = textOf('5', '0', 'e999', ',', '.', ' ', ' to ', ' under ', '%', 's', '±', '<', ' and ', '=', 'draws');
  await expectReadOrRefused(texts, (text) => parse(`round ${text}`, METRICS));
});
