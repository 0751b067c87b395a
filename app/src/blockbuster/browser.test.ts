import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseReplay } from '../../../sim/core/replay/format.ts';
import { Script } from '../../../sim/core/replay/script.ts';
import { verifyReplay } from '../../../sim/core/replay/verify.ts';
import { loadGame } from '../../../sim/index.ts';
import { describeOnPhone, faultsOf, SMALL_PHONE } from '../browser.testkit.ts';

const SIDEWAYS = { width: 640, height: 360 };

/**
 * Here the picture is drawn in software, a few times a second. So the test holds the page's animation frames, and
 * `runFor` hands them out at the game's longest tick, whatever the machine's speed. Only `look` fills in the pixels,
 * and it gives the colours that it finds.
 */
function holdFrames(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    const waiting = [];
    let nowMs = 0;
    window.requestAnimationFrame = (paint) =>
      /clientWidth|getGamepads/.test(paint) ? waiting.push(paint) : request(paint);
    const context = () => document.querySelector('canvas').getContext('webgl2');
    window.look = () => {
      const gl = context();
      gl.disable(gl.RASTERIZER_DISCARD);
      for (const paint of waiting.splice(0)) paint(nowMs);
      const pixels = new Uint32Array(gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(
        0,
        0,
        gl.drawingBufferWidth,
        gl.drawingBufferHeight,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        new Uint8Array(pixels.buffer),
      );
      return new Set(pixels).size;
    };
    window.runFor = async (ms) => {
      context().enable(context().RASTERIZER_DISCARD);
      for (let left = ms; left > 0; left -= 250) {
        nowMs = (nowMs || performance.now()) + Math.min(250, left);
        for (const paint of waiting.splice(0)) paint(nowMs);
        await Promise.resolve();
      }
    };
  });
}

describeOnPhone(
  'Blockbuster',
  (visit) => {
    async function open(options, prepare = () => {}) {
      const phone = await visit({
        save: null,
        ...options,
        prepare: (page) => Promise.all([holdFrames(page), prepare(page)]),
      });
      const { page, onScreen } = phone;
      const runFor = (ms) => page.evaluate((span) => window.runFor(span), ms);
      const runUntil = async (selector) => {
        for (let left = 60; left > 0 && (await page.locator(selector).count()) === 0; left--) await runFor(500);
        expect(await page.locator(selector).count()).toBe(1);
      };
      await onScreen('title');
      await runFor(1);
      return { ...phone, runFor, runUntil };
    }

    /** The HUD keeps to the top band, and the touch controls to their zones below it. */
    async function expectBandsKept(page, { width, height }) {
      const boxes = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      expect(Math.max(...(await boxes('[data-hud] *')).map(({ bottom }) => bottom))).toBeLessThanOrEqual(0.38 * height);
      expect((await boxes('button')).filter(({ top, left }) => top < 0.45 * height || left < 0.6 * width)).toEqual([]);
      expect(await faultsOf(page)).toEqual([]);
    }

    it('by touch, upright: winds, launches, scores, and reaches an end card whose replay verifies', async () => {
      const knobs = { planes: 1, elevation: 0 };
      const { page, context, button, sees, runFor, runUntil } = await open({
        viewport: SMALL_PHONE,
        launch: { knobs },
      });
      const session = await context.newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      expect(await faultsOf(page)).toEqual([]);
      await button('How to play').tap();
      expect(await faultsOf(page)).toEqual([]);
      await button('Wind it up').tap();

      await touch('touchStart', { x: 40, y: 450 });
      await touch('touchMove', { x: 140, y: 450 });
      await expect.poll(() => page.locator('[data-stick] i').getAttribute('style')).toContain('100%');
      await runFor(140);
      await touch('touchEnd');
      await sees('4° right');
      await button('Boost').tap();
      await runFor(50);
      await sees(/^Called: the /);
      const { x, y } = await button('Launch').boundingBox();
      await touch('touchStart', { x: x + 40, y: y + 40 });
      await runFor(2400);
      await sees('Let go now!');
      await expectBandsKept(page, SMALL_PHONE);
      await touch('touchEnd');
      await runUntil('.pop');
      expect(await page.evaluate(() => window.look())).toBeGreaterThan(5000);
      await expectBandsKept(page, SMALL_PHONE);
      await runUntil('[aria-label="Tally"]');
      expect(await faultsOf(page)).toEqual([]);
      await runUntil('[data-screen="end"]');
      expect(await faultsOf(page)).toEqual([]);

      const [download] = await Promise.all([page.waitForEvent('download'), button('Save replay').tap()]);
      const [game, replay] = [
        await loadGame('blockbuster'),
        parseReplay(JSON.parse(readFileSync(await download.path(), 'utf8'))),
      ];
      expect(verifyReplay(game, replay).ok).toBe(true);
      const { scores, metrics } = game.outcome(new Script(game, replay).stateAfter(replay.result.steps));
      expect(metrics.towers.total).toBeGreaterThan(0);
      await sees(scores[0].toLocaleString('en-GB'));
      // A best score counts only under the usual rules.
      expect(await page.evaluate(() => localStorage.getItem('blockbuster.save'))).toBeNull();

      await page.setViewportSize(SIDEWAYS);
      expect(await faultsOf(page)).toEqual([]);
      await button('Again').tap();
      await button('Boost').tap();
      await runFor(50);
      await expectBandsKept(page, SIDEWAYS);
    });

    it('by keyboard and gamepad, sideways: pauses, keeps its settings, and speaks of the device in hand', async () => {
      const plugIn = (page) =>
        page.addInitScript(() => {
          window.pressed = [];
          const buttons = () => Array.from({ length: 16 }, (_, index) => ({ pressed: window.pressed.includes(index) }));
          navigator.getGamepads = () => [{ id: 'DualSense (Vendor: 054c)', axes: [0, 0], buttons: buttons() }];
        });
      const save = { version: 1, best: { score: 12_345 } };
      const { page, sees, onScreen, runFor } = await open(
        { viewport: SIDEWAYS, isMobile: false, hasTouch: false, save },
        plugIn,
      );
      const padFor = async (ms, ...pressed) => (
        await page.evaluate((down) => (window.pressed = down), pressed),
        runFor(ms)
      );
      await sees('Best: 12,345');
      expect(await faultsOf(page)).toEqual([]);

      await padFor(500, 0);
      await padFor(20);
      await sees('Hold Cross to wind');
      await page.keyboard.down('Space');
      await runFor(1200);
      await page.keyboard.up('Space');
      await runFor(50);
      await sees('12 m/s');

      await page.keyboard.press('Escape');
      await runFor(5000);
      expect(await faultsOf(page)).toEqual([]);
      await page.getByRole('switch', { name: 'Sound' }).click();
      await page.getByRole('button', { name: 'How to play' }).click();
      expect(await faultsOf(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await onScreen('pause');
      await padFor(1, 9);
      await sees('12 m/s');
      expect(JSON.parse(await page.evaluate(() => localStorage.getItem('blockbuster.save')))).toEqual({
        ...save,
        settings: { sound: false },
      });
    });

    it('says so where there is no WebGL', async () => {
      const prepare = (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      const { sees } = await visit({ save: null, prepare, allow: /WebGL/ });
      await sees('This game needs WebGL 2');
    });
  },
  'blockbuster',
);
