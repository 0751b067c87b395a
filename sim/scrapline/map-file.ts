// A map file sets the generator: a line of `key: value` for each setting that differs from the standard class.
import { InputError, quote, within } from '../core/errors.ts';
import { unknownName } from '../core/names.ts';
import { parseWith } from '../core/schema.ts';
import { MAP_CLASSES, mapClassSchema, type MapClass } from './map-classes.ts';

const FORMAT_VERSION = 1;
const MAX_LENGTH = 64 * 1024;
const KEYS = ['format', ...Object.keys(mapClassSchema.shape)];

const plain = (key: string): string =>
  key
    .toLowerCase()
    .replace(/[\s_-]/g, '')
    .replace('center', 'centre');

export function parseMap(text: string, source: string): MapClass {
  if (text.length > MAX_LENGTH) throw new InputError(`${source}: a map file has at most ${MAX_LENGTH / 1024} KB.`);
  const given = new Map<string, unknown>();
  text.split(/\r\n?|\n/).forEach((written, at) => {
    const line = written.replace(/(^|\s)(#|\/\/).*/, '').trim();
    if (line !== '') within(`${source}:${at + 1}`, () => readLine(line, given));
  });
  if (!given.delete('format'))
    throw new InputError(`${source}: a Scrapline map starts with "format: ${FORMAT_VERSION}".`);
  if (!given.has('name')) throw new InputError(`${source}: it has no name. Add a line such as "name: narrows".`);
  return parseWith(mapClassSchema, { ...MAP_CLASSES[0], ...Object.fromEntries(given) });
}

function readLine(line: string, given: Map<string, unknown>): void {
  const colon = line.search(/[:=]/);
  if (colon < 0) throw new InputError(`${quote(line)} is no setting. Write it as in "corridors: 3".`);
  const typed = line.slice(0, colon).trim();
  const key = KEYS.find((known) => plain(known) === plain(typed));
  if (key === undefined) throw unknownName('setting', typed, KEYS);
  if (given.has(key)) throw new InputError(`${key} is given twice.`);

  const written = line
    .slice(colon + 1)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  const value = key === 'name' || key === 'seed' ? written : parseNumber(written);
  if (key !== 'format') parseWith(mapClassSchema, { ...MAP_CLASSES[0], [key]: value });
  else if (value !== FORMAT_VERSION) {
    throw new InputError(`this map has format ${quote(written)}, and this Fizzlab reads format ${FORMAT_VERSION}.`);
  }
  given.set(key, value);
}

/** Takes 1.25, 1,25 and 125%. Any other text stays text, for the schema to refuse. */
function parseNumber(text: string): number | string {
  const [, digits, percent] = /^(\d+(?:[.,]\d*)?|[.,]\d+) ?(%?)$/.exec(text) ?? [];
  return digits === undefined ? text : Number(digits.replace(',', '.')) / (percent === '' ? 1 : 100);
}
