import { existsSync, statSync } from 'node:fs';
import { InputError } from '../../sim/core/errors.ts';
import { MAX_REPLAY_BYTES, REPLAY_FORMAT, formatReplay, type Replay } from '../../sim/core/replay/format.ts';
import { readText, writeWhole } from './disk.ts';
import { openReplay, type OpenReplay } from './replay-text.ts';

export async function readReplay(path: string): Promise<OpenReplay> {
  return openReplay(readText(path, MAX_REPLAY_BYTES), path);
}

/** Replaces an earlier replay, but no other file: a slip in `--out` must not cost the user a map. */
export function writeReplay(path: string, replay: Replay): void {
  if (existsSync(path) && !mayReplace(path)) {
    throw new InputError(
      `${path}: this already exists and is not a replay, so it was left alone. Choose another name.`,
    );
  }
  writeWhole(path, formatReplay(replay));
}

function mayReplace(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  try {
    const text = readText(path, MAX_REPLAY_BYTES);
    return text === '' || new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${REPLAY_FORMAT}"`).test(text);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
