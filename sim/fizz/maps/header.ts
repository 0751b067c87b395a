// Reads the header: rules 1 and 4a, and the half of rule 3 that concerns `size`.
import { quote } from '../../core/errors.ts';
import { unknownName } from '../../core/names.ts';
import { HEIGHT, WIDTH } from '../grid.ts';
import { countOf, type Finding, type Rule } from './finding.ts';
import { MAX_DROP_WEIGHT } from './map.ts';
import { SYMMETRIES, type Symmetry } from './symmetry.ts';
import type { MapText } from './text.ts';

export const FORMAT = 1;
const MIN_PLAYERS = 2;
const MAX_PLAYERS = 4;
export const DROPS = ['nothing', 'Shaker', 'Extra Can', 'Ice Cube', 'Surprise Cube'];

/** Each key, with a value to show in messages. */
const EXAMPLES = {
  format: `${FORMAT}`,
  name: 'my_map',
  pack: 'diner',
  size: `${WIDTH}x${HEIGHT}`,
  players: `${MAX_PLAYERS}`,
  drop_weights: '62,12,10,6,10',
  symmetry: 'mirror_both',
  tags: 'open, fast',
};

export type Key = keyof typeof EXAMPLES;

export const KEYS = Object.keys(EXAMPLES) as readonly Key[];
const OPTIONAL_KEYS: readonly Key[] = ['symmetry', 'tags'];

export interface Entry<Value> {
  readonly value: Value;
  readonly line: number;
}

/** An entry is missing where its key is absent or its value was refused. */
export interface Header {
  readonly name?: Entry<string>;
  readonly pack?: Entry<string>;
  readonly players?: Entry<number>;
  readonly dropWeights?: Entry<readonly number[]>;
  readonly symmetry?: Entry<Symmetry>;
}

type Reading<Value> = { readonly value: Value } | { readonly fault: string };

export function readHeader(text: MapText): { header: Header; errors: Finding[] } {
  const { entries, errors } = readEntries(text);

  function read<Value>(key: Key, rule: Rule, parse: (text: string) => Reading<Value>): Entry<Value> | undefined {
    const entry = entries.get(key);
    if (entry === undefined) return undefined;
    const reading =
      entry.value === ''
        ? { fault: `"${key}" has no value. Give it one, as in ${exampleOf(key)}.` }
        : parse(entry.value);
    if ('value' in reading) return { value: reading.value, line: entry.line };
    errors.push({ rule, line: entry.line, message: reading.fault });
    return undefined;
  }

  read('format', '1', parseFormat);
  read('size', '3', parseSize);
  const header = {
    name: read('name', '1', parseName),
    pack: read('pack', '1', parseName),
    players: read('players', '1', parsePlayers),
    dropWeights: read('drop_weights', '4a', parseDropWeights),
    symmetry: read('symmetry', '1', parseSymmetry),
  };
  return { header, errors };
}

/** The values as they stand, in lower case. */
export function readEntries({ header, separatorLine }: MapText): {
  entries: Map<Key, Entry<string>>;
  errors: Finding[];
} {
  const entries = new Map<Key, Entry<string>>();
  const errors: Finding[] = [];

  for (const { number: line, text } of header) {
    const refuse = (message: string): number => errors.push({ rule: '1', line, message });
    const colon = text.indexOf(':');
    if (colon < 0) {
      refuse(`${quote(text)} is not a header line. Write "key: value", or start a comment with ";".`);
      continue;
    }
    const [word, value] = [text.slice(0, colon), text.slice(colon + 1)].map((part) => part.trim().toLowerCase());
    const key = KEYS.find((known) => known === word);
    const earlier = key && entries.get(key);
    if (key === undefined) refuse(unknownName('header key', word, KEYS).message);
    else if (earlier) refuse(`"${key}" is already set on line ${earlier.line}. Remove one of the two.`);
    else entries.set(key, { value, line });
  }

  for (const key of KEYS) {
    if (entries.has(key) || OPTIONAL_KEYS.includes(key)) continue;
    const message = `the header has no "${key}". Add a line such as ${exampleOf(key)}.`;
    errors.push({ rule: key === 'drop_weights' ? '4a' : '1', line: separatorLine, message });
  }
  return { entries, errors };
}

function exampleOf(key: Key): string {
  return `"${key}: ${EXAMPLES[key]}"`;
}

/** NaN for anything but digits: `Number` alone would take "", "0x10" and "1e3". */
function wholeNumber(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function parseFormat(text: string): Reading<number> {
  if (wholeNumber(text) === FORMAT) return { value: FORMAT };
  return {
    fault: `format ${quote(text)} is not known: this version reads format ${FORMAT}. Write ${exampleOf('format')}.`,
  };
}

function parseSize(text: string): Reading<readonly number[]> {
  const sides = text.split(/[x×]/).map((side) => wholeNumber(side.trim()));
  if (sides.length === 2 && sides[0] === WIDTH && sides[1] === HEIGHT) return { value: sides };
  return {
    fault: `the size is ${quote(text)}, and every map is ${WIDTH} wide and ${HEIGHT} high. Write ${exampleOf('size')}.`,
  };
}

/** Names end up in tables and terminals, where a control character would be obeyed rather than shown. */
function parseName(text: string): Reading<string> {
  const name = text.replace(/\s+/g, ' ');
  return /[\p{Cc}\p{Bidi_Control}]/u.test(name)
    ? { fault: 'the value holds a control character. Type it again.' }
    : { value: name };
}

function parsePlayers(text: string): Reading<number> {
  const players = wholeNumber(text);
  if (players >= MIN_PLAYERS && players <= MAX_PLAYERS) return { value: players };
  return { fault: `"players" is ${quote(text)}. Write a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}.` };
}

function parseDropWeights(text: string): Reading<readonly number[]> {
  const words = text.split(',').map((word) => word.trim());
  if (words.length !== DROPS.length) {
    const wayOut = `Give one each, with commas between, for ${DROPS.join(', ')}.`;
    return { fault: `"drop_weights" has ${countOf(words.length, 'value')} and needs ${DROPS.length}. ${wayOut}` };
  }
  const weights = words.map(wholeNumber);
  const bad = weights.findIndex((weight) => !(weight <= MAX_DROP_WEIGHT));
  if (bad >= 0) {
    return {
      fault: `the weight of ${DROPS[bad]} is ${quote(words[bad])}. Write a whole number from 0 to ${MAX_DROP_WEIGHT}.`,
    };
  }
  if (weights.some((weight) => weight > 0)) return { value: weights };
  return { fault: 'every drop weight is 0. Raise one; for no drops at all, write 1,0,0,0,0.' };
}

function parseSymmetry(text: string): Reading<Symmetry> {
  const value = SYMMETRIES.find((symmetry) => symmetry === text);
  return value === undefined ? { fault: unknownName('symmetry', text, SYMMETRIES).message } : { value };
}
