import { readFileSync } from 'node:fs';
import type { Replay } from '../../sim/core/replay/format.ts';
import { refuseOtherKind, writeWhole } from '../files/disk.ts';
import { ensurePlayerBuild } from '../serve/web-build.ts';
import { formatSharedPage, PAGE_OPENING } from './page.ts';

/** More than the player with the largest replay in it, however much of that is escaped. */
const MAX_PAGE_BYTES = 128 * 1024 * 1024;

/** Replaces an earlier shared page, but no other file. Gives the new file's size in bytes. */
export async function writeSharedPage(path: string, replay: Replay, onBuild?: () => void): Promise<number> {
  refuseOtherKind(path, 'an exported replay', { test: isSharedPage }, MAX_PAGE_BYTES);
  const player = await ensurePlayerBuild(replay.game, onBuild);
  const page = formatSharedPage(readFileSync(player, 'utf8'), replay);
  writeWhole(path, page);
  return Buffer.byteLength(page);
}

function isSharedPage(text: string): boolean {
  // With room for the line endings that a checkout on Windows gives it.
  return text
    .slice(0, 2 * PAGE_OPENING.length)
    .replaceAll('\r\n', '\n')
    .startsWith(PAGE_OPENING);
}
