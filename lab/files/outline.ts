// Reads YAML or JSON into one kind of tree, which remembers where each value stands and how it was typed.
import { parseTree, type Node as JsonNode } from 'jsonc-parser';
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type Document, type YAMLError } from 'yaml';
import { InputError } from '../../sim/core/errors.ts';
import { parseJson } from './json.ts';

/** YAML's aliases let a small file stand for a huge tree, or for an endless one. */
const MAX_NODES = 100_000;
const MAX_DEPTH = 32;

/** `place` is `file:line`. */
export type Outline = { readonly place: string } & (
  | { readonly kind: 'text'; readonly text: string; readonly value: unknown }
  /** `inline` is the source of a list in brackets, whose commas may have been meant as decimal marks. */
  | { readonly kind: 'list'; readonly items: readonly Outline[]; readonly inline?: string }
  | { readonly kind: 'section'; readonly entries: readonly Entry[] }
);

export interface Entry {
  readonly key: string;
  readonly place: string;
  readonly value: Outline;
}

/** `source` names the file. JSON is known by that name's ending or by its first character. */
export function parseOutline(raw: string, source: string): Outline {
  // Text that was copied from a web page may bring no-break spaces along, and the fence around its block.
  const text = raw
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '');
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const placeOf = (offset: number): string => `${source}:${lines.linePos(offset).line}`;

  let nodes = 0;
  const admit = (depth: number): void => {
    if (++nodes > MAX_NODES || depth > MAX_DEPTH) throw tooDeep(source);
  };
  const isJson = /\.jsonc?$/i.test(source) || (!/\.ya?ml$/i.test(source) && /^\s*\{/.test(text));
  const outline = (isJson ? readJson : readYaml)({ text, source, placeOf, admit });
  if (isBlank(outline)) throw new InputError(`${source}: the file is empty.`);
  return outline;
}

/** A key with nothing after it, or null. */
export function isBlank(node: Outline): boolean {
  return node.kind === 'text' && node.value === null;
}

/** The value as JSON would give it. */
export function plainValue(node: Outline): unknown {
  if (node.kind === 'text') return node.value;
  if (node.kind === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainValue(value)]));
}

interface Reading {
  readonly text: string;
  readonly source: string;
  readonly placeOf: (offset: number) => string;
  readonly admit: (depth: number) => void;
}

function tooDeep(source: string): InputError {
  return new InputError(`${source}: the file is nested too deeply, or holds more than ${MAX_NODES} values.`);
}

function readJson({ text, source, placeOf, admit }: Reading): Outline {
  // This is for its messages: the tree below is built from whatever could be read.
  parseJson(text, source);
  const convert = ({ type, offset, length, value, children = [] }: JsonNode, depth: number): Outline => {
    admit(depth);
    const place = placeOf(offset);
    if (type === 'array') {
      const items = children.map((child) => convert(child, depth + 1));
      return { kind: 'list', place, items, inline: text.slice(offset, offset + length) };
    }
    if (type !== 'object') {
      return {
        kind: 'text',
        place,
        value,
        text: type === 'string' ? String(value) : text.slice(offset, offset + length),
      };
    }
    const entries = children.map(({ offset: start, children: [key, child] = [] }) => ({
      key: String(key.value),
      place: placeOf(start),
      value: convert(child, depth + 1),
    }));
    return { kind: 'section', place, entries };
  };
  try {
    return convert(parseTree(text, [], { allowTrailingComma: true }) as JsonNode, 0);
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(source) : error;
  }
}

function readYaml({ text, source, placeOf, admit }: Reading): Outline {
  let document: Document.Parsed;
  try {
    // Whoever reads a section finds its repeated keys, in any letter case.
    document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(source) : error;
  }
  const [fault] = [...document.errors, ...document.warnings];
  if (fault !== undefined) throw new InputError(`${placeOf(fault.pos[0])}: ${describeFault(fault)}`);

  const convert = (node: unknown, outer: string, depth: number): Outline => {
    admit(depth);
    if (isAlias(node)) {
      const target = node.resolve(document);
      if (target === undefined) throw new InputError(`${outer}: a value that starts with * must be in quotes.`);
      return convert(target, outer, depth + 1);
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return { kind: 'text', place: outer, text: '', value: null };
    const [start, end] = node.range ?? [0, 0];
    const place = placeOf(start);
    if (isScalar(node)) return { kind: 'text', place, text: node.source ?? '', value: node.value };
    if (isSeq(node)) {
      const items = node.items.map((item) => convert(item, place, depth + 1));
      return { kind: 'list', place, items, inline: node.flow ? text.slice(start, end) : undefined };
    }
    const entries = node.items.map((pair): Entry => {
      const key = convert(pair.key, place, depth + 1);
      if (key.kind !== 'text') throw new InputError(`${key.place}: a key must be a plain name.`);
      if (node.flow && pair.value === null && /^\d/.test(key.text)) {
        throw new InputError(`${key.place}: within { }, a comma ends a value. Write decimals with a point.`);
      }
      return { key: key.text, place: key.place, value: convert(pair.value, key.place, depth + 1) };
    });
    return { kind: 'section', place, entries };
  };
  return convert(document.contents, `${source}:1`, 0);
}

const FAULTS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'this line is indented with a tab. YAML needs spaces.',
  MULTIPLE_DOCS: 'a second document starts here. Keep one in each file.',
  BLOCK_AS_IMPLICIT_KEY:
    'this is not valid YAML. If the value holds a colon, put it in quotes; otherwise check how the next line is indented.',
  MULTILINE_IMPLICIT_KEY: 'this is not valid YAML. Write "key: value", with a space after the colon.',
};

function describeFault({ code, message }: YAMLError): string {
  return FAULTS[code] ?? `this is not valid YAML: ${message[0].toLowerCase()}${message.slice(1, 160).split('\n')[0]}.`;
}
