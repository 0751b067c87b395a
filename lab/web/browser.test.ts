import { expect, it, onTestFinished } from 'vitest';
import { verifyReplay } from '../../sim/core/replay/verify.ts';
import { loadGame } from '../../sim/index.ts';
import { ENDLESS_RUN, QUICK_RUN, until } from '../serve/lab.testkit.ts';
import { serveLab } from '../serve/server.ts';
import { PAGES_FOLDER } from '../serve/web-build.ts';
import { describeInBrowser } from './browser.testkit.ts';

describeInBrowser('the lab in a browser', (visit) => {
  it('leads from the form through a live run to a match that plays', async () => {
    const { page, errors, button, sees, download } = await visit();
    await page.goto('/');
    await sees('No runs yet');
    await page.getByRole('main').getByRole('link', { name: 'New tournament' }).click();

    for (const name of ['Remove one normal', 'Remove one hard', 'Remove one frenzy', 'Add idle', 'Add idle']) {
      await button(name).click();
    }
    const seed = '<img src=x onerror=alert(1)>';
    await page.getByLabel('Seed').fill(seed);
    await page.getByLabel('Matches').fill('lots');
    await button('Start tournament').click();
    await sees('Give a whole number from 1 to');
    expect(await page.getByLabel('Seed').inputValue()).toBe(seed);
    await page.getByLabel('Matches').fill(String(ENDLESS_RUN.matches));
    await button('Start tournament').click();

    await page.getByRole('heading', { name: 'easy vs idle #1 vs idle #2' }).waitFor();
    await sees(seed);
    await page.getByRole('button', { name: /^easy against idle #2/ }).click();
    await button('Stop').click();
    await button('Resume').waitFor();
    const rows = page.getByRole('region', { name: 'Matches', exact: true }).locator('tbody tr');
    await until(async () => expect((await rows.allInnerTexts()).join()).not.toContain('idle #1'));
    await page
      .getByRole('link', { name: /^Watch match/ })
      .first()
      .click();

    const slider = page.getByRole('slider', { name: 'Step' });
    const step = async () => Number(await slider.inputValue());
    const pixels = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const pictureAt = async (wanted) => slider.fill(String(wanted)).then(pixels);
    await until(async () => expect(await step()).toBeGreaterThan(2));
    await button('Pause').click();
    await button('Play').waitFor();
    const early = await pictureAt(20);
    expect(await pictureAt(50)).not.toBe(early);
    expect(await pictureAt(20)).toBe(early);
    await page.keyboard.press('ArrowRight');
    expect(await step()).toBe(21);
    await page.keyboard.press('End');
    await sees(/wins the match/);

    const replay = JSON.parse((await download(button('Download replay'))).bytes);
    expect(replay.players.toSorted()).toEqual(['easy', 'idle #2']);
    await button('Players').click();
    await sees(verifyReplay(await loadGame('fizz'), replay).hash);

    await page.goBack();
    await page.getByRole('button', { name: /^easy against idle #2/, pressed: true }).waitFor();
    await button('Resume').click();
    await page.getByRole('link', { name: 'Runs' }).click();
    await page.getByRole('link', { name: /Watch it live/ }).click();
    await button('Stop').waitFor();
    expect(errors).toEqual([]);
  });

  it('fits a phone, and remembers its theme', async () => {
    const { lab, page, errors, button, sees } = await visit({ viewport: { width: 360, height: 740 } });
    const id = await lab.start({ ...QUICK_RUN, bots: ['random', 'random', 'idle', 'idle'] });
    const texts = {
      '/': 'Finished',
      '/new': 'Seats',
      '/replays': 'No replays yet',
      [`/runs/${id}`]: '1–8 of 8',
      [`/runs/${id}/matches/0`]: 'Round 1',
    };
    for (const [path, text] of Object.entries(texts)) {
      await page.goto(path);
      await sees(text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(360);
    }
    await button('Use the dark theme').click();
    await page.reload();
    await button('Use the light theme').waitFor();
    expect(errors).toEqual([]);
  });

  it('says what is missing, and outlasts a restart of the server', async () => {
    const { lab, page, sees } = await visit();
    const missing = {
      '/nowhere': 'No such page',
      '/replays/none': 'No such replay',
      '/runs/none': 'No such run',
      '/runs/none/matches/x': 'No such match',
    };
    for (const [path, text] of Object.entries(missing)) await page.goto(path).then(() => sees(text));

    await page.goto('/');
    await sees('No runs yet');
    await lab.close();
    await sees('The lab is not answering');
    const again = await serveLab({ runs: lab.runs, pages: PAGES_FOLDER, port: Number(new URL(lab.address).port) });
    onTestFinished(() => again.close());
    await page.getByText('The lab is not answering').waitFor({ state: 'detached' });
    expect(await page.getByText('No runs yet').isVisible()).toBe(true);
  });
});
