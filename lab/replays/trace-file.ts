import { existsSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError, within } from '../../sim/core/errors.ts';
import { parseTrace, type Trace } from '../../sim/core/replay/trace.ts';
import { readBytes, writeWhole } from '../files/disk.ts';
import { parseJson } from '../files/json.ts';

const MAX_PACKED_BYTES = 16 * 1024 * 1024;
const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;

function tracePathOf(replayPath: string): string {
  return `${replayPath.replace(/\.json$/i, '')}.trace.gz`;
}

/** The trace beside a replay, if it has one. */
export function readTrace(replayPath: string): Trace | undefined {
  const path = tracePathOf(replayPath);
  if (!existsSync(path)) return undefined;
  const raw = parseJson(unpack(readBytes(path, MAX_PACKED_BYTES), path), path);
  return within(path, () => parseTrace(raw));
}

export function writeTrace(replayPath: string, trace: Trace): void {
  writeWhole(tracePathOf(replayPath), gzipSync(JSON.stringify(trace), { level: 9 }));
}

function unpack(bytes: Uint8Array, path: string): string {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
  } catch {
    throw new InputError(`${path}: this is not a gzip file of at most ${MAX_UNPACKED_BYTES >> 20} MB unpacked.`);
  }
}
