import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../../../web/browser.testkit.ts';

describeInBrowser('Brimstone in the lab', (visit) => {
  it("rates the cards with a designer's change, which a reload keeps", async () => {
    const { page, button, sees, errors } = await visit();
    await page.goto('/cards');
    await button('Ash Hound').click();
    await page.getByLabel('damage').fill('300');
    await page.getByLabel('Both sides').selectOption('greedy');
    await page.getByLabel('Battles').fill('400');
    await button('Play').click();
    await sees('ash-hound.damage must be a whole number from 0 to 99');
    errors.length = 0;

    await page.getByLabel('damage').fill('30');
    await button('Play').click();
    await sees('400 of 400 battles of greedy');
    await page.reload();
    await sees('--set ash-hound.damage=30');
    await sees('The first mover wins');
    const top = page.getByRole('list', { name: 'cards' }).getByRole('button').first();
    expect(await top.textContent()).toMatch(/Ash Hound\s+[6-9]\d\.\d%\s+[\d.]+ to [\d.]+%\s+\+/);
    expect(errors).toEqual([]);
  });

  it('shows a battle in the debugger, with its log and its rolls', async () => {
    const { page, button, sees, pick, errors } = await visit();
    await page.goto('/replays');
    await pick(button('Choose a replay'), 'duel.json', readFileSync('replays/brimstone/stock-search-duel.json'));
    await page
      .getByRole('button', { name: /but misses on d20 \d+, needing \d+/ })
      .first()
      .click();
    await sees(/^Turn [1-9]\d*/);
    await page
      .getByRole('button', { name: /wins: the other hero is defeated/ })
      .first()
      .waitFor();
    expect(errors).toEqual([]);
  });
});
