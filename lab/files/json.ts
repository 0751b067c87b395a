import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { InputError } from '../../sim/core/errors.ts';

export interface JsonReading {
  /** As much as could be read. */
  readonly value: unknown;
  /** The first fault, with its place. */
  readonly damage?: string;
}

/** Reads JSON as people type it, with comments and trailing commas. `source` names the file in messages. */
export function parseJson(text: string, source: string): unknown {
  const { value, damage } = salvageJson(text, source);
  if (damage !== undefined) throw new InputError(damage);
  return value;
}

export function salvageJson(text: string, source: string): JsonReading {
  if (text.trim() === '') return { value: undefined, damage: `${source}: the file is empty.` };
  try {
    return { value: JSON.parse(text) };
  } catch {
    return parseLoosely(text, source);
  }
}

function parseLoosely(text: string, source: string): JsonReading {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) return { value, damage: `${source}: the JSON is nested too deeply.` };
    throw error;
  }
  if (errors.length === 0) return { value };

  const { error, offset, length } = errors[0];
  const line = text.slice(0, offset).split(/\r\n|\r|\n/).length;
  const isCutShort = value !== undefined && offset + length >= text.trimEnd().length;
  const words = printParseErrorCode(error).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const isDecimalComma = /^\d,\d/.test(text.slice(offset - 2, offset + 1));
  const fault = isDecimalComma ? 'a decimal needs a point, not a comma' : words.toLowerCase();
  const cause = isCutShort ? 'the file ends before its JSON does' : `this is not valid JSON: ${fault}`;
  return { value, damage: `${source}:${line}: ${cause}.` };
}
