import { expect, it } from 'vitest';
import { formatReplay, MAX_REPLAY_BYTES } from '../../../sim/core/replay/format.ts';
import { until } from '../../serve/lab.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';
import { botReplay, carelessReplay } from '../debug/study.testkit.ts';

const replay = carelessReplay();
const text = formatReplay(replay);

/** Drags a file over an element, and lets go of it when the function that it returns is called. */
async function drag(page, target, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await target.dispatchEvent('dragover', { dataTransfer });
  return () => target.dispatchEvent('drop', { dataTransfer });
}

describeInBrowser('opening a replay', (visit) => {
  it('takes a file from the picker, keeps it over a reload, and forgets it when told', async () => {
    const { page, errors, button, sees, pick, download } = await visit();
    await page.goto('/');
    await page.getByRole('link', { name: 'Replays' }).click();
    await sees('No replays yet');
    const asNotepadSavesIt = Buffer.from(
      `\ufeff${JSON.stringify(replay, null, 4).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    await pick(button('Choose a replay'), 'report.json', asNotepadSavesIt);
    await sees('Ann vs Bob');
    const address = page.url();
    await page.reload();
    const saved = await download(button('Download replay'));
    expect([saved.name, saved.bytes.toString()]).toEqual(['report.json', text]);
    expect(await page.getByRole('alert').count()).toBe(0);

    await page.goto('/replays');
    await sees('Ann vs Bob · open · 71 steps');
    await button('Forget report.json').click();
    await sees('No replays yet');
    await page.goto(address);
    await sees('Open the file again');
    expect(errors).toEqual([]);
  });

  it('takes a drop on any page, and on its own zone', async () => {
    const { page, errors, button, sees } = await visit();
    await page.goto('/new');
    const title = page.getByRole('heading', { level: 1 });
    const dropList = await drag(page, title, 'list.txt', 'milk, eggs');
    await sees('Drop a replay to open it');
    await dropList();
    await sees(/list\.txt:1: this is not valid JSON/);
    await button('Dismiss').click();

    await (
      await drag(page, title, 'first.json', text)
    )();
    await sees('Ann vs Bob');
    await (
      await drag(page, title, 'second.json', formatReplay(carelessReplay(['Cy', 'Di'])))
    )();
    await sees('Cy vs Di');

    await page.goto('/replays');
    await (
      await drag(page, page.getByRole('group', { name: 'Choose a replay' }), 'again.json', text)
    )();
    await button('Download replay').waitFor();
    await page.goBack();
    await until(async () => expect(await page.locator('li b').allInnerTexts()).toEqual(['again.json', 'second.json']));
    expect(errors).toEqual([]);
  });

  it('says what is wrong with a file that does not open, and keeps none of them', async () => {
    const { page, errors, button, sees, pick } = await visit();
    await page.goto('/replays');
    const refusals = [
      ['empty.json', '', /the file is empty/],
      ['huge.json', Buffer.alloc(MAX_REPLAY_BYTES + 1, ' '), /larger than the limit of 16 MB/],
      ['photo.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /not a text file/],
      ['package.json', '{"name": "fizzlab"}', /not a replay/],
      ['stub.json', text.slice(0, 200), /ends before its JSON does/],
      ['reseeded.json', formatReplay({ ...replay, seed: 'other' }), /seed or its config has been changed/],
      ['future.json', formatReplay({ ...replay, rulesVersion: 99 }), /version 99 of the fizz rules/],
    ];
    for (const [name, content, message] of refusals) {
      await pick(button('Choose a replay'), name, content);
      expect(await page.getByRole('alert').filter({ hasText: name }).innerText()).toMatch(message);
    }
    await page.reload();
    await sees('No replays yet');
    expect(errors).toEqual([]);
  });

  it('shows a cut or an edited replay up to its last good step', async () => {
    const { page, errors, button, sees, pick } = await visit();
    const whole = await botReplay();
    const wholeText = formatReplay(whole);
    const third = whole.checkpoints[3];
    const damaged = {
      'cut.json': wholeText.slice(0, wholeText.indexOf(third.hash)),
      'edited.json': formatReplay({
        ...whole,
        checkpoints: whole.checkpoints.with(3, { ...third, inputs: third.inputs.toReversed() }),
      }),
    };
    for (const [name, content] of Object.entries(damaged)) {
      await page.goto('/replays');
      await pick(button('Choose a replay'), name, content);
      await sees(`It is shown up to step 300 of ${whole.result.steps}.`);
      await page.keyboard.press('End');
      await sees('The replay stops here');
      expect(await page.getByRole('slider', { name: 'Step' }).inputValue()).toBe('300');
    }
    expect(errors).toEqual([]);
  });
});
