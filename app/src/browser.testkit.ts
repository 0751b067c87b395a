import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../lab/programs.testkit.ts';
import { appPages } from '../../lab/serve/app-pages.ts';
import { appFolder, ensureAppBuild } from '../../lab/serve/web-build.ts';

const executablePath = findChromium();

export const SMALL_PHONE = { width: 360, height: 640 };

/** A save with no first-run offers left. */
export const RETURNING = { version: 1, seen: { howToPlay: true } };

/**
 * A suite that drives the built game in Chromium. `define` is handed `visit`, which opens a phone of its own on it.
 * A test fails if its page threw, logged an error, or asked another host for anything.
 */
export function describeOnPhone(title, define, game = 'fizz') {
  describe.skipIf(!executablePath)(title, () => {
    let browser;
    beforeAll(async () => {
      await ensureAppBuild(game);
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    });
    afterAll(() => browser?.close());
    define((options) => visit(browser, game, options));
  });
}

/**
 * `launch` is for `appPages`, unless `address` names a server that is running. `save` is an object or text, stored
 * before the first load; null is a first launch. `allow` matches expected complaints. The rest is for the browser's context.
 */
async function visit(
  browser,
  game,
  { launch = {}, address, save = RETURNING, allow, prepare, watchesBoot, ...options } = {},
) {
  address ??= await serveApp(game, launch);
  const context = await browser.newContext({
    baseURL: address,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: save === null ? [] : [storedSave(address, game, save)] },
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);

  const errors = [];
  const isLocal = (url) => /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(url);
  page.on(
    'console',
    (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
  );
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('request', (request) => isLocal(request.url()) || errors.push(`fetched ${request.url()}`));
  onTestFinished(async () => {
    const unexpected = errors.filter((error) => !allow?.test(error));
    await context.close();
    expect(unexpected).toEqual([]);
  });

  const button = (name) => page.getByRole('button', { name, exact: true });
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  /** Waits for a screen to be on top, and to have drawn. */
  const onScreen = (name) => page.locator(`[data-screen="${name}"]:not([hidden]) > *`).first().waitFor();

  await prepare?.(page);
  await page.goto('/');
  if (!watchesBoot) await skipBoot(page);
  return { page, context, address, errors, button, sees, onScreen };
}

export function skipBoot(page) {
  return page.waitForFunction(() => {
    document.querySelector('[data-screen="boot"] button')?.click();
    return document.querySelector('[data-screen]:not([data-screen="boot"])') !== null;
  });
}

function storedSave(origin, game, save) {
  return {
    origin,
    localStorage: [{ name: `${game}.save`, value: typeof save === 'string' ? save : JSON.stringify(save) }],
  };
}

async function serveApp(game, launch) {
  const server = createServer(appPages(appFolder(game), launch));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** What is wrong with the top screen or dialog: axe's findings, small targets, and whatever is cut off. */
export async function faultsOf(page) {
  if (await page.evaluate(() => window.axe === undefined)) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  }
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html.slice(0, 120)}`));

    const scope = [...document.querySelectorAll('[data-screen]:not([hidden]), dialog[open]')].at(-1);
    for (const element of scope.querySelectorAll('*')) {
      if (!element.checkVisibility() || element.closest('.unseen, [data-decoration]')) continue;
      const name = `<${element.localName}> ${element.ariaLabel ?? element.textContent.trim().slice(0, 40)}`;
      const isControl = element.matches('button, input, a[href], summary');
      if (isControl && Math.min(element.offsetWidth, element.offsetHeight) < 44) faults.push(`small: ${name}`);

      const boxes = isControl ? [element.getBoundingClientRect()] : [];
      for (const node of element.childNodes) {
        if (node.nodeType !== Node.TEXT_NODE || node.data.trim() === '') continue;
        const range = new Range();
        range.selectNode(node);
        boxes.push(range.getBoundingClientRect());
      }
      if (boxes.some((box) => isCutOff(element, box))) faults.push(`cut off: ${name}`);
    }
    return faults;

    /** Text must stay within the sides of its box, and all within what clips it, unless that can be scrolled. */
    function isCutOff(element, box) {
      const scrolls = { x: false, y: false };
      for (let holder = element; holder !== scope.parentElement; holder = holder.parentElement) {
        const { overflowX, overflowY, display } = getComputedStyle(holder);
        const frame = holder.getBoundingClientRect();
        scrolls.x ||= overflowX === 'auto' && holder.matches('[data-carousel]');
        scrolls.y ||= overflowY === 'auto';
        const holdsText = (holder === element && !/^(inline|contents)$/.test(display)) || holder.matches('button');
        const isWider = box.left < frame.left - 1 || box.right > frame.right + 1;
        const isTaller = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
        if (!scrolls.x && isWider && (holdsText || overflowX !== 'visible')) return true;
        if (!scrolls.y && isTaller && overflowY !== 'visible') return true;
      }
      return false;
    }
  });
}
