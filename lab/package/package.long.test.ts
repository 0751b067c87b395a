import { pathToFileURL } from 'node:url';
import { it } from 'vitest';
import { ROOT } from '../cli/cli.testkit.ts';
import { expectSoundTypes, expectUsableInstall } from './package.testkit.ts';

it('installs from a git address, as of the last commit', async () => {
  expectSoundTypes(await expectUsableInstall(`git+${pathToFileURL(ROOT).href}`, process.execPath));
});
