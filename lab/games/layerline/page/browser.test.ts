import { expect, it } from 'vitest';
import { formatBoard } from '../../../../sim/layerline/board.ts';
import { CAMPAIGN } from '../../../../sim/layerline/campaign.ts';
import { describeInBrowser } from '../../../web/browser.testkit.ts';

describeInBrowser("Layerline's boards in the lab", (visit) => {
  it("walks a shortest path, checks a designer's board, and opens it in the debugger", async () => {
    const { page, button, sees, pick, errors } = await visit();
    await page.goto('/maps?game=layerline');
    await page.getByRole('img', { name: /states, and a shortest path of 18 flips/ }).waitFor();
    await page.getByRole('img', { name: /Difficulty by board/ }).waitFor();
    await button('Next flip').click();
    await sees('17 flips from a win');

    const text = formatBoard({ ...CAMPAIGN[12], name: '<b>mine</b>' });
    await pick(button('Open a file'), 'mine.json', text.replace('"size"', 'size'));
    await sees('mine.json:5: expected a key in double quotes');
    await page.getByLabel('Board file').fill(text);
    await sees('same state graph as 2-01');
    await page.reload();
    await sees('Board <b>mine</b>');

    await button('Open in the debugger').click();
    await sees('Every terminal has power, after 3 flips.');
    expect(errors).toEqual([]);
  });
});
