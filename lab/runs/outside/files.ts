import { createHash } from 'node:crypto';
import { statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';

const VERSION_DIGITS = 16;

/** A shell leaves a `~` alone when it follows a comma or a colon, as it does in a list of bots. */
export function absolutePath(path: string): string {
  return resolve(path.replace(/^~(?=[\\/])/, () => homedir()));
}

/** Undefined for any text that names no file, however odd. */
export function statFile(path: string): Stats | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Text counts the same with either line ending, since git may change them from one machine to the next. */
export function hashContent(content: Uint8Array): string {
  const hash = createHash('sha256');
  if (content.includes(0)) return hash.update(content).digest('hex');
  return hash.update(Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n'), 'latin1').digest('hex');
}

export function versionOf(parts: readonly string[]): string {
  return hashContent(Buffer.from(JSON.stringify(parts))).slice(0, VERSION_DIGITS);
}
