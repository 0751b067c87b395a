// A sweep file, in YAML or JSON.
import { InputError, quote, within } from '../../../sim/core/errors.ts';
import type { Game } from '../../../sim/core/game.ts';
import type { Knob, KnobValues } from '../../../sim/core/knobs.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { loadGame } from '../../../sim/index.ts';
import { tooLarge } from '../../files/decode.ts';
import {
  checkFormat,
  entriesOf,
  knobEntries,
  peekKey,
  readKeys,
  readKnobValues,
  readValue,
  refusal,
} from '../../files/outline-fields.ts';
import { parseOutline, type Outline } from '../../files/outline.ts';
import { chooseGame } from '../../files/rules-text.ts';
import { foldName, parseCount, oneLine } from '../../files/typed-text.ts';
import type { SweepRequest } from '../types.ts';
import { itemsOf, readAxis, readLineUps, readNames, readPrecision, readTargets } from './sweep-fields.ts';
import { MAX_NAME_LENGTH, parseTable, type TableRow } from './table.ts';

export const MAX_SWEEP_BYTES = 256 * 1024;

const FORMAT = { format: 'fizzlab-sweep-file', version: 1, kind: 'a sweep file' };
const KEYS = [
  'format',
  'version',
  'game',
  'title',
  'bots',
  'maps',
  'rounds',
  'seed',
  'matches',
  'precision',
  'knobs',
  'sample',
  'tables',
  'set',
  'rules',
  'baseline',
  'targets',
] as const;
const SYNONYMS = {
  name: 'title',
  lineUp: 'bots',
  lineUps: 'bots',
  map: 'maps',
  knob: 'knobs',
  samples: 'sample',
  table: 'tables',
  dropTables: 'tables',
  target: 'targets',
} as const;

/** What a file asks for. A key that it leaves out is absent, for flags or a form to fill in. */
export type SweepDraft = Partial<SweepRequest> & Pick<SweepRequest, 'game'>;

/** How to reach the other files that a sweep file names. */
export interface NamedFiles {
  map(game: Game, idOrFile: string): unknown;
  table(game: Game, file: string): TableRow[];
  rules(game: Game, file: string): Promise<KnobValues>;
}

export interface SweepContext {
  readonly metricsOf: (game: Game) => Promise<readonly MetricInfo[]> | readonly MetricInfo[];
  /** With this, a file for another game is refused. */
  readonly game?: string;
  /** Left out, as for an upload: a file that names another is refused. */
  readonly files?: NamedFiles;
}

const NO_FILES: NamedFiles = {
  map: (game, name) => (game.maps.includes(name) || !/[./\\]/.test(name) ? name : refuseFile(name)),
  table: (_, file) => refuseFile(file),
  rules: (_, file) => refuseFile(file),
};

function refuseFile(file: string): never {
  throw new InputError(`the file ${quote(file)} cannot be opened from here. Run this sweep with the sweep command.`);
}

/** Reads a sweep file, or a spreadsheet of settings if `source` ends in .csv, .tsv or .txt. */
export async function parseSweep(text: string, source: string, context: SweepContext): Promise<SweepDraft> {
  const [, sheetName] = /([^/\\]*)\.(?:csv|tsv|txt)$/i.exec(source) ?? [];
  if (sheetName !== undefined) {
    const game = await loadGame(chooseGame(undefined, context.game));
    return { game: game.id, title: sheetName.slice(0, MAX_NAME_LENGTH), table: parseTable(text, source, game.knobs) };
  }
  if (text.length > MAX_SWEEP_BYTES) throw new InputError(`${source}: ${tooLarge(MAX_SWEEP_BYTES).message}`);
  const entries = entriesOf(parseOutline(text, source), 'matches: 400');
  checkFormat({ format: peekKey(entries, 'format'), version: peekKey(entries, 'version') }, FORMAT);
  const given = readKeys(entries, KEYS, SYNONYMS);
  const game = await loadGame(chooseGame(given.game, context.game));
  const metrics = await context.metricsOf(game);
  const { files = NO_FILES } = context;
  const example = `${game.knobs[0].name}: ${game.knobs[0].default}`;
  const readKnobs = (node: Outline): KnobValues => readKnobValues(entriesOf(node, example), game.knobs);
  const rules = given.rules && (await readValue(given.rules, (file) => files.rules(game, file)));

  const draft: Partial<SweepRequest> = {
    title: given.title && (readValue(given.title, oneLine) || undefined),
    lineUps: given.bots && readLineUps(given.bots),
    maps: given.maps && readMaps(given.maps, game, files),
    rounds: given.rounds && readValue(given.rounds, parseCount),
    seed: given.seed && readValue(given.seed, String),
    matches: given.matches && readValue(given.matches, parseCount),
    precision: given.precision && readPrecision(given.precision, metrics),
    axes: given.knobs && knobEntries(entriesOf(given.knobs, example), game.knobs).map(readAxis),
    sample: given.sample && readValue(given.sample, parseCount),
    table: given.tables && readTables(given.tables, game, files),
    knobs: given.set ? { ...rules, ...readKnobs(given.set) } : rules,
    baseline: given.baseline && readKnobs(given.baseline),
    targets: given.targets && readTargets(given.targets, metrics),
  };
  return { game: game.id, ...Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== undefined)) };
}

function readMaps(node: Outline, game: Game, files: NamedFiles): unknown[] {
  const names = readNames(node);
  if (names.length === 1 && foldName(names[0]) === 'all') return [];
  return names.map((name) => {
    const shipped = game.maps.find((id) => foldName(id) === foldName(name));
    return within(node.place, () => {
      const map = shipped ?? files.map(game, name);
      game.parseConfig({ seats: game.seats.min, map });
      return map;
    });
  });
}

/** The name of a CSV file, a list of settings, or settings by name. */
function readTables(node: Outline, game: Game, files: NamedFiles): TableRow[] {
  if (node.kind === 'text') return readValue(node, (file) => files.table(game, file));
  if (node.kind === 'list') return itemsOf(node).map((row) => readTableRow(row, game.knobs));
  return node.entries.map(({ key, value }) => ({ name: oneLine(key), ...readTableRow(value, game.knobs) }));
}

function readTableRow(node: Outline, knobs: readonly Knob[]): TableRow {
  const entries = entriesOf(node, `${knobs[0].name}: ${knobs[0].default}`);
  const name = peekKey(entries, 'name');
  const values = entries.filter(({ key }) => foldName(key) !== 'name');
  if (values.length === 0) throw refusal(node, 'this table sets no knob.');
  return { ...(name && { name: readValue(name, oneLine) }), knobs: readKnobValues(values, knobs) };
}
