// Turns the arena folders into the module through which they reach sim/, which reads no files.
// Nothing here may import that module: it has to be built when it is missing.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { InputError, quote, within } from '../../../sim/core/errors.ts';
import { parseWith } from '../../../sim/core/schema.ts';
import { formatFirstError } from '../../../sim/fizz/maps/finding.ts';
import type { FizzMap, Pack } from '../../../sim/fizz/maps/map.ts';
import { onDisk, readText } from '../../files/disk.ts';
import { parseJson } from '../../files/json.ts';
import { mapFileChecker, MAPS_FOLDER_NAME } from './map-files.ts';

export const SHIPPED_MODULE = fileURLToPath(new URL('../../../sim/fizz/maps/shipped.generated.ts', import.meta.url));

const MAX_MANIFEST_BYTES = 64 * 1024;
/** An id is typed after `--map`, where a dot or a slash would make it a path. */
const ID_PATTERN = /^[a-z0-9_]+$/;

const manifestSchema = z.strictObject({
  format: z.literal(1, 'this version reads format 1 only'),
  title: z.string().min(1),
  order: z.int(),
  firstMap: z.string(),
  solidVariants: z.int().min(1),
  hazard: z
    .strictObject({ periodSteps: z.int().min(2), activeSteps: z.int().min(1) })
    .refine((timer) => timer.activeSteps < timer.periodSteps, 'activeSteps must be less than periodSteps'),
});

interface Arena {
  readonly pack: Pack;
  readonly order: number;
  /** In the order in which the maps are listed. */
  readonly files: readonly string[];
}

/** The module's text. The first fault in any pack or map raises an input error. */
export function buildShippedModule(arenasFolder: string): string {
  const arenas = namesIn(arenasFolder, 'folders')
    .map((id) => readArena(join(arenasFolder, id)))
    .sort((a, b) => a.order - b.order);
  const packs = arenas.map(({ pack }) => pack);
  const files = arenas.flatMap((arena) => arena.files);
  return [
    '// Built from fixtures/fizz/arenas by `npm run data`. Edit those files, not this one.',
    "import type { FizzMap, Pack } from './map.ts';",
    '',
    `export const PACKS: readonly Pack[] = ${formatValue(packs)};`,
    '',
    `export const SHIPPED_MAPS: readonly FizzMap[] = ${formatValue(readMaps(files, packs))};`,
    '',
  ].join('\n');
}

function readArena(folder: string): Arena {
  const id = basename(folder);
  requireId(id, folder);
  const path = join(folder, 'pack.json');
  const raw = parseJson(readText(path, MAX_MANIFEST_BYTES), path);
  const { title, order, firstMap, solidVariants, hazard } = within(path, () => parseWith(manifestSchema, raw));

  const mapsFolder = join(folder, MAPS_FOLDER_NAME);
  const names = namesIn(mapsFolder, 'maps');
  const first = `${firstMap}.map`;
  if (!names.includes(first)) {
    throw new InputError(`${path}: firstMap: the pack has no map ${quote(firstMap)}. Name one of its maps.`);
  }
  const files = [first, ...names.filter((name) => name !== first)].map((name) => join(mapsFolder, name));
  return { pack: { id, title, solidVariants, hazard }, order, files };
}

function readMaps(files: readonly string[], packs: readonly Pack[]): FizzMap[] {
  const fileById = new Map<string, string>();
  return files.map(mapFileChecker(packs, [])).map(({ file, map, errors }) => {
    if (map === undefined) throw new InputError(formatFirstError(file, errors));
    requireId(map.name, file);
    if (basename(file) !== `${map.name}.map`) {
      throw new InputError(`${file}: the map is named ${quote(map.name)}. Call its file ${map.name}.map.`);
    }
    // Rule 5 lets two packs share a name, but `--map` takes the name alone.
    const rival = fileById.get(map.name);
    if (rival !== undefined) throw new InputError(`${file}: ${rival} has the same name. Choose another.`);
    fileById.set(map.name, file);
    return map;
  });
}

function requireId(id: string, place: string): void {
  if (ID_PATTERN.test(id)) return;
  throw new InputError(`${place}: ${quote(id)} cannot be an id. Use small letters, digits and "_".`);
}

/** Sorted, so that the module is the same on every file system. */
function namesIn(folder: string, kind: 'folders' | 'maps'): string[] {
  return onDisk(folder, 'read', () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => !entry.name.startsWith('.'))
    .filter((entry) => (kind === 'folders' ? entry.isDirectory() : /\.map$/i.test(entry.name)))
    .map((entry) => entry.name)
    .sort();
}

function formatValue(value: unknown): string {
  // A list of numbers goes on one line, which leaves the grids easy to pick out.
  return JSON.stringify(value, null, 2).replace(
    /\[\n([\d,\s]+)\]/g,
    (_, list: string) => `[${list.trim().replace(/\s+/g, ' ')}]`,
  );
}
