import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { lockFolder } from '../../runs/lock.ts';
import { fakeTraining } from '../../serve/training.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';

describeInBrowser('a training in a browser', (visit) => {
  it('appears, and its curves grow to the end without a reload, on a phone', async () => {
    const { lab, page, errors, sees } = await visit({ viewport: { width: 360, height: 740 } });
    await page.goto('/training');
    await sees('No training yet');
    const folder = join(lab.runs, '<b>first 100%');
    const add = await fakeTraining(folder);
    onTestFinished(await lockFolder(folder));
    await page.getByRole('link', { name: /<b>first 100%.*Watch it live/ }).click();
    await sees('Warming up');

    add(1, 2);
    await sees('2k of 4k samples');
    await sees('Time left');
    const chart = page.getByRole('img', { name: /rounds won against each opponent/ });
    expect(await chart.locator('.name').allTextContents()).toEqual(['easy']);
    add(3, 4);
    await sees('Finished');
    await chart.hover({ position: { x: 260, y: 100 } });
    expect(await page.locator('.tip').innerText()).toMatch(/^After 4k samples\s+easy\s+57%\s+past selves\s+50%$/);
    await page.mouse.move(0, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(errors).toEqual([]);

    await page.goto('/training/none');
    await sees('No such training');
  });
});
