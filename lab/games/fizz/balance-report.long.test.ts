import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatBalanceReport, playBalanceSweep, REPORT_PAGE } from './balance-report.ts';

const results = await playBalanceSweep();

test.each(results.points)('$bots: no map is unfair, or mostly drawn', ({ bots, luckWinRate, maps }) => {
  const allowed = bots.length !== 3 && luckWinRate === null ? ['met'] : ['met', 'undecided'];
  expect(maps.filter(({ fairness }) => !allowed.includes(fairness)).map(({ map }) => map)).toEqual([]);
  expect(maps.filter(({ metrics }) => metrics.drawRate.high > 0.3).map(({ map }) => map)).toEqual([]);
});

test('the page is up to date', async () => {
  expect(await formatBalanceReport(results)).toBe(readFileSync(REPORT_PAGE, 'utf8'));
});
