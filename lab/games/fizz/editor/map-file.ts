import { InputError, within } from '../../../../sim/core/errors.ts';
import type { MapDraft } from '../../../../sim/fizz/maps/draft.ts';
import { openDraft, type OpenedDraft } from '../../../../sim/fizz/maps/draft-text.ts';
import { MAX_MAP_BYTES } from '../../../../sim/fizz/maps/text.ts';
import { decodeText, tooLarge } from '../../../files/decode.ts';

const MAX_NAME_LETTERS = 60;

export async function openMapFile(files: readonly File[]): Promise<OpenedDraft> {
  if (files.length !== 1) throw new InputError(`that was ${files.length} files. Open one map at a time.`);
  const [file] = files;
  if (file.size > MAX_MAP_BYTES) throw new InputError(`${file.name}: ${tooLarge(MAX_MAP_BYTES).message}`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`${file.name}: this cannot be read. If it is a folder, choose a map inside it.`);
  });
  const text = within(file.name, () => decodeText(new Uint8Array(bytes)));
  return openDraft(text, file.name);
}

/** A name that every system takes. */
export function fileNameOf({ name }: MapDraft): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['map'];
  return `${[...words.join('_')].slice(0, MAX_NAME_LETTERS).join('')}.map`;
}
