import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { planSweep } from '../plan.ts';
import { runSweep } from '../run.ts';
import { formatSweepCsv } from './csv.ts';

let results;

beforeAll(async () => {
  const plan = await planSweep({
    game: 'fizz',
    lineUps: [['easy', 'easy']],
    axes: [{ knob: 'roundSteps', values: [30, 60] }],
    maps: ['diner_pantry', 'beach_boardwalk'],
    rounds: 1,
    seed: '1',
    matches: 8,
    targets: [{ metric: 'roundSeconds', max: 5 }],
  });
  results = await runSweep(plan, { workers: 1 });
});

it('has a row for each point, pooled and on each map, with the numbers of the results', () => {
  const rows = parse(formatSweepCsv(results), { bom: true, columns: true });
  expect(rows.map(({ point, map }) => `${point} ${map}`)).toEqual(
    [0, 1, 2].flatMap((point) => ['all', ...results.maps].map((map) => `${point} ${map}`)),
  );
  const onMap = results.points[1].maps[1];
  expect(rows[5]).toMatchObject({ name: 'roundSteps 60', roundSteps: '60', baseline: '2', matches: '4' });
  expect(rows[5]).toMatchObject({ verdict: onMap.verdict, skillWinRate: '' });
  expect(Number(rows[5]['roundSeconds high'])).toBeCloseTo(onMap.metrics.roundSeconds.high, 4);
  expect(onMap.differences.roundSeconds.mean).toBeLessThan(0);
  expect(Number(rows[5]['roundSeconds change'])).toBeCloseTo(onMap.differences.roundSeconds.mean, 4);
});

it('lets no name become a formula, whichever delimiter the spreadsheet expects', () => {
  const pieces = fc.constantFrom('=', '+', '-', '@', '＝', 'A1', '"', ',', ';', '\t', '\r', '\n', ' ', '\u200b');
  const names = fc.array(pieces, { maxLength: 6 }).map((chosen) => `${chosen.join('')}A`);
  const check = (name) => {
    const point = { ...results.points[0], name, bots: [name], maps: [{ ...results.points[0].maps[0], map: name }] };
    const text = formatSweepCsv({ ...results, metrics: [], points: [point], extraBaselines: [] });
    expect(text.split(/[,;\t\r\n]/).filter((cell) => /^[\s"\u200b]*[-=+@＝]/.test(cell))).toEqual([]);
    expect(parse(text, { bom: true })).toHaveLength(3);
  };
  fc.assert(fc.property(names, check), { seed: 1, numRuns: 500 });
});
