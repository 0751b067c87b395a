import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { onDisk } from '../../files/disk.ts';

const CHUNK_BYTES = 256 * 1024;

/** Bytes that wait on disk for their turn. The file has no name, so not even a kill leaves it behind. */
export class Spool {
  private readonly file: number;
  private readonly pending = new Uint8Array(CHUNK_BYTES);
  private length = 0;

  /** It lies beside `path`, since a temporary folder may be held in memory. */
  constructor(private readonly path: string) {
    const name = `${path}.${process.pid}.spool`;
    this.file = onDisk(path, 'write', () => openSync(name, 'w+'));
    unlinkSync(name);
  }

  /** Takes one row, which must be smaller than a chunk. */
  append(row: ArrayLike<number>): void {
    if (this.length + row.length > CHUNK_BYTES) this.flush();
    this.pending.set(row, this.length);
    this.length += row.length;
  }

  *chunks(): Generator<Uint8Array> {
    this.flush();
    for (let position = 0; ;) {
      const chunk = new Uint8Array(CHUNK_BYTES);
      const length = readSync(this.file, chunk, { position });
      if (length === 0) return;
      position += length;
      yield chunk.subarray(0, length);
    }
  }

  close(): void {
    closeSync(this.file);
  }

  private flush(): void {
    onDisk(this.path, 'write', () => writeFileSync(this.file, this.pending.subarray(0, this.length)));
    this.length = 0;
  }
}
