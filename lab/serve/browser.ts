import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** A courtesy, so it fails in silence: the address has been printed. `BROWSER=none` turns it off. */
export function openBrowser(address: string): void {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env;
  // With no desktop, xdg-open would start a text browser that nobody can see.
  const opener = OPENERS[process.platform] ?? (DISPLAY || WAYLAND_DISPLAY ? 'xdg-open' : undefined);
  if (opener === undefined || BROWSER === 'none') return;
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}
