// A match with a bot of the user's own cannot be played again: the bot may be random, changed, gone or not trusted.
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '../../sim/core/errors.ts';
import { MAX_REPLAY_BYTES, formatReplay, type Replay } from '../../sim/core/replay/format.ts';
import { readBytes, writeWhole } from '../files/disk.ts';
import { openReplay } from '../files/replay-text.ts';

const pathOf = (folder: string, index: number): string => join(folder, 'replays', `${index}.json.gz`);

/** Its file, in base 64, so that it can travel as JSON. */
export function packReplay(replay: Replay): string {
  return gzipSync(formatReplay(replay)).toString('base64');
}

export function keepReplay(folder: string, index: number, packed: string): void {
  writeWhole(pathOf(folder, index), Buffer.from(packed, 'base64'));
}

/** `hash` is the one in the run's results. */
export async function readKeptReplay(folder: string, index: number, hash: string): Promise<Replay> {
  const path = pathOf(folder, index);
  const packed = readBytes(path, MAX_REPLAY_BYTES);
  let text: string;
  try {
    text = gunzipSync(packed, { maxOutputLength: MAX_REPLAY_BYTES }).toString();
  } catch {
    throw new InputError(`${path}: this replay is damaged or too large. The run's results do not depend on it.`);
  }
  const { replay } = await openReplay(text, path);
  if (replay.result.hash !== hash)
    throw new InputError(`${path}: this is not the replay of this run's match ${index}.`);
  return replay;
}
