// `npm run data`
import { relative } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import { BAD_INPUT } from '../../cli/output.ts';
import { writeWhole } from '../../files/disk.ts';
import { ARENAS_FOLDER } from './map-files.ts';
import { buildShippedModule, SHIPPED_MODULE } from './shipped-data.ts';

try {
  writeWhole(SHIPPED_MODULE, buildShippedModule(relative('', ARENAS_FOLDER)));
  console.log(`Wrote ${relative('', SHIPPED_MODULE)}.`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = BAD_INPUT;
}
