import { InputError } from '../../../sim/core/errors.ts';
import { keepFile } from './sources.ts';

/** False when what is dragged is text or a link, which the page leaves to the browser. */
export function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** Keeps the file that was picked or dropped, and gives its source. */
export async function keepOnly(files: readonly File[]): Promise<string> {
  if (files.length !== 1) throw new InputError(`that was ${files.length} files. Open one replay at a time.`);
  return keepFile(files[0]);
}
