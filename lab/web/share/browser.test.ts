import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatReplay } from '../../../sim/core/replay/format.ts';
import { scratchFolder } from '../../cli/cli.testkit.ts';
import { until } from '../../serve/lab.testkit.ts';
import { writeSharedPage } from '../../share/page-file.ts';
import { playerPath } from '../../share/page.ts';
import { recordAwkwardMatch } from '../../share/share.testkit.ts';
import { describeInBrowser } from '../browser.testkit.ts';
import { Viewing } from '../match/viewing.ts';

const replay = await recordAwkwardMatch();

/** Runs in the page. Decodes a GIF, and counts for each frame the pixels that are plainly not those of each picture. */
async function compareFrames({ gif, pictures }) {
  const decoderOf = (base64, type) =>
    new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)) });
  const read = async (decoder, frameIndex) => {
    const { image } = await decoder.decode({ frameIndex });
    const { displayWidth: width, displayHeight: height, duration } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    image.close();
    return {
      size: `${width} × ${height}`,
      delayMs: duration / 1000,
      data: context.getImageData(0, 0, width, height).data,
    };
  };
  const wanted = await Promise.all(pictures.map((png) => read(decoderOf(png, 'image/png'), 0)));
  const decoder = decoderOf(gif, 'image/gif');
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let index = 0; index < frameCount; index++) {
    const { data, ...frame } = await read(decoder, index);
    const wrongIn = (other) => data.reduce((sum, value, at) => sum + (Math.abs(value - other.data[at]) > 64), 0);
    frames.push({ ...frame, wrong: wanted.map(wrongIn) });
  }
  return { frames, loops: repetitionCount === Infinity };
}

describeInBrowser('the Share dialog', (visit) => {
  async function openDialog(options) {
    const visitor = await visit({ reducedMotion: 'reduce', ...options });
    const { page, button, pick } = visitor;
    await page.goto('/replays');
    await pick(page.getByRole('main').getByRole('button').first(), 'match.json', formatReplay(replay));
    await button('Share').click();
    const dialog = page.getByRole('dialog');
    const field = (name) => dialog.getByRole('spinbutton', { name });
    const type = (name, step) =>
      field(name)
        .fill(String(step))
        .then(() => field(name).press('Enter'));
    return { ...visitor, dialog, field, type };
  }

  it('saves the page that the command writes, and fits a phone', async () => {
    const { dialog, errors, download } = await openDialog({ viewport: { width: 360, height: 740 } });
    const { name, bytes } = await download(dialog.getByRole('button', { name: /^Save HTML \d+ KB/ }));
    const path = join(scratchFolder(), name);
    await writeSharedPage(path, replay);
    expect(bytes.equals(readFileSync(path))).toBe(true);
    expect(name).toMatch(/^fizz-[\w-]+\.html$/);
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(errors).toEqual([]);
  });

  it('makes a looping GIF with the frames, the length and the pictures of its preview', async () => {
    const { page, dialog, errors, button, type, download } = await openDialog();
    await dialog.getByLabel('Size').selectOption('Small');
    await type('To step', 40);
    const pictures = [];
    for (const step of [40, 25, 10]) {
      await type('From step', step);
      pictures.push(await dialog.locator('canvas').evaluate((canvas) => canvas.toDataURL().split(',')[1]));
    }
    const facts = await dialog.getByText('31 frames').innerText();
    await button('Make GIF').click();
    const { name, bytes } = await download(dialog.getByRole('button', { name: /^Save GIF/ }));
    const { frames, loops } = await page.evaluate(compareFrames, { gif: bytes.toString('base64'), pictures });

    expect([frames.length, loops]).toEqual([31, true]);
    // Two seconds of play, and a second's rest at the end of a round and before the loop.
    const seconds = 3 + (await Viewing.open(replay)).roundEnds.filter((step) => step > 10 && step < 40).length;
    expect(frames.reduce((sum, { delayMs }) => sum + delayMs, 0)).toBe(1000 * seconds);
    expect(facts).toBe(`${seconds}.0 s · 31 frames · ${frames[0].size}`);
    [30, 15, 0].forEach((frame, picture) => {
      const wrong = frames.map((each) => each.wrong[picture]);
      expect(wrong[frame]).toBe(Math.min(...wrong));
      expect(wrong[frame]).toBeLessThan(50);
      expect(Math.max(...wrong)).toBeGreaterThan(500);
    });
    // One whole picture is about 45 KB, so the other 30 hold only what moved.
    expect(bytes.length).toBeLessThan(150_000);
    expect(name).toMatch(/-10-40\.gif$/);
    expect(errors).toEqual([]);
  });

  it('has an encoder only while it makes a GIF, and can be cancelled or closed midway', async () => {
    const { page, dialog, errors, button, type } = await openDialog();
    await dialog.getByLabel('Size').selectOption('Large');
    await dialog.getByLabel('Speed').selectOption('0.25');
    await type('To step', replay.result.steps);
    const before = page.workers().length;
    for (const stop of [() => button('Cancel').click(), () => page.keyboard.press('Escape')]) {
      await button('Make GIF').click();
      await until(() => expect(page.workers()).toHaveLength(before + 1));
      await dialog.getByRole('progressbar').waitFor();
      await stop();
      await until(() => expect(page.workers()).toHaveLength(before));
      expect(await dialog.getByRole('alert').or(dialog.getByText('Save GIF')).count()).toBe(0);
    }
    expect(await button('Share').evaluate((share) => share === document.activeElement)).toBe(true);
    expect(errors).toEqual([]);
  });

  it('keeps its keys from the viewer, and its stretch within the replay', async () => {
    const { page, dialog, field, type } = await openDialog();
    const address = page.url();
    await dialog.getByRole('slider', { name: 'From step' }).press('ArrowRight');
    expect(await field('From step').inputValue()).toBe('1');
    for (const typed of [99_999, 99_999, '']) {
      await type('To step', typed);
      expect(await field('To step').inputValue()).toBe(String(replay.result.steps));
    }
    await page.keyboard.press('Escape');
    expect(await page.getByRole('slider', { name: 'Step', exact: true }).inputValue()).toBe('0');
    expect(page.url()).toBe(address);
  });

  it('says when the lab cannot send the player or the encoder', async () => {
    const { page, button, sees } = await openDialog();
    await button('Close').click();
    for (const path of [playerPath('fizz'), '/workers/*']) await page.route(`**${path}`, (route) => route.abort());
    await button('Share').click();
    await sees('The lab did not send the player');
    await button('Make GIF').click();
    await sees('The encoder did not load');
    expect(await button('Make GIF').isEnabled()).toBe(true);
  });
});
