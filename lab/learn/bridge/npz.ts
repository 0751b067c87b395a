// NumPy's .npz: a zip of .npy files, each a short header and then the raw values. It is written as it comes.
import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import { onDisk } from '../../files/disk.ts';

/** fflate writes no Zip64. This leaves room for a header, and for the file's other arrays once they are deflated. */
export const MAX_ARRAY_BYTES = 4_100_000_000;

/** The method's number in a zip. */
const DEFLATE = 8;
const HEADER_ALIGNMENT = 64;
const MAGIC = Buffer.from('\x93NUMPY\x01\x00', 'latin1');

export interface NamedArray {
  readonly name: string;
  /** As NumPy writes it, such as `|u1` or `<f4`. */
  readonly type: string;
  readonly shape: readonly number[];
  /** Its bytes in row-major order, in pieces. */
  readonly chunks: Iterable<Uint8Array>;
}

/** Text as an array of no dimensions, which NumPy reads without unpickling anything. */
export function textArray(name: string, text: string): NamedArray {
  const codes = Uint32Array.from([...text], (letter) => letter.codePointAt(0) ?? 0);
  return { name, type: `<U${codes.length}`, shape: [], chunks: [new Uint8Array(codes.buffer)] };
}

/** Writes the whole file or, after a failure or an abort, nothing. Each array is asked for when the last is done. */
export async function writeNpz(path: string, arrays: Iterable<NamedArray>, signal?: AbortSignal): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  const file = onDisk(path, 'write', () => openSync(draft, 'w'));
  try {
    try {
      await zipArrays(arrays, (bytes) => onDisk(path, 'write', () => writeFileSync(file, bytes)), signal);
    } finally {
      closeSync(file);
    }
    onDisk(path, 'write', () => renameSync(draft, path));
  } finally {
    rmSync(draft, { force: true });
  }
}

async function zipArrays(
  arrays: Iterable<NamedArray>,
  write: (bytes: Uint8Array) => void,
  signal?: AbortSignal,
): Promise<void> {
  const zipped: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    zipped.push(bytes);
  });
  const flush = (): void => zipped.splice(0).forEach(write);
  for (const array of arrays) {
    const entry = new DeflatedEntry(`${array.name}.npy`);
    zip.add(entry);
    entry.push(formatHeader(array));
    for (const chunk of array.chunks) {
      entry.push(chunk);
      flush();
      // Lets a signal in.
      await setImmediate();
      signal?.throwIfAborted();
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  flush();
}

/** Node's zlib is several times as quick as fflate's own. Flushed pieces join into one stream. */
class DeflatedEntry extends ZipPassThrough {
  override compression = DEFLATE;
  // A zip holds local time, so this is the same date in every zone, and the same play gives the same file.
  override mtime = new Date(2000, 0, 1);

  protected override process(chunk: Uint8Array, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { level: 3, finishFlush }), isLast);
  }
}

function formatHeader({ type, shape }: NamedArray): Uint8Array {
  const fields = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape.map((size) => `${size},`).join(' ')})}`;
  const start = MAGIC.length + 2;
  const header = Buffer.alloc(HEADER_ALIGNMENT * Math.ceil((start + fields.length + 1) / HEADER_ALIGNMENT), ' ');
  MAGIC.copy(header);
  header.writeUInt16LE(header.length - start, MAGIC.length);
  header.write(fields, start, 'latin1');
  header.write('\n', header.length - 1);
  return header;
}
