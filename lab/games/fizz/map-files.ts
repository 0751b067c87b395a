// Checks map files where they lie, which adds rule 5: the folder, and a name that no other map has.
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkMap, type MapReport } from '../../../sim/fizz/maps/check.ts';
import type { FizzMap, Pack } from '../../../sim/fizz/maps/map.ts';
import { MAX_MAP_BYTES } from '../../../sim/fizz/maps/text.ts';
import { onDisk, readText } from '../../files/disk.ts';

export const ARENAS_FOLDER = fileURLToPath(new URL('../../../fixtures/fizz/arenas', import.meta.url));
export const MAPS_FOLDER_NAME = 'maps';

export interface MapFileReport extends MapReport {
  readonly file: string;
}

/** Of two files with one pack and name, the later fails. A file that cannot be read as text raises an input error. */
export function mapFileChecker(packs: readonly Pack[], shipped: readonly FizzMap[]): (file: string) => MapFileReport {
  const owners = new Map<string, string>();

  function claimName(file: string, map: FizzMap): string | undefined {
    const namesake = shipped.find(({ pack, name }) => pack === map.pack && name === map.name);
    if (namesake && !playsAlike(map, namesake) && !isSourceOf(file, namesake)) return 'a different shipped map';
    const key = JSON.stringify([map.pack, map.name]);
    const owner = owners.get(key) ?? file;
    owners.set(key, owner);
    return isSameFile(file, owner) ? undefined : owner;
  }

  return (file) => {
    const home = { folder: packFolderOf(file), claimName: (map: FizzMap) => claimName(file, map) };
    return { file, ...checkMap(readText(file, MAX_MAP_BYTES), packs, home) };
  };
}

function packFolderOf(file: string): string {
  const parent = dirname(resolve(file));
  return basename(basename(parent).toLowerCase() === MAPS_FOLDER_NAME ? dirname(parent) : parent);
}

function playsAlike(a: FizzMap, b: FizzMap): boolean {
  return a.grid.join() === b.grid.join() && a.dropWeights.join() === b.dropWeights.join();
}

/** A shipped map's own file, edited and not yet built, is no rival to itself. */
function isSourceOf(file: string, { pack, name }: FizzMap): boolean {
  return pack !== null && isSameFile(file, join(ARENAS_FOLDER, pack, MAPS_FOLDER_NAME, `${name}.map`));
}

/** Asks the file system, since links and letter case let one file have many paths. */
function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) =>
    onDisk(path, 'read', () => statSync(path, { bigint: true, throwIfNoEntry: false })),
  );
  return a !== undefined && b !== undefined && a.dev === b.dev && a.ino === b.ino;
}
