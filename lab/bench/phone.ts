import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { InputError } from '../../sim/core/errors.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { CHROMIUM, locateProgram } from '../files/programs.ts';
import { appPages } from '../serve/app-pages.ts';
import { DEFAULT_HOST, listen } from '../serve/listen.ts';
import { appFolder, ensureAppBuild } from '../serve/web-build.ts';
import { percentile, scriptMsByFrame, TRACE_CATEGORIES, type TraceEvent } from './frame-times.ts';

const THROTTLE = 4;
/** Played before memory is first read, so that compiled code and filled caches are not taken for growth. */
const WARM_UP_MATCHES = 5;
const FAST_CLOCK = 8;
const TOUCH_MS = 16;

/** What the app finds as it starts. */
interface Launch {
  /** The local storage of a player who is past the first launch. */
  readonly storage: Readonly<Record<string, string>>;
  readonly knobs: KnobValues;
}

/** How to play a game's app. Each string is a selector. */
export interface PhonePlay {
  /** For the busiest match, which must last a minute, and for a short one. */
  readonly busy: Launch;
  readonly brief: Launch;
  /** What to tap, in turn, to get from the launch into a match. */
  readonly wayIn: readonly string[];
  /** There while the match is in play. */
  readonly playing: string;
  /** A thumb is moved to and fro on this. */
  readonly stick: string;
  readonly rematch: string;
}

export interface PhoneFigures {
  readonly frameScriptMilliseconds: number;
  readonly medianFrameScriptMilliseconds: number;
  readonly firstLoadKilobytes: number;
  readonly rematchGrowthKilobytes: number;
  readonly rematchGrowthNodes: number;
}

interface Phone {
  readonly page: Page;
  readonly tools: CDPSession;
  /** All that the server has sent, headers included. */
  readonly bytesSent: () => number;
}

export async function measurePhone(game: string, play: PhonePlay, seconds = 60, rematches = 20): Promise<PhoneFigures> {
  const executablePath = locateProgram(CHROMIUM);
  const { chromium } = await import('playwright-core').catch(() => {
    throw new InputError('--phone needs playwright-core, which is a development package. Run npm ci in a checkout.');
  });
  await ensureAppBuild(game);
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
  try {
    return {
      ...(await onPhone(browser, game, play.busy, (phone) => measureMatch(browser, phone, play, seconds))),
      ...(await onPhone(browser, game, play.brief, (phone) => measureRematches(phone, play, rematches))),
    };
  } finally {
    await browser.close();
  }
}

/** A phone with an empty cache, and a server of its own. */
async function onPhone<Figures>(
  browser: Browser,
  game: string,
  { storage, knobs }: Launch,
  measure: (phone: Phone) => Promise<Figures>,
): Promise<Figures> {
  const sockets: Socket[] = [];
  const server = createServer(appPages(appFolder(game), { knobs })).on('connection', (socket) => sockets.push(socket));
  const origin = await listen(server, DEFAULT_HOST, 0);
  try {
    const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      baseURL: origin,
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 3,
      isMobile: true,
      hasTouch: true,
      locale: 'en',
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
    });
    const page = await context.newPage();
    page.setDefaultTimeout(300_000);
    // A page that has crashed runs no script, which would pass for speed.
    const failure = new Promise<never>((_, reject) => page.on('pageerror', reject));
    const bytesSent = (): number => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
    return await Promise.race([failure, measure({ page, tools: await context.newCDPSession(page), bytesSent })]);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    server.closeAllConnections();
    server.close();
  }
}

async function enterMatch(page: Page, { wayIn, playing }: PhonePlay): Promise<void> {
  await page.goto('/');
  for (const selector of wayIn) await page.locator(selector).tap();
  await page.locator(playing).waitFor();
}

async function measureMatch(
  browser: Browser,
  { page, tools, bytesSent }: Phone,
  play: PhonePlay,
  seconds: number,
): Promise<Omit<PhoneFigures, `rematch${string}`>> {
  await enterMatch(page, play);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const { x, y, width, height } = (await page.locator(play.stick).boundingBox())!;
  const touch = (type: 'touchStart' | 'touchMove', angle: number): Promise<unknown> => {
    const spot = { x: x + (width * (1 + Math.sin(angle))) / 2, y: y + height / 2 };
    return tools.send('Input.dispatchTouchEvent', { type, touchPoints: [spot] });
  };

  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await touch('touchStart', 0);
  for (const startMs = performance.now(); performance.now() < startMs + 1000 * seconds;) {
    await Promise.all([touch('touchMove', (performance.now() - startMs) / 150), sleep(TOUCH_MS)]);
  }
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const frames = scriptMsByFrame(traceEvents);

  // The whole app has been fetched once it is ready for use offline.
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  return {
    frameScriptMilliseconds: percentile(frames, 0.99),
    medianFrameScriptMilliseconds: percentile(frames, 0.5),
    firstLoadKilobytes: bytesSent() / 1000,
  };
}

async function measureRematches(
  { page, tools }: Phone,
  play: PhonePlay,
  rematches: number,
): Promise<Pick<PhoneFigures, `rematchGrowth${'Kilobytes' | 'Nodes'}`>> {
  await page.addInitScript(`{
    const request = requestAnimationFrame;
    requestAnimationFrame = (callback) => request((nowMs) => callback(${FAST_CLOCK} * nowMs));
  }`);
  const playAgain = async (times: number): Promise<{ bytes: number; nodes: number }> => {
    for (let match = 0; match < times; match++) {
      await page.locator(play.rematch).tap();
      await page.locator(play.rematch).waitFor({ state: 'detached' });
      await page.locator(play.rematch).waitFor();
    }
    // What the first collection lets go of in the script's heap, the second finds free in the browser's.
    await tools.send('HeapProfiler.collectGarbage');
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    const { nodes } = await tools.send('Memory.getDOMCounters');
    const shown = await page.evaluate<number>('document.evaluate("count(//node())", document).numberValue');
    return { bytes: usedSize + embedderHeapUsedSize + backingStorageSize, nodes: nodes - shown };
  };

  await enterMatch(page, play);
  const before = await playAgain(Math.min(WARM_UP_MATCHES, rematches));
  const after = await playAgain(rematches);
  return {
    rematchGrowthKilobytes: (after.bytes - before.bytes) / 1000,
    rematchGrowthNodes: after.nodes - before.nodes,
  };
}
