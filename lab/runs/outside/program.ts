import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { InputError, quote } from '../../../sim/core/errors.ts';
import { readBytes } from '../../files/disk.ts';
import { absolutePath, hashContent, statFile, versionOf } from './files.ts';
import { formatWords, parseWords } from './words.ts';

export const PROGRAM_PREFIX = 'exec:';

const MAX_FILE_BYTES = 256 * 1024 * 1024;
const MAX_TITLE_LENGTH = 40;
const SCRIPT = /^(?!-)[^=;()]*\.(py|[cm]?[jt]s|sh|rb|jar|lua|pl|php|jl|exe|dll)$/i;
const SUFFIXES = process.platform === 'win32' ? ['', '.exe', '.com'] : [''];

export interface ProgramSource {
  readonly kind: 'program';
  readonly name: string;
  readonly title: string;
  readonly version: string;
  readonly words: readonly string[];
  /** The files that are its code, each with its hash and the time when it was last written. */
  readonly scripts: readonly { readonly path: string; readonly hash: string; readonly writtenMs: number }[];
}

/** What `--bots` takes for a Python script. */
export function pythonBot(file: string): string {
  return PROGRAM_PREFIX + formatWords([process.platform === 'win32' ? 'python' : 'python3', file]);
}

/** Its version covers the words, with each file's content in place of its path, so it is the same on any machine. */
export function findProgramBot(command: string): ProgramSource {
  const typed = parseWords(command);
  if (typed.length === 0) throw new InputError('the command is missing. Write it as in "exec:python3 bot.py".');
  const [program] = typed;
  const hasFolder = /[\\/]/.test(program);
  checkProgram(program, hasFolder);

  const files = typed.map((word, at) => {
    const path = absolutePath(word);
    const stats = at > 0 || hasFolder ? statFile(path) : undefined;
    if (stats !== undefined) {
      const isCode = at === 0 || SCRIPT.test(word);
      return { path, hash: hashContent(readBytes(path, MAX_FILE_BYTES)), writtenMs: stats.mtimeMs, isCode };
    }
    // After an option such as -c, the word is a command or a value.
    const isScript = at > 0 && SCRIPT.test(word) && !(typed[at - 1].startsWith('-') && /\s/.test(word));
    if (isScript) throw new InputError(`there is no file ${path}. Put a path with spaces in quotes.`);
    return undefined;
  });
  const words = typed.map((word, at) => files[at]?.path ?? word);
  const firstFile = Math.max(
    0,
    files.findIndex((file, at) => at > 0 && file?.isCode),
  );
  const title = [basename(words[firstFile]), ...words.slice(firstFile + 1).map((word) => basename(word))].join(' ');
  return {
    kind: 'program',
    name: PROGRAM_PREFIX + formatWords(words),
    title: title.length > MAX_TITLE_LENGTH ? `${title.slice(0, MAX_TITLE_LENGTH - 1)}…` : title,
    version: versionOf(typed.map((word, at) => files[at]?.hash ?? word)),
    words,
    scripts: files.flatMap((file) => (file?.isCode ? [file] : [])),
  };
}

/** A program reads its files whenever it starts, so an edit would put two bots' matches under one name. */
export function refuseChangedProgram({ scripts }: ProgramSource): void {
  for (const { path, hash, writtenMs } of scripts) {
    if (statFile(path)?.mtimeMs === writtenMs || hashContent(readBytes(path, MAX_FILE_BYTES)) === hash) continue;
    throw new InputError(`${path} changed while its bot was playing. Put it back to resume, or start a new run.`);
  }
}

function checkProgram(program: string, hasFolder: boolean): void {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = hasFolder ? [absolutePath(program)] : folders.map((folder) => join(folder, program));
  const found = places.flatMap((place) => SUFFIXES.map((suffix) => place + suffix)).filter(statFile);
  if (found.some(isRunnable)) return;
  if (found.length > 0) {
    throw new InputError(`${found[0]} may not be run. Make it executable, or put its interpreter before it.`);
  }
  if (hasFolder) throw new InputError(`there is no file ${places[0]}. Put a path with spaces in quotes.`);
  const advice = statFile(program) ? `For the file here, write ./${program}.` : 'Install it, or give its path.';
  throw new InputError(`there is no program ${quote(program)} on the PATH. ${advice}`);
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
