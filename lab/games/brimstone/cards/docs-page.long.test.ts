import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPage, measureShipped, REPORT_PAGE } from './docs-page.ts';

const measured = await measureShipped();
const { gates, cards, heroes } = measured.report;

test('every gate holds, and every card and hero is in its band', () => {
  expect([gates.length, cards.length, heroes.length]).toEqual([3, 28, 4]);
  expect([...gates, ...cards, ...heroes].filter(({ holds }) => !holds)).toEqual([]);
});

test('the search bot can win every encounter with the first loadout', () => {
  const rates = measured.campaign
    .filter(({ bots }) => bots[0] === 'search')
    .map(({ metrics }) => metrics.spawn1WinRate.mean);
  expect([rates.length, Math.min(...rates) > 0.2, rates[0] > 0.9]).toEqual([8, true, true]);
});

test('the page is up to date', async () => {
  expect(await formatPage(measured)).toBe(readFileSync(REPORT_PAGE, 'utf8'));
});
