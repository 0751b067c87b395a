import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { hashText } from '../../../../sim/core/hash.ts';
import { scratchFolder } from '../../../cli/cli.testkit.ts';
import { writeSharedPage } from '../../../share/page-file.ts';
import { AWKWARD, recordAwkwardMatch } from '../../../share/share.testkit.ts';
import { describeInBrowser } from '../../browser.testkit.ts';

const replay = await recordAwkwardMatch();

describeInBrowser('a shared page', (visit) => {
  async function openOffline(options, edit = (text) => text) {
    const path = join(scratchFolder(), 'match.html');
    await writeSharedPage(path, replay);
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    const visitor = await visit({ offline: true, ...options });
    const address = pathToFileURL(path).href;
    const requests = [];
    visitor.page.on('request', (request) => requests.push(request.url()));
    await visitor.page.goto(address);
    return { ...visitor, address, requests };
  }

  it('plays from a file to the recorded result, asks for nothing, and gives the replay back', async () => {
    const { page, errors, address, requests, button, sees, download } = await openOffline();
    await page.getByLabel('Speed').selectOption('8');
    await sees(`${replay.players[replay.result.winner]} wins the match`);
    await sees(`to the recorded hash ${replay.result.hash}`);
    expect(await page.getByRole('slider').inputValue()).toBe(String(replay.result.steps));
    expect(requests).toEqual([address]);
    expect(errors).toEqual([`fetched ${address}`]);

    const { bytes } = await download(button('Save replay'));
    expect(JSON.parse(bytes.toString())).toEqual(replay);
  });

  it('steps and scrubs on a phone, in either theme, with names and notes kept as text', async () => {
    const { page, button } = await openOffline({ viewport: { width: 340, height: 700 }, reducedMotion: 'reduce' });
    const note = page.getByRole('region', { name: 'Bots’ notes' }).locator('dd');
    const picture = async () => hashText(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
    const first = await picture();
    await page.getByRole('slider').fill('9');
    const ninth = await picture();
    expect(await note.textContent()).toBe('Setting out');
    await page.keyboard.press('ArrowRight');
    expect(await note.textContent()).toBe(AWKWARD.note);
    expect(await picture()).not.toBe(ninth);
    await page.keyboard.press('ArrowLeft');
    expect(await picture()).toBe(ninth);
    await page.keyboard.press('Home');
    expect(await picture()).toBe(first);

    const text = await page.locator('main').textContent();
    for (const awkward of [...AWKWARD.names, AWKWARD.seed, AWKWARD.fault]) expect(text).toContain(awkward);
    expect(await page.title()).toContain(AWKWARD.names.join(' vs '));
    expect(await page.locator('#leak').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);

    const backdrop = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const light = await backdrop();
    await button('Use the dark theme').click();
    expect(await backdrop()).not.toBe(light);
  });

  it('is forbidden the network by its own policy', async () => {
    const { page, lab } = await openOffline({ offline: false });
    const directive = await page.evaluate(
      (address) =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', (event) => {
            if (event.blockedURI.startsWith(address)) resolve(event.effectiveDirective);
          });
          fetch(address, { mode: 'no-cors' }).then(
            () => resolve('allowed'),
            () => {},
          );
        }),
      lab.address,
    );
    expect(directive).toBe('connect-src');
  });

  it.each([
    ['"checkpoints":[', '"checkpoints":', 'The replay in this file is damaged'],
    ['"seed":"', '"seed":"other', 'does not play as it was recorded'],
  ])('says so when %s has become %s', async (before, after, message) => {
    const { page } = await openOffline({}, (text) => text.replace(before, after));
    expect(await page.getByRole('alert').first().textContent()).toContain(message);
  });
});
