import { MAX_REPLAY_BYTES, REPLAY_FORMAT, formatReplay, type Replay } from '../../sim/core/replay/format.ts';
import { readText, writeOverOwnKind } from './disk.ts';
import { openReplay, salvageReplay, type OpenReplay, type SalvagedReplay } from './replay-text.ts';

export async function readReplay(path: string): Promise<OpenReplay> {
  return openReplay(readText(path, MAX_REPLAY_BYTES), path);
}

/** As much of it as plays true to its hashes. */
export async function readSalvagedReplay(path: string): Promise<SalvagedReplay> {
  return salvageReplay(readText(path, MAX_REPLAY_BYTES), path);
}

export function writeReplay(path: string, replay: Replay): void {
  writeOverOwnKind(
    path,
    formatReplay(replay),
    'a replay',
    new RegExp(`^\\s*\\{[^]*"format"\\s*:\\s*"${REPLAY_FORMAT}"`),
  );
}
