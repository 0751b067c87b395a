import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Finds a program that a suite needs. Without it the suite is skipped and the user is told what to install, except
 * under FIZZLAB_NO_SKIPS, which .ci/run sets: there a missing program is a failure.
 */
export function findProgram({ title, setting, names, install }) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = names.flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name))));
  const found = (process.env[setting] ? [process.env[setting]] : places).find((place) => existsSync(place));
  return found ?? skipFor(`${title} was not found. Install it (${install}), or set ${setting} to its path.`);
}

export function skipFor(advice) {
  if (process.env.FIZZLAB_NO_SKIPS) throw new Error(advice);
  process.stderr.write(`Skipping a suite: ${advice}\n`);
  return undefined;
}

export const findChromium = () =>
  findProgram({
    title: 'Chromium',
    setting: 'FIZZLAB_CHROMIUM',
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    install: 'apt install chromium, or Google Chrome',
  });
