import { existsSync, readFileSync, statSync } from 'node:fs';
import { InputError } from '../../sim/core/errors.ts';
import type { Replay } from '../../sim/core/replay/format.ts';
import { readBytes, writeWhole } from '../files/disk.ts';
import { ensurePlayerBuild, PLAYER_FILE } from '../serve/web-build.ts';
import { formatSharedPage, PAGE_OPENING } from './page.ts';

/** More than the player with the largest replay in it, however much of that is escaped. */
const MAX_PAGE_BYTES = 128 * 1024 * 1024;

/** Replaces an earlier shared page, but no other file. Gives the new file's size in bytes. */
export async function writeSharedPage(path: string, replay: Replay, onBuild?: () => void): Promise<number> {
  if (existsSync(path) && !mayReplace(path)) {
    throw new InputError(
      `${path}: this already exists and is not an exported replay, so it was left alone. Choose another name.`,
    );
  }
  await ensurePlayerBuild(onBuild);
  const page = formatSharedPage(readFileSync(PLAYER_FILE, 'utf8'), replay);
  writeWhole(path, page);
  return Buffer.byteLength(page);
}

function mayReplace(path: string): boolean {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_PAGE_BYTES) return false;
  // With room for the line endings that a checkout on Windows gives it.
  const opening = new TextDecoder().decode(readBytes(path, MAX_PAGE_BYTES).subarray(0, 2 * PAGE_OPENING.length));
  return opening === '' || opening.replaceAll('\r\n', '\n').startsWith(PAGE_OPENING);
}
