import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../cli/cli.testkit.ts';
import { firstSeason, GREEDY, secondSeason } from '../../season/season.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const golden = JSON.parse(readFileSync(join(ROOT, 'replays/scrapline/stock-hq-kill.json'), 'utf8'));

/** How many pixels of the board are close to this colour. */
const countPixels = (page, colour) =>
  page.locator('.board canvas').evaluate((canvas, wanted) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += wanted.every((value, part) => Math.abs(data[at + part] - value) < 20);
    return count;
  }, colour);

const fitsItsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

describeInBrowser('the broadcast view', (visit) => {
  it('shows a match without giving its end away, jumps to its swings, and then names the winner', async () => {
    const { page, errors, button, sees, pick } = await visit({ reducedMotion: 'reduce' });
    const { steps } = golden.result;
    await page.goto('/replays');
    await pick(
      page.getByRole('button', { name: /Choose/ }),
      'a.json',
      JSON.stringify({ ...golden, players: [MARKUP, 'starter'] }),
    );
    await page.getByRole('link', { name: 'Broadcast' }).click();
    await sees('Tick 0');
    const slider = page.getByRole('slider', { name: 'Step' });
    const leadPoints = async () => (await page.locator('polyline').getAttribute('points')).split(' ').length;
    const [orange, green] = [await countPixels(page, [255, 133, 52]), await countPixels(page, [196, 255, 94])];
    expect([await slider.getAttribute('max'), await leadPoints(), await page.locator('.swing').count()]).toEqual([
      '300',
      1,
      0,
    ]);
    expect(await page.locator('main').innerText()).not.toMatch(new RegExp(`\\b${steps}\\b|and wins`));

    await button('Next swing').click();
    const step = Number(await slider.inputValue());
    expect([step > 20, await leadPoints()]).toEqual([true, step + 1]);
    expect(await page.getByRole('region', { name: "starter's corner" }).innerText()).toMatch(
      /“Building up”[^]*Fleet \d+ of 16/,
    );

    await page.getByLabel('Spoiler-free').uncheck();
    expect([await leadPoints(), (await page.locator('.swing').count()) > 0]).toEqual([steps + 1, true]);
    await slider.fill('300');
    await sees(`${MARKUP} destroys the HQ and wins.`);
    const loser = page.getByRole('region', { name: 'starter', exact: true });
    expect([await loser.locator('i.gone').count(), await loser.locator('dd').first().innerText()]).toEqual([25, '0']);
    expect(await countPixels(page, [255, 133, 52])).toBeLessThan(orange / 2);
    expect(await countPixels(page, [196, 255, 94])).toBeLessThan(green);

    await page.setViewportSize({ width: 360, height: 640 });
    expect([await fitsItsWidth(page), errors]).toEqual([true, []]);
  });

  it("is reached from a season's tables, as is each division's run", async () => {
    const { lab, page, errors, sees } = await visit({ viewport: { width: 360, height: 640 } });
    const { bots } = firstSeason(lab.shelf.root, { [`${MARKUP}.ts`]: GREEDY, 'bo.ts': GREEDY });
    const { divisions } = secondSeason(lab.shelf.root, bots).json();
    await page.goto('/');
    await page.getByRole('link', { name: /Season 2/ }).click();
    await sees('trickle is 2, and was 1.');
    const table = await page.getByRole('region', { name: 'Division 1' }).locator('tbody th').allInnerTexts();
    expect(table.map((text) => text.split(/\s/)[0])).toEqual(divisions[0].rows.map(({ name }) => name));
    expect([table[0], table[7], table[9]].join()).toMatch(/Champion,.*play-off,.*Relegated$/s);
    await page.getByRole('link', { name: MARKUP }).waitFor();
    expect(await fitsItsWidth(page)).toBe(true);

    await page.getByRole('link', { name: 'Watch the top two' }).first().click();
    for (const { name } of divisions[0].rows.slice(0, 2))
      await page.getByRole('heading', { name, exact: true }).waitFor();
    await sees(/Tick [1-9]/);
    await page.goBack();
    await page.getByRole('link', { name: 'All matches' }).last().click();
    await page.getByRole('link', { name: 'Watch match 0', exact: true }).waitFor();
    expect(errors).toEqual([]);
  });
});
