// A source is a short text that names a replay: `run:<run id>:<match index>`, or `file:<key>` for one kept in this browser.
import { quote } from '../../../sim/core/errors.ts';
import { hashText } from '../../../sim/core/hash.ts';
import { MAX_REPLAY_BYTES } from '../../../sim/core/replay/format.ts';
import { salvageReplay, type SalvagedReplay } from '../../files/replay-text.ts';
import { matchPath } from '../../serve/protocol.ts';
import { Failure, fetchReplay } from '../client/api.ts';
import { listShelf, MAX_KEPT_FILES, readShelf, shelve, unshelve, type KeptFile } from './shelf.ts';
import { readTextFile } from './text-file.ts';

export type Origin =
  | { readonly kind: 'run'; readonly runId: string; readonly index: number }
  | { readonly kind: 'file'; readonly key: string };

export interface LoadedSource extends SalvagedReplay {
  /** "Match 3", or the file's name. */
  readonly title: string;
}

export interface Kept extends KeptFile {
  readonly source: string;
}

export const runSource = (runId: string, index: number | string): string => `run:${runId}:${index}`;
export const fileSource = (key: string): string => `file:${key}`;

export function parseSource(source: string): Origin {
  const run = /^run:(.+):(\d+)$/.exec(source);
  if (run !== null) return { kind: 'run', runId: run[1], index: Number(run[2]) };
  const file = /^file:(\w+)$/.exec(source);
  if (file !== null) return { kind: 'file', key: file[1] };
  throw new Failure('missing', `${quote(source)} names no replay.`);
}

/** The debugger's address for a replay. With a step, it opens paused there. */
export function viewerHref(source: string, step?: number): string {
  const origin = parseSource(source);
  const path = origin.kind === 'run' ? matchPath(origin.runId, origin.index) : `/replays/${origin.key}`;
  return step === undefined ? path : `${path}?step=${step}`;
}

/** Throws a `Failure` for a source that is not there, so that `live` and `Loaded` show it as they show any other. */
export async function loadSource(source: string): Promise<LoadedSource> {
  const origin = parseSource(source);
  const { text, title } =
    origin.kind === 'run' ? await readMatch(origin.runId, origin.index) : await readKept(origin.key);
  return { ...(await salvageReplay(text, title)), title };
}

/** Keeps a replay's text, and gives its source. Throws an input error if no part of it plays. */
export async function keepText(text: string, name: string): Promise<string> {
  const { game, replay, damage } = await salvageReplay(text, name);
  // The same file gets the same address, in any browser that has opened it.
  const key = hashText(text);
  const { players, result } = replay;
  const map = game.parseConfig(replay.config).map.name;
  await shelve(
    { key, name, keptAtMs: Date.now(), players, map, steps: result.steps, isDamaged: damage !== undefined },
    text,
  );
  return fileSource(key);
}

export async function keepFile(file: File): Promise<string> {
  return keepText(await readTextFile(file, MAX_REPLAY_BYTES), file.name);
}

/** The most recent first. */
export async function listKept(): Promise<Kept[]> {
  return (await listShelf()).map((file) => ({ ...file, source: fileSource(file.key) }));
}

export async function forgetKept({ key }: Kept): Promise<void> {
  await unshelve(key);
}

async function readMatch(runId: string, index: number): Promise<{ text: string; title: string }> {
  return { text: JSON.stringify(await fetchReplay(runId, index)), title: `Match ${index}` };
}

async function readKept(key: string): Promise<{ text: string; title: string }> {
  const item = await readShelf(key);
  if (item !== undefined) return { text: item.text, title: item.file.name };
  throw new Failure(
    'missing',
    `this browser keeps the last ${MAX_KEPT_FILES} files that it opened, and this is not one of them. Open the file again.`,
  );
}
