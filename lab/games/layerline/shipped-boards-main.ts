// Part of `npm run data`.
import { relative } from 'node:path';
import { InputError } from '../../../sim/core/errors.ts';
import { BOARDS_MODULE, writeBoardsModule } from './shipped-boards.ts';

try {
  writeBoardsModule();
  console.log(`Wrote ${relative('', BOARDS_MODULE)}.`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
}
