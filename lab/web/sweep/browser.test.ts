import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { ROOT } from '../../cli/cli.testkit.ts';
import { QUICK_SWEEP, until } from '../../serve/lab.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';

const HOSTILE = `</text></svg><img src=x onerror=alert(1)>&amp;"'`;

describeInBrowser('sweeps in a browser', (visit) => {
  it('leads from a question through live charts to a match of one point', async () => {
    const { lab, page, errors, button, sees } = await visit();
    await page.goto('/new/sweep');
    await page.getByLabel('Knob', { exact: true }).selectOption('drop.iceCube');
    await page.getByLabel('Factors').fill('1, twice');
    await button('Start sweep').click();
    await sees('"twice" is not a number');
    await page.getByLabel('Factors').fill('1, 2');
    await page.getByRole('radiogroup', { name: 'Players' }).getByText('2').click();
    await page.getByLabel('Player 1').selectOption('random');
    await button('Add a target').click();
    await page.getByLabel('Metric').selectOption('drawRate');
    await page.getByLabel('at most').fill('90%');
    await page.getByLabel('Matches').fill('9,000,000');
    await sees('This sweep is too large');
    await page.getByLabel('Matches').fill('2,000,000');
    await sees('2 points × 2,000,000 = 4,000,000 matches');
    await button('Start sweep').click();

    const chart = page.getByRole('img', { name: 'Draws by drop.iceCube' });
    const tip = () => chart.locator('[data-point="0"]').getAttribute('data-tip');
    const early = await tip();
    await until(async () => expect(await tip()).not.toBe(early));
    await button('Stop').click();
    await button('Resume').waitFor();
    await sees('Draws at most 90%');

    await page.getByRole('combobox', { name: /^Metric/ }).selectOption('roundSeconds');
    await page.getByRole('combobox', { name: /^Map/ }).selectOption({ index: 2 });
    const id = (await lab.get('/api/runs')).json[0].id;
    const { json: results } = await lab.get(`/api/sweeps/${id}`);
    const onMap = results.points[1].maps[1];
    const dot = page
      .getByRole('img', { name: `Mean round length by drop.iceCube, on ${onMap.map}` })
      .locator('[data-point="1"]');
    await dot.click();
    await page
      .getByRole('tooltip')
      .getByText(`${onMap.metrics.roundSeconds.mean.toFixed(1)} s (`)
      .waitFor();
    await button('Open its matches').click();
    const link = page
      .getByRole('dialog')
      .getByRole('link', { name: /^Watch match/ })
      .first();
    const { json: replay } = await lab.get(`/api${await link.getAttribute('href')}`);
    const { json: baseline } = await lab.get(`/api/runs/${id}/matches?point=0&map=1`);
    const { json: usual } = await lab.get(`/api/runs/${id}/matches/${baseline.matches[0].index}`);
    expect(replay.config.knobs).toEqual({
      ...usual.config.knobs,
      'drop.iceCube': 2 * usual.config.knobs['drop.iceCube'],
    });
    await link.click();
    await page.getByRole('slider', { name: 'Step' }).waitFor();
    await page.goBack();
    await link.waitFor();

    await button('Close').click();
    await page.getByRole('link', { name: 'Change' }).click();
    expect(await page.getByLabel('Factors').inputValue()).toBe('1, 2');
    expect(errors.filter((error) => !error.includes('400'))).toEqual([]);
  });

  it('plays a spreadsheet on a phone, and keeps its text as text in the page and in every export', async () => {
    const { lab, page, errors, button, sees, pick, download } = await visit({ viewport: { width: 360, height: 740 } });
    const expectFit = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    const expectText = async () => {
      await sees(HOSTILE);
      expect(await page.locator('img[src="x"]').count()).toBe(0);
      await expectFit();
    };
    await page.goto('/new/sweep');
    await button('From a file').click();
    await page.getByLabel('Pasted text').fill('bots: random, idle\nmaps: ../secret.map');
    await button('Use the text').click();
    await sees('cannot be opened from here');
    await page.getByLabel('Pasted text').fill('bots: random, idle\nmatches: 8\nmaps: diner_crossroads');
    await button('Use the text').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['title: Dropped'], 'sweep.yaml'));
      return transfer;
    });
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await until(async () => expect(await page.getByLabel('Title').inputValue()).toBe('Dropped'));
    await button('From a file').click();
    const sheet = `\ufeffDrops\r\nName;Ice Cube;Shaker\r\n"${HOSTILE.replaceAll('"', '""')}";2,5;1\r\n=1+1;9;1\r\n`;
    await pick(button('Choose a file'), 'drops.csv', sheet);
    await page.getByRole('cell', { name: '2.5' }).waitFor();
    const map = readFileSync(join(ROOT, 'fixtures/fizz/arenas/diner/maps/diner_crossroads.map'));
    await pick(button('Add a map file'), 'mine.map', map);
    await page.getByLabel('diner_crossroads (file)').waitFor();
    await page.getByLabel('Title').fill(HOSTILE);
    await page.getByLabel('Seed').fill(HOSTILE);
    await expectText();
    await button('Start sweep').click();

    await sees('Finished');
    await sees('2 maps');
    await page.getByRole('img', { name: /^Deaths/ }).waitFor();
    await expectText();
    const csv = await download(page.getByRole('link', { name: 'CSV' }));
    expect(csv.bytes.toString()).toContain(",'=1+1,");
    const chart = await download(
      page.getByRole('button', { name: 'Save as SVG: Mean round length', exact: true }).first(),
    );
    const texts = await page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('parsererror, img, title')].map(
          (one) => `${one.tagName} ${one.textContent.split('\n')[0]}`,
        ),
      chart.bytes.toString(),
    );
    expect(texts).toEqual([expect.stringMatching(/^title /), `title ${HOSTILE}`, 'title =1+1']);

    await page.goBack();
    await page.getByRole('cell', { name: '2.5' }).waitFor();
    await button('Start sweep').click();
    await sees('Finished');
    expect((await lab.get('/api/runs')).json).toHaveLength(1);

    const report = await download(page.getByRole('link', { name: 'Report' }));
    await page.goto('/');
    await expectText();
    expect(errors).toEqual([]);
    const saved = join(lab.folder, report.name);
    copyFileSync(report.path, saved);
    await lab.close();
    await page.goto(pathToFileURL(saved).href);
    await page.getByRole('img', { name: 'Wins by spawn' }).waitFor();
    await expectText();
    expect(errors).toEqual([`fetched ${pathToFileURL(saved).href}`]);
  });

  it('maps two knobs, and flags a broken proof and a best point at the end of its range', async () => {
    const { lab, page, errors, sees } = await visit();
    const axes = [
      { knob: 'fuseSteps', values: [2, 30] },
      { knob: 'roundSteps', values: [30, 60, 90] },
    ];
    const request = {
      ...QUICK_SWEEP,
      lineUps: [['idle', 'idle']],
      axes,
      knobs: { suddenDeathSteps: 0 },
      targets: [{ metric: 'roundSeconds', min: 5 }],
    };
    const { id } = (await lab.post('/api/sweeps', request)).json;
    await page.goto(`/runs/${id}`);
    await sees('break the escape proof');
    await sees('the high end of roundSteps');
    const knobs = page.getByRole('img', { name: 'Which knobs matter most' }).locator('[data-tip]');
    expect(await knobs.first().getAttribute('data-tip')).toMatch(/^roundSteps: 30 → 90\n\+4\.0 s/);

    await page.getByLabel('Across').selectOption('roundSteps');
    await page
      .getByRole('img', { name: /^Mean round length by roundSteps and fuseSteps/ })
      .locator('[data-point="3"]')
      .click();
    await page.getByRole('heading', { name: 'A closer look at fuseSteps 30, roundSteps 30' }).waitFor();
    await page.reload();
    await page.getByRole('region', { name: 'Targets' }).getByText('Missed', { exact: true }).waitFor();
    expect(errors).toEqual([]);

    await page.goto(`/runs/${id}?metric=roundSecond`);
    await sees('Did you mean "roundSeconds"');
  });
});
