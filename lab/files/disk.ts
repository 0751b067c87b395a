import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, within } from '../../sim/core/errors.ts';
import { decodeText, tooLarge } from './decode.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where its path needs a folder',
  EEXIST: 'a file stands where its path needs a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Runs `work`, and turns a failure of the file system into an input error that names `path`. */
export function onDisk<T>(path: string, verb: 'read' | 'write', work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === undefined || syscall === undefined) throw error;
    throw new InputError(`${path}: cannot ${verb} it: ${CAUSES[code] ?? code}.`);
  }
}

const CHUNK_BYTES = 64 * 1024;

/** Stops at the limit, so that an endless device or pipe is refused as quickly as a large file. */
export function readBytes(path: string, maxBytes: number): Uint8Array {
  const refusal = (): InputError => new InputError(`${path}: ${tooLarge(maxBytes).message}`);
  return onDisk(path, 'read', () => {
    const file = openSync(path, 'r');
    try {
      if (fstatSync(file).size > maxBytes) throw refusal();
      const chunks: Buffer[] = [];
      for (let total = 0; total <= maxBytes;) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(file, chunk);
        if (length === 0) return Buffer.concat(chunks);
        chunks.push(chunk.subarray(0, length));
        total += length;
      }
      throw refusal();
    } finally {
      closeSync(file);
    }
  });
}

export function readText(path: string, maxBytes: number): string {
  const bytes = readBytes(path, maxBytes);
  return within(path, () => decodeText(bytes));
}

/** Makes a folder and its parents. Node's own `recursive` option never returns for a path under /proc. */
/** What a folder holds. A missing one holds nothing. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? onDisk(folder, 'read', () => readdirSync(folder)) : [];
}

export function makeFolder(path: string): void {
  const make = (folder: string, isRetry: boolean): void => {
    try {
      mkdirSync(folder);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST') return;
      if (code !== 'ENOENT' || isRetry || dirname(folder) === folder) throw error;
      make(dirname(folder), false);
      make(folder, true);
    }
  };
  onDisk(path, 'write', () => make(resolve(path), false));
}

/** Writes the whole file or nothing: a reader never sees half of it, and a failure leaves the old one. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  if (path === '') throw new InputError('the name of the file to write is empty.');
  makeFolder(dirname(path));
  const draft = `${path}.${process.pid}.tmp`;
  onDisk(path, 'write', () => {
    // A rename would replace even a file that its owner has protected.
    if (existsSync(path)) accessSync(path, constants.W_OK);
    writeFileSync(draft, content);
    try {
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function writeNew(path: string, content: string): void {
  if (existsSync(path))
    throw new InputError(`${path}: this already exists, so it was left alone. Choose another name.`);
  writeWhole(path, content);
}

const MAX_REPLACED_BYTES = 32 * 1024 * 1024;

/** Recognises a kind of file by its text. A regular expression is one. */
interface Mark {
  test(text: string): boolean;
}

/** Replaces an earlier file of the same kind, but no other. `kind` is a noun with its article. */
export function writeOverOwnKind(path: string, content: string, kind: string, mark: Mark): void {
  refuseOtherKind(path, kind, mark);
  writeWhole(path, content);
}

/** Throws unless `path` is free, empty or a file that `mark` knows: a slip in `--out` must not cost the user a map. */
export function refuseOtherKind(path: string, kind: string, mark: Mark, maxBytes = MAX_REPLACED_BYTES): void {
  if (existsSync(path) && !(statSync(path).isFile() && isEmptyOrMarked(path, mark, maxBytes))) {
    throw new InputError(`${path}: this already exists and is not ${kind}, so it was left alone. Choose another name.`);
  }
}

function isEmptyOrMarked(path: string, mark: Mark, maxBytes: number): boolean {
  try {
    const text = readText(path, maxBytes);
    return text === '' || mark.test(text);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
