import { InputError, within } from '../../../sim/core/errors.ts';
import { decodeText, tooLarge } from '../../files/decode.ts';

/** A file that the user chose, however it was saved. */
export async function readTextFile(file: File, maxBytes: number): Promise<string> {
  if (file.size > maxBytes) throw new InputError(`${file.name}: ${tooLarge(maxBytes).message}`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`${file.name}: this cannot be read. If it is a folder, choose a file inside it.`);
  });
  return within(file.name, () => decodeText(new Uint8Array(bytes)));
}
