import { expect, it } from 'vitest';
import { CAMPAIGN, LESSON } from '../../../sim/layerline/campaign.ts';
import { positionOf } from '../../../sim/layerline/position.ts';
import { formatFaces, puzzleOf, SHUTTER_LETTERS } from '../../../sim/layerline/puzzle.ts';
import { solve } from '../../../sim/layerline/solver.ts';
import { describeOnPhone, faultsOf, SMALL_PHONE } from '../browser.testkit.ts';

const LAST = puzzleOf(CAMPAIGN.at(-1));
const AT_THE_LAST = { version: 1, progress: { solved: 95, lessonDone: true } };
const facesAfter = (puzzle, flips) =>
  formatFaces(
    puzzle,
    flips.reduce((faces, shutter) => faces ^ (1 << shutter), puzzle.start),
  );

describeOnPhone(
  'Layerline at 360×640',
  (visit) => {
    async function open(save) {
      const phone = await visit({ viewport: SMALL_PHONE, save });
      const { page, context } = phone;
      const session = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      const hold = async (shutter) => {
        const box = await page.locator(`[data-shutter="${shutter}"]`).boundingBox();
        const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        await touch('touchStart', point);
        return point;
      };
      const flip = async (...shutters) => {
        for (const shutter of shutters) {
          await hold(shutter);
          await touch('touchEnd');
        }
      };
      const expectFaces = (faces) =>
        expect.poll(() => page.locator('main').getAttribute('data-faces'), { timeout: 20_000 }).toBe(faces);
      const stored = (key) => page.evaluate((name) => JSON.parse(localStorage.getItem(`layerline.${name}`)), key);
      return { ...phone, touch, hold, flip, expectFaces, stored };
    }

    it('teaches the lesson by touch, and remembers it only after real flips', async () => {
      const { page, button, sees, touch, hold, flip, expectFaces, stored } = await open(null);
      const [lesson, [first, second]] = [puzzleOf(LESSON), solve(puzzleOf(LESSON))];
      expect(await faultsOf(page)).toEqual([]);
      await button('Play').tap();
      await button('Skip the lesson').tap();
      await sees('Every shutter has two faces');
      expect(await stored('save')).toBeNull();

      await page.reload();
      await button('Play').tap();
      await flip(second);
      await sees('Another shutter lies on this hinge');
      const { x, y } = await hold(first);
      await sees('This is a preview');
      await touch('touchMove', { x, y: y + 80 });
      await touch('touchEnd');
      await sees('Hold the ringed hinge');
      await expectFaces(LESSON.start);

      await flip(first, second);
      await sees('Circuit complete');
      await expectFaces(facesAfter(lesson, [first, second]));
      expect((await stored('save')).progress.lessonDone).toBe(true);
      const events = (await stored('log')).events.map(({ event }) => event);
      expect(events.slice(-8)).toEqual([
        'illegal',
        'preview',
        'cancel',
        'preview',
        'flip',
        'preview',
        'flip',
        'complete',
      ]);
    });

    it('finishes a synthesis board by touch, over a reload that loses nothing', async () => {
      const { page, button, sees, flip, expectFaces, stored } = await open(AT_THE_LAST);
      const solution = solve(LAST);
      await button('Continue 8-12').tap();
      expect(await faultsOf(page)).toEqual([]);
      expect((await page.getByRole('group', { name: 'Board' }).boundingBox()).width).toBeGreaterThan(
        0.7 * SMALL_PHONE.width,
      );
      await flip(...solution.slice(0, 7));
      await expectFaces(facesAfter(LAST, solution.slice(0, 7)));

      await page.reload();
      await button('Continue 8-12').tap();
      await expectFaces(facesAfter(LAST, solution.slice(0, 7)));
      await button('Restart').tap();
      await expectFaces(LAST.data.start);
      await button('Undo').tap();
      await button('Undo').tap();
      await expectFaces(facesAfter(LAST, solution.slice(0, 6)));

      await button('Hint').tap();
      await button('Show it').tap();
      await button(`Shutter ${SHUTTER_LETTERS[solution[6]]}, hinted`).waitFor();
      await flip(...solution.slice(6));
      await sees('Circuit complete');
      await button('Finish').tap();
      await sees('All 96 boards are lit');
      expect((await stored('save')).progress.solved).toBe(96);
    });

    it('plays by keyboard, keeps its settings, and resets only when told twice', async () => {
      const { page, button, sees, expectFaces, stored } = await open(AT_THE_LAST);
      const { keyboard } = page;
      const [first] = solve(LAST);
      await button('Chapters').press('Enter');
      expect(await faultsOf(page)).toEqual([]);
      await button('8-12').press('Enter');
      await keyboard.down(SHUTTER_LETTERS[first]);
      await sees('Let go to flip');
      await keyboard.press('Escape');
      await keyboard.up(SHUTTER_LETTERS[first]);
      await keyboard.press(SHUTTER_LETTERS[positionOf(LAST, LAST.start).blocks.findIndex(Boolean)]);
      await expectFaces(LAST.data.start);
      await page.locator(`[data-shutter="${first}"]`).press('Space');
      await expectFaces(facesAfter(LAST, [first]));
      await keyboard.press('z');
      await expectFaces(LAST.data.start);

      await keyboard.press('Escape');
      await button('Settings').press('Enter');
      await page.getByRole('switch', { name: 'High contrast' }).press('Space');
      await page.locator('html[data-contrast]').waitFor();
      expect(await faultsOf(page)).toEqual([]);
      await button('Reset progress').press('Enter');
      expect((await stored('save')).progress.solved).toBe(95);
      await button('Reset').press('Enter');
      await button('Play').waitFor();
      expect(await stored('save')).toMatchObject({ progress: { solved: 0 }, settings: { highContrast: true } });
    });
  },
  'layerline',
);
