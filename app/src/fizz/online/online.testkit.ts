import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { appPages } from '../../../../lab/serve/app-pages.ts';
import { appFolder } from '../../../../lab/serve/web-build.ts';
import { stopPlayers } from '../../../../server/rooms/rooms.testkit.ts';
import { startTestServer } from '../../../../server/server.testkit.ts';

/** Long enough for any machine, so that no test is a race against a limit. */
const PATIENT = { arrivalMs: 170_000, loadingMs: 170_000, rejoinMs: 170_000, idleMs: 170_000 };

/** For `visit`: a player who has been here before. Still menus leave the processor to the test. */
export const QUIET_PHONE = {
  save: { version: 1, seen: { howToPlay: true, controlHints: true } },
  reducedMotion: 'reduce',
};

/** What a browser says when it cannot reach a server, and when one refuses a request. */
export const LINK_COMPLAINTS = /Failed to load resource|WebSocket connection|Room connection was closed/;

/** A real server that serves the game, and a second origin that serves only the game, as a native app's shell does. */
export async function serveOnline({ rooms = {}, ...options } = {}) {
  const shell = createServer();
  await once(shell.listen(0, '127.0.0.1'), 'listening');
  const shellAddress = `http://127.0.0.1:${shell.address().port}`;
  const server = await startTestServer({
    pages: appPages(appFolder('fizz'), { server: 'self' }),
    origins: [shellAddress],
    rooms: { ...PATIENT, ...rooms },
    ...options,
  });
  shell.on('request', appPages(appFolder('fizz'), { server: server.address }));
  onTestFinished(async () => {
    stopPlayers();
    shell.close().closeAllConnections();
    await server.close();
  });
  return { ...server, shellAddress };
}

export const inState = (page, state) => page.locator(`html[data-state="${state}"]`).waitFor({ state: 'attached' });

/** For `visit`'s `prepare`, ahead of `cutLink`. */
export function watchSockets(page) {
  return page.addInitScript(() => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(...parts) {
        super(...parts);
        window.sockets.push(this);
      }
    };
  });
}

/** Takes a phone off the network, which by itself would leave its sockets open. Gives the way back on. */
export async function cutLink({ context, page }) {
  await context.setOffline(true);
  await page.evaluate(() => window.sockets.forEach((socket) => socket.close()));
  return () => context.setOffline(false);
}
