import { InputError } from '../../sim/core/errors.ts';

/** Reads a file's bytes as people save text: UTF-8, UTF-16 with its mark or, failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeByMark(bytes);
  if (text.includes('\0')) throw new InputError('this is not a text file.');
  return text;
}

function decodeByMark(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    // Streaming leaves out a last character that was cut in half, where it would otherwise fail.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function tooLarge(maxBytes: number): InputError {
  const limit = maxBytes >= 1024 * 1024 ? `${maxBytes / 1024 / 1024} MB` : `${maxBytes / 1024} KB`;
  return new InputError(`the file is larger than the limit of ${limit}.`);
}
