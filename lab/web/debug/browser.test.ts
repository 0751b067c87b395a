import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { fizzlab, scratchFolder } from '../../cli/cli.testkit.ts';
import { until } from '../../serve/lab.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';
import { botReplay, carelessReplay } from './study.testkit.ts';

describeInBrowser('the debugger', (visit) => {
  async function debug(replay = carelessReplay(), options = { reducedMotion: 'reduce' }) {
    const tools = await visit(options);
    const { page, pick, button } = tools;
    await page.goto('/replays');
    await pick(button('Choose a replay'), 'report.json', formatReplay(replay));
    const slider = page.getByRole('slider', { name: 'Step' });
    await slider.waitFor();
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const isAt = (step) => until(async () => expect(await slider.inputValue()).toBe(String(step)));
    const hasAddress = (search) => until(() => expect(new URL(page.url()).search).toBe(search));
    const board = page.getByRole('region', { name: 'Replay', exact: true });
    return { ...tools, slider, type, isAt, hasAddress, board };
  }

  it('steps and jumps by key and by button, with the frame in the address', async () => {
    const { page, errors, button, type, isAt, hasAddress, slider } = await debug();
    const keys = { ArrowRight: 1, e: 35, r: 36, End: 71, 'Shift+E': 35, ArrowLeft: 34, 'Shift+R': 0 };
    for (const [key, step] of Object.entries(keys)) await type(key).then(() => isAt(step));
    const buttons = { 'Next round': 36, 'Next event': 71, 'Previous round': 36, 'Previous event': 35, 'Step back': 34 };
    for (const [name, step] of Object.entries(buttons))
      await button(name)
        .click()
        .then(() => isAt(step));

    await slider.fill('10');
    await page.getByTitle('Ann: drop').click();
    await isAt(5);
    await hasAddress('?step=5');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.reload();
    await button('Play').waitFor();
    await isAt(5);
    expect(await page.getByRole('link', { name: 'Fork' }).getAttribute('href')).toMatch(
      /^\/fork\?source=file%3A\w+&step=5$/,
    );

    await button('Step forward').click();
    await type('+', '+', '+', '+', '+', ' ');
    expect(await page.getByLabel('Speed').inputValue()).toBe('16');
    await hasAddress('?step=71');

    await type('?');
    await page.getByRole('dialog', { name: 'Keys' }).waitFor();
    await type('Home', 'Escape');
    await isAt(71);
    expect(errors).toEqual([]);
  });

  it('shows the state of whatever is chosen, what changed, and refused actions', async () => {
    const { page, errors, slider, type, board } = await debug();
    const hasRow = (text) =>
      page.getByRole('table', { name: 'Fields' }).getByRole('row', { name: text, exact: true }).waitFor();
    await type('ArrowRight', 'ArrowRight', '1');
    await hasRow('x 8.8 → 8.6');
    expect(await page.getByRole('list', { name: 'Events' }).innerText()).toMatch(/^Ann cannot kick/);

    await slider.fill('5');
    const { x, y, width } = await board.locator('canvas').boundingBox();
    for (const row of ['cansOut 0 → 1', 'burstStep none → 35', 'terrain floor']) {
      await page.mouse.click(x + (1.5 * width) / 11, y + (1.5 * width) / 11);
      await hasRow(row);
    }
    await page.getByLabel('Inspect').selectOption({ label: 'Can 1' });
    await slider.fill('35');
    await hasRow('burstStep 35 → none');
    await type('i');
    await hasRow('players[0].cansOut 1 → 0');
    expect(errors).toEqual([]);
  });

  it('lays boxes, dangers, and the goals and notes of its bots over the board', async () => {
    const { page, errors, button, slider, type, board, pick, sees } = await debug();
    await slider.fill('30');
    await type('b', 'd', 'n');
    await sees('No bot has notes in this replay');
    expect(await board.locator('.box.moving').count()).toBe(3);
    expect(new Set(await board.locator('.danger').allTextContents())).toEqual(new Set(['5']));
    await button('Danger').click();
    expect(await board.locator('.danger').count()).toBe(0);

    await page.goto('/replays');
    await pick(button('Choose a replay'), 'bots.json', formatReplay(await botReplay()));
    await slider.fill('20');
    await type('g', 'n');
    await until(async () => expect(await board.getByRole('listitem').count()).toBe(3));
    expect(await board.locator('.goal').count()).toBe(3);
    expect(errors).toEqual([]);
  });

  it('leads from a death to its causes, its escape, and a test that the command runs', async () => {
    const { page, errors, button, sees, download, isAt, hasAddress, board } = await debug();
    await button('Why did Ann die in step 35?').click();
    await sees('There was a way out.');
    await isAt(35);
    await page.getByRole('button', { name: /Ann drops can 1 at \(1,1\)/ }).click();
    await hasAddress('?step=5&why=35-0');
    expect(await board.locator('.pin text').allTextContents()).toEqual(['1', '2', '3']);
    expect(await board.locator('.escape').count()).toBe(1);

    await button('Watch escape').click();
    await sees(/Ann escapes in step \d+/);
    await button('Why?').click();
    await sees('Nobody dies in this replay.');
    await page.goBack();
    await button('Make it a test').click();
    const dialog = page.getByRole('dialog', { name: 'Export step 4 as a scenario' });
    const { name, bytes } = await download(button('Download scenario'));
    await dialog.getByText(`fizzlab scenario ${name}`).waitFor();

    const file = join(scratchFolder(), name);
    writeFileSync(file, bytes);
    expect(fizzlab('scenario', file).status).toBe(0);
    writeFileSync(file, bytes.toString().replace('"alive":false', '"alive":true'));
    expect(fizzlab('scenario', file)).toMatchObject({ status: 1, stdout: expect.stringMatching(/alive is false/) });

    await button('Close').click();
    await page.getByTitle(/^Step 71: Ann is popped/).click();
    await page.getByRole('button', { name: /Ann drops can 1 .* Step 41/ }).waitFor();
    await button('Export frame').click();
    await page.getByRole('dialog', { name: 'Export step 71 as a scenario' }).waitFor();
    expect(errors).toEqual([]);
  });

  it('keeps names, notes and faults as text, and within a phone', async () => {
    const markup = (what) => `<img src=x onerror=alert(1)><u>${what}</u>${'w'.repeat(120)}`;
    const replay = {
      ...carelessReplay([markup('name'), 'Bob']),
      faults: [{ seat: 0, step: 7, message: markup('fault') }],
      notes: [{ step: 1, seat: 0, text: markup('note'), goal: [-50, 1e9] }],
    };
    const { page, errors, button, sees, type, isAt, board } = await debug(replay, {
      viewport: { width: 360, height: 740 },
    });
    const isSound = async () => {
      expect(await page.locator('main img, main u').count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    };
    expect(await page.getByRole('alert').innerText()).toBe(
      `${markup('name')} failed in step 7, and idles from then on: ${markup('fault')}`,
    );
    await button('step 7').click();
    await isAt(7);
    await type('n', 'g');
    await board.getByText(markup('note')).waitFor();
    for (const panel of ['Moments', 'Players', 'Frame']) await button(panel).click().then(isSound);
    await type('w');
    await sees(`${markup('name')} drops can 1`).then(isSound);
    await type('x');
    await page.getByRole('dialog').waitFor().then(isSound);
    await page.goto('/replays');
    await sees(markup('name')).then(isSound);
    expect(errors).toEqual([]);
  });
});
