// A rules file: the knobs that differ from the game as it stands.
import { stringify } from 'yaml';
import { within } from '../../sim/core/errors.ts';
import type { KnobValues } from '../../sim/core/knobs.ts';
import { unknownName } from '../../sim/core/names.ts';
import { DEFAULT_GAME, GAME_IDS, loadGame } from '../../sim/index.ts';
import { checkFormat, entriesOf, peekKey, readKeys, readKnobValues, readValue, refusal } from './outline-fields.ts';
import { parseOutline, type Outline } from './outline.ts';
import { matchKnob, tidyText } from './typed-text.ts';

export const RULES_FORMAT = { format: 'fizzlab-rules', version: 1, kind: 'a rules file' } as const;
export const MAX_RULES_BYTES = 64 * 1024;

const KEYS = ['format', 'version', 'game', 'knobs'] as const;

export interface Rules {
  readonly game: string;
  readonly knobs: KnobValues;
}

/** Reads YAML or JSON. With `wantedGame`, a file for another game is refused. */
export async function parseRules(text: string, source: string, wantedGame?: string): Promise<Rules> {
  const entries = entriesOf(parseOutline(text, source), 'knobs: {name: value}');
  checkFormat({ format: peekKey(entries, 'format'), version: peekKey(entries, 'version') }, RULES_FORMAT);
  const game = await loadGame(chooseGame(peekKey(entries, 'game'), wantedGame));

  // Someone who types the file may well leave out `knobs:`.
  const loose = entries.filter(({ key }) => matchKnob(key, game.knobs) !== undefined);
  const { knobs } = readKeys(
    entries.filter((entry) => !loose.includes(entry)),
    KEYS,
  );
  const listed = knobs === undefined ? [] : entriesOf(knobs, `${game.knobs[0].name}: ${game.knobs[0].default}`);
  return { game: game.id, knobs: readKnobValues([...listed, ...loose], game.knobs) };
}

/** The game that a file's `game` key names, which must not contradict `wanted`. */
export function chooseGame(named: Outline | undefined, wanted: string | undefined): string {
  if (named === undefined) return wanted ?? DEFAULT_GAME;
  const id = readValue(named, (text) => tidyText(text).toLowerCase());
  if (wanted !== undefined && id !== wanted) throw refusal(named, `this file is for the game ${id}, not ${wanted}.`);
  return within(named.place, () => {
    if (!GAME_IDS.includes(id)) throw unknownName('game', id, GAME_IDS);
    return id;
  });
}

/** JSON for a name that ends in .json. Otherwise YAML, which starts with `remarks` as comments. */
export function formatRules({ game, knobs }: Rules, name: string, remarks: readonly string[] = []): string {
  const file = { format: RULES_FORMAT.format, version: RULES_FORMAT.version, game, knobs };
  if (/\.jsonc?$/i.test(name)) return `${JSON.stringify(file, null, 2)}\n`;
  return remarks.map((remark) => `# ${remark.replace(/\p{Cc}/gu, ' ')}\n`).join('') + stringify(file);
}
