import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { findChromium } from '../programs.testkit.ts';
import { openLab } from '../serve/lab.testkit.ts';
import { ensureWebBuild, PAGES_FOLDER } from '../serve/web-build.ts';

const executablePath = findChromium();

/**
 * A suite that drives the built lab in Chromium. `define` is handed `visit`, which gives a test a lab and a page of its
 * own. Suites may run at once: the build takes a lock, so the first makes it and the rest wait and find it fresh.
 */
export function describeInBrowser(title, define) {
  describe.skipIf(!executablePath)(title, () => {
    let browser;
    beforeAll(async () => {
      await ensureWebBuild();
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    });
    afterAll(() => browser?.close());
    define((options) => visit(browser, options));
  });
}

async function visit(browser, options) {
  const lab = await openLab({ pages: PAGES_FOLDER });
  const page = await browser.newPage({ baseURL: lab.address, ...options });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(60_000);

  /** Whatever the page complained of, and every request that left the lab. */
  const errors = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => request.url().includes(lab.address) || errors.push(`fetched ${request.url()}`));

  const button = (name) => page.getByRole('button', { name, exact: true });
  const sees = (text) => page.getByText(text).first().waitFor();
  /** Clicks a control, and answers its file picker with text or bytes. */
  const pick = async (control, name, content) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  };
  /** Clicks a control, and gives the file that it saves. */
  const download = async (control) => {
    const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
    const path = await saved.path();
    return { name: saved.suggestedFilename(), path, bytes: readFileSync(path) };
  };
  return { lab, page, errors, button, sees, pick, download };
}
