import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli/cli.testkit.ts';

const FOLDER = join(ROOT, 'fixtures/released');

/** What each release stored and offered. A folder is added for a release that changes either, and none is ever edited. */
export const RELEASES = readdirSync(FOLDER).map((name) => ({ name, at: (...path) => join(FOLDER, name, ...path) }));
