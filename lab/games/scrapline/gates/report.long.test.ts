import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatReport, measureShippedGates, REPORT_PAGE } from './report.ts';

const gates = await measureShippedGates();

test('every gate holds on every class', () => {
  expect(gates).toHaveLength(7 * 18);
  expect(gates.filter(({ holds }) => !holds)).toEqual([]);
});

test("the report's table of them is up to date", async () => {
  expect(await formatReport(gates)).toBe(readFileSync(REPORT_PAGE, 'utf8'));
});
