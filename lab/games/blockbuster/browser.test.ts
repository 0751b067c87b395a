import { pathToFileURL } from 'node:url';
import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { recordBots } from '../../../bots/core/play.ts';
import { loadBots } from '../../../bots/index.ts';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { loadGame } from '../../../sim/index.ts';
import { describeInBrowser } from '../../web/browser.testkit.ts';

describeInBrowser('Blockbuster in the lab', (visit) => {
  it('loads its physics only for itself, seeks to one picture from anywhere, has a free camera, and is shared', async () => {
    const game = await loadGame('blockbuster');
    const config = game.parseConfig({ seats: 1, knobs: { planes: 1, flightSeconds: 2 } });
    const { replay } = recordBots({ game, config, seed: '1', bots: await loadBots(game.id, ['aimer']) });
    const { page, button, sees, pick, download, errors } = await visit({ reducedMotion: 'reduce' });
    const largestScript = () =>
      page.evaluate(() => Math.max(...performance.getEntriesByType('resource').map((one) => one.decodedBodySize)));

    await page.goto('/new/sweep');
    await page.getByRole('combobox', { name: 'Game' }).waitFor();
    expect(await largestScript()).toBeLessThan(500_000);
    await page.goto('/replays');
    await pick(button('Choose a replay'), 'throw.json', formatReplay(replay));
    const slider = page.getByRole('slider', { name: 'Step' });
    await slider.waitFor();
    expect(await largestScript()).toBeGreaterThan(3_000_000);

    const canvas = page.getByRole('img', { name: /^The board/ }).locator('canvas');
    const picture = () => canvas.evaluate((one) => one.toDataURL());
    const pictureAt = async (step) => (await slider.fill(String(step)), picture());
    const collapse = await pictureAt(250);
    expect(await pictureAt(replay.result.steps)).not.toBe(collapse);
    expect(await pictureAt(250)).toBe(collapse);

    const { x, y, width, height } = await canvas.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 60, y + height / 2);
    await page.mouse.up();
    await sees('Drag to turn');
    expect(await picture()).not.toBe(collapse);
    await page.keyboard.press('0');
    const plane = await page.locator('.chosen').boundingBox();
    await page.getByLabel('Inspect', { exact: true }).selectOption('');
    await page.mouse.click(plane.x + plane.width / 2, plane.y + plane.height / 2);
    await page.getByRole('rowheader', { name: 'marks', exact: true }).waitFor();
    await button('Free camera').click();
    expect(await picture()).toBe(collapse);

    // A worker asks the bot, and needs the physics too.
    await page.keyboard.press('n');
    await page.getByRole('region', { name: 'Replay', exact: true }).getByRole('listitem').waitFor();

    await button('Share').click();
    const { path } = await download(page.getByRole('button', { name: /^Save HTML/ }));
    copyFileSync(path, `${path}.html`);
    await page.goto(pathToFileURL(`${path}.html`).href);
    await page.getByRole('img', { name: /^The board in plane 1/ }).waitFor();
    expect(errors.filter((error) => !/GL Driver Message|^fetched file:/.test(error))).toEqual([]);
  });
});
