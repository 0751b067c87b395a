import { closeSync, openSync, readSync } from 'node:fs';
import { onDisk } from '../files/disk.ts';

const MAX_LINE_BYTES = 64 * 1024;
const FIRST_READ_BYTES = 2 * 1024;
const NEWLINE = 0x0a;

export interface Line {
  /** Without its newline. Empty for a line over the limit. */
  readonly text: string;
  /** The offset of the next line. */
  readonly end: number;
}

/**
 * The lines between two offsets of a file, in flat memory. A last line without its newline is left out: it is being
 * written, or was cut short. Reads start small, for callers that want only a line or two.
 */
export function* readLines(path: string, from: number, to: number): Generator<Line, void> {
  if (from >= to) return;
  const file = onDisk(path, 'read', () => openSync(path, 'r'));
  try {
    let held: Buffer = Buffer.alloc(0);
    let lineStart = from;
    for (let offset = from, wanted = FIRST_READ_BYTES; offset < to; wanted = Math.min(2 * wanted, MAX_LINE_BYTES)) {
      const bytes = Buffer.allocUnsafe(held.length + Math.min(wanted, to - offset));
      const length = onDisk(path, 'read', () => readSync(file, bytes, held.length, bytes.length - held.length, offset));
      if (length === 0) return;
      held.copy(bytes);
      const filled = bytes.subarray(0, held.length + length);
      const base = offset - held.length;
      offset += length;

      let at = 0;
      for (let newline; (newline = filled.indexOf(NEWLINE, at)) >= 0; at = newline + 1) {
        const isTooLong = base + newline - lineStart > MAX_LINE_BYTES;
        lineStart = base + newline + 1;
        yield { text: isTooLong ? '' : filled.toString('utf8', at, newline), end: lineStart };
      }
      held = filled.subarray(offset - lineStart > MAX_LINE_BYTES ? filled.length : at);
    }
  } finally {
    closeSync(file);
  }
}
