// JSON as people write it, for files that the rules read themselves. They may use no parser from a package.
import { InputError, quote } from './errors.ts';

const MAX_DEPTH = 32;
const SPACE = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
// The second range leaves out control characters, which JSON forbids in text.
const LITERAL =
  /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;

/** Takes comments, trailing commas and a byte-order mark. It refuses a repeated key, and names the line of any fault. */
export function parseLooseJson(text: string, source: string): unknown {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const fail = (cause: string): never => {
    throw new InputError(`${source}:${text.slice(0, at).split(/\r\n?|\n/).length}: ${cause}`);
  };
  const expected = (what: string): never =>
    fail(`expected ${what}, and found ${at < text.length ? quote(text.slice(at, at + 12)) : 'the end of the file'}.`);
  const skips = (mark: string): boolean => {
    take(SPACE);
    if (text[at] !== mark) return false;
    at++;
    return true;
  };
  const readItems = <Item>(end: string, readItem: () => Item): Item[] => {
    const items: Item[] = [];
    while (!skips(end)) {
      items.push(readItem());
      if (!skips(',')) return skips(end) ? items : expected(`a comma or ${end}`);
    }
    return items;
  };
  const readValue = (depth: number): unknown => {
    if (depth > MAX_DEPTH) fail(`it is nested more than ${MAX_DEPTH} deep.`);
    if (skips('[')) return readItems(']', () => readValue(depth + 1));
    if (!skips('{')) return JSON.parse(take(LITERAL) ?? expected('a value'));
    const keys = new Set<unknown>();
    const readEntry = (): [string, unknown] => {
      const key = JSON.parse((text[at] === '"' && take(LITERAL)) || expected('a key in double quotes')) as string;
      if (keys.has(key)) fail(`the key ${quote(key)} is given twice.`);
      keys.add(key);
      return [key, skips(':') ? readValue(depth + 1) : expected('a colon')];
    };
    return Object.fromEntries(readItems('}', readEntry));
  };

  const value = readValue(0);
  take(SPACE);
  return at === text.length ? value : expected('the end of the file');
}
