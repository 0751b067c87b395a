import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PATIENT_MS, moduleBot } from '../../runs/outside/outside.testkit.ts';
import { planTournament } from '../../runs/plan.ts';
import { runPlan } from '../../runs/run.ts';
import { until } from '../../serve/lab.testkit.ts';
import { USUAL_HYPOTHESES } from '../../stats/hypotheses.ts';
import { describeInBrowser } from '../browser.testkit.ts';

describeInBrowser('tests and gauntlets in a browser', (visit) => {
  it('starts a sequential test from the form, and draws it while it runs', async () => {
    const { page, errors, button, sees } = await visit({ viewport: { width: 360, height: 740 } });
    await page.goto('/new');
    await page.getByRole('link', { name: 'Test', exact: true }).click();
    await page.getByLabel('New bot').selectOption('random');
    await page.getByLabel('Old bot').selectOption('random');
    await page.getByLabel('H1').fill('-1');
    await button('Start test').click();
    await sees(/must be greater than elo0/);
    expect(await page.getByLabel('H1').getAttribute('aria-invalid')).toBe('true');
    // Twins level every pair, and would need millions of them to rule out so small a lead.
    await page.getByLabel('H1').fill('0.0001');
    await button('Start test').click();

    await sees('No verdict yet');
    const chart = page.getByRole('img', { name: /log-likelihood ratio/ });
    const drawing = () =>
      chart
        .locator('.line')
        .getAttribute('d')
        .then(async (path) => path + (await chart.textContent()));
    const before = await drawing();
    await until(async () => expect(await drawing()).not.toBe(before));
    await button('Stop').click();
    await button('Resume').waitFor();
    expect(await page.getByText('100,000,000').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(errors).toEqual(['Failed to load resource: the server responded with a status of 400 (Bad Request)']);
  });

  it('says in how many matches a bot failed', async () => {
    const { lab, page, sees } = await visit();
    const bots = [moduleBot('export default () => () => "jump";'), 'easy'];
    const plan = await planTournament({ game: 'fizz', seed: '1', bots, rounds: 1, matches: 4, sprt: USUAL_HYPOTHESES });
    await runPlan(plan, { folder: join(lab.runs, 'mine'), workers: 1, botTimeoutMs: PATIENT_MS });
    await page.goto('/runs/mine');
    await sees(/bot\.ts failed in 4 of its 4 matches.*\s+First in step 1 of match 0: It gave a bad answer/);
  });

  it("shows a verdict, and a gauntlet's bot against its field", async () => {
    const { lab, page, errors, button, sees } = await visit();
    await lab.start({ bots: ['idle', 'random'], rounds: 1, sprt: {} });
    await page.goto('/');
    await page.getByRole('link', { name: /Sequential test.*H1 accepted/ }).click();
    await sees('idle is stronger than random.');

    await page.goto('/new/gauntlet');
    await page.getByLabel('Challenger').selectOption('random');
    for (const name of ['Remove one normal', 'Remove one hard', 'Add idle']) await button(name).click();
    await page.getByLabel('Matches').fill('4');
    await button('Start gauntlet').click();
    await page.getByRole('heading', { name: 'random against a field of 2' }).waitFor();
    const rows = page.getByRole('region', { name: 'random against the field' }).locator('tbody tr');
    const lostBoth = ['easy', 'idle'].map((name) =>
      expect.stringMatching(new RegExp(`^${name}\\s[^]*\\s0\\s+0\\s+2$`)),
    );
    await until(async () => expect(await rows.allInnerTexts()).toEqual(lostBoth));
    expect(errors).toEqual([]);
  });
});
