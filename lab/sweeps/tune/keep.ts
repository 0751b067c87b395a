// Keeps a chosen setting: what maps hold goes into map files, and the rest into a rules file.
import { existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError, within } from '../../../sim/core/errors.ts';
import type { Game, GameConfig } from '../../../sim/core/game.ts';
import type { KnobValues } from '../../../sim/core/knobs.ts';
import { decodeText } from '../../files/decode.ts';
import { readBytes, writeWhole } from '../../files/disk.ts';
import { checkRulesPath, writeRules } from '../../files/rules-file.ts';
import { IS_INSTALLED } from '../../files/home.ts';
import { loadMapKnobs, type MapKnobs } from '../../games/tools.ts';
import { changesOn, type Setting } from '../settings.ts';

const MAX_MAP_BYTES = 64 * 1024;

export interface Destinations {
  readonly rulesFile?: string;
  /** For copies of the maps. */
  readonly mapsFolder?: string;
  /** Changes the maps' own files. */
  readonly editMaps?: boolean;
}

export interface Kept {
  readonly maps: readonly string[];
  readonly rules: string | null;
  /** The knobs that the setting changes and that no file was asked to hold. */
  readonly leftOut: readonly string[];
}

export interface Keeper {
  /** Throws now what `keep` would throw after a long search. */
  check(settings: readonly Setting[]): void;
  /** `remarks` head the rules file. */
  keep(setting: Setting, remarks: readonly string[]): Kept;
}

interface MapFile {
  readonly config: GameConfig;
  readonly source: string;
  readonly target: string;
}

/** `mapFiles` gives, by map, the file that it came from, unless it is shipped. */
export async function makeKeeper(
  game: Game,
  configs: readonly GameConfig[],
  mapFiles: readonly (string | undefined)[],
  { rulesFile, mapsFolder, editMaps = false }: Destinations,
): Promise<Keeper> {
  const mapKnobs = await loadMapKnobs(game.id);
  const files = (editMaps || mapsFolder !== undefined ? configs : []).map((config, at): MapFile => {
    const source = mapFiles[at] ?? mapKnobs.shippedFile(config.map.name);
    if (source === undefined) throw new InputError(`map ${config.map.name} has no file to write.`);
    if (IS_INSTALLED && mapFiles[at] === undefined && mapsFolder === undefined) {
      throw new InputError(
        `map ${config.map.name} is part of the installed package. Write a copy, with --write-maps DIR.`,
      );
    }
    return { config, source, target: mapsFolder === undefined ? source : join(mapsFolder, basename(source)) };
  });
  const twin = files.find(({ target }, at) => files.findIndex((other) => other.target === target) < at);
  if (twin !== undefined) throw new InputError(`${twin.target}: two maps would be written to this file. Rename one.`);

  const inMaps = files.length > 0 ? mapKnobs.names : [];
  const othersOf = (setting: Setting): ReturnType<typeof changedKnobs> => {
    const { shared, unequal } = changedKnobs(game, configs, setting, inMaps);
    if (rulesFile === undefined || unequal.length === 0) return { shared, unequal };
    const wayOut = mapKnobs.names.includes(unequal[0]) ? 'Write the maps too' : 'Give values in place of factors';
    throw new InputError(`${unequal[0]} would differ from map to map, and a rules file holds one value. ${wayOut}.`);
  };
  const contentsOf = (setting: Setting): Uint8Array[] =>
    files.map((file) =>
      rewriteMap(game, mapKnobs, file, { ...file.config.knobs, ...changesOn(game, file.config, setting) }),
    );

  return {
    check(settings) {
      if (rulesFile !== undefined) checkRulesPath(rulesFile);
      if (rulesFile !== undefined) settings.forEach(othersOf);
      contentsOf(settings[0]);
    },
    keep(setting, remarks) {
      const [{ shared, unequal }, contents] = [othersOf(setting), contentsOf(setting)];
      if (rulesFile !== undefined) writeRules(rulesFile, { game: game.id, knobs: shared }, remarks);
      files.forEach(({ target }, at) => writeWhole(existsSync(target) ? realpathSync(target) : target, contents[at]));
      const leftOut = rulesFile === undefined ? [...Object.keys(shared), ...unequal] : [];
      return { maps: files.map(({ target }) => target), rules: rulesFile ?? null, leftOut };
    },
  };
}

/** The knobs in which a setting differs from what some map would play with, apart from `leftOut`. */
function changedKnobs(
  game: Game,
  configs: readonly GameConfig[],
  setting: Setting,
  leftOut: readonly string[],
): { shared: KnobValues; unequal: string[] } {
  const own = configs.map(({ seats, map }) => game.parseConfig({ seats, map }).knobs);
  const played = configs.map((config) => ({ ...config.knobs, ...changesOn(game, config, setting) }));
  const changed = game.knobs
    .map(({ name }) => name)
    .filter((name) => !leftOut.includes(name) && played.some((knobs, at) => knobs[name] !== own[at][name]));
  const unequal = changed.filter((name) => played.some((knobs) => knobs[name] !== played[0][name]));
  const shared = changed.filter((name) => !unequal.includes(name)).map((name) => [name, played[0][name]] as const);
  return { shared: Object.fromEntries(shared), unequal };
}

/** Refuses to lose anything but old weights, in the map's own file or in one that the copy would replace. */
function rewriteMap(game: Game, mapKnobs: MapKnobs, { config, source, target }: MapFile, knobs: KnobValues): Buffer {
  const rewrite = (path: string, values: KnobValues): Buffer => {
    const bytes = readBytes(path, MAX_MAP_BYTES);
    return within(path, () => editAsSaved(bytes, (text) => mapKnobs.rewrite(text, values)));
  };
  const own = game.parseConfig({ seats: config.seats, map: config.map }).knobs;
  if (!isDeepStrictEqual(game.parseMap(decodeText(rewrite(source, own)), source), config.map)) {
    throw new InputError(`${source}: this is no longer the map that the sweep plays. Name the file with --map.`);
  }
  const content = rewrite(source, knobs);
  if (existsSync(target) && !rewrite(target, knobs).equals(content)) {
    throw new InputError(`${target}: this already exists and is no copy of ${source}, so it was left alone.`);
  }
  return content;
}

/** Edits ASCII within a file and keeps every other byte, whatever its encoding. */
function editAsSaved(bytes: Uint8Array, edit: (text: string) => string): Buffer {
  const copy = Buffer.from(bytes);
  const mark = copy.length % 2 === 0 ? copy.subarray(0, 2).toString('hex') : '';
  const encoding = mark === 'fffe' || mark === 'feff' ? 'utf16le' : 'latin1';
  const inOrder = (buffer: Buffer): Buffer => (mark === 'feff' ? buffer.swap16() : buffer);
  return inOrder(Buffer.from(edit(inOrder(copy).toString(encoding)), encoding));
}
