import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { until } from '../../serve/lab.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';
import { kitOf, record } from '../fork/fork.testkit.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const arePainted = (canvases) =>
  canvases.map((canvas) => canvas.width > 100 && canvas.getContext('2d').getImageData(50, 50, 1, 1).data[3] > 0);

describeInBrowser('comparing in a browser', (visit) => {
  it('opens where two replays part, and holds the step in the address', async () => {
    const { page, errors, button, sees, pick } = await visit();
    const left = await record({ names: [MARKUP, 'hard'] });
    const { step } = (await kitOf(left)).viewing.timeline.events.find(({ type }) => type === 'drop');
    await page.goto('/compare');
    await pick(button('Choose the left replay'), `${MARKUP}.json`, formatReplay(left));
    await page.waitForURL(/left=/);
    await pick(
      button('Choose the right replay'),
      'slow.json',
      formatReplay(await record({ knobs: { fuseSteps: 31 } })),
    );

    const slider = page.getByRole('slider', { name: 'Step' });
    const table = async (name) => (await page.getByRole('region', { name }).innerText()).replace(/\s+/g, ' ');
    await sees(`They part at step ${step}`);
    await page.getByRole('heading', { name: `${MARKUP}.json` }).waitFor();
    await until(async () => expect(await page.locator('canvas').evaluateAll(arePainted)).toEqual([true, true]));
    expect(await slider.inputValue()).toBe(String(step));
    expect(await table('Likely causes')).toContain('Knob fuseSteps 30 31');
    expect(await table('Fields that differ now')).toContain(`cans[1].burstStep ${step + 30} ${step + 31}`);

    await page.keyboard.press('ArrowLeft');
    await sees('No field differs');
    await slider.fill(String(step + 30));
    expect(await table('Fields that differ now')).toContain(`cans[1].burstStep – ${step + 31}`);
    const pictures = await page.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    expect(new Set(pictures).size).toBe(2);
    await page.waitForURL(new RegExp(`step=${step + 30}$`));
    await page.reload();
    await sees(`At step ${step + 30}`);
    await page.getByRole('link', { name: 'the right' }).click();
    await page.waitForURL(/\/replays\//);
    await page.goBack();
    await sees(`At step ${step + 30}`);
    await button('Go there').click();
    expect(await slider.inputValue()).toBe(String(step));
    expect(errors).toEqual([]);
  });

  it('has words for a missing file, a bad one, the same match, a cut one and another seed', async () => {
    const { page, errors, button, sees, pick } = await visit();
    const text = formatReplay(await record());
    const chooseRight = (name, content) => pick(button('Choose the right replay'), name, content);
    await page.goto('/compare?left=file:none');
    await sees('Open the file again');
    await chooseRight('notes.json', '{"a": 1}');
    await sees('this is not a replay');
    await chooseRight('whole.json', text);
    await page
      .getByRole('region', { name: 'Left' })
      .getByRole('button', { name: /whole\.json/ })
      .click();
    await sees('They are the same match');

    await button('Change replays').click();
    await chooseRight('cut.json', text.slice(0, text.indexOf('{"step":300')));
    await sees('The right stops at step 150');
    await sees('It is shown up to step 150');
    await sees('The right waits at its last step');

    await button('Change replays').click();
    await chooseRight('other.json', formatReplay(await record({ seed: MARKUP, bots: ['easy', 'easy', 'hard'] })));
    await sees('They differ from the start');
    await page.getByRole('row', { name: `Seed fork ${MARKUP}` }).waitFor();
    expect(errors).toEqual([]);
  });
});
