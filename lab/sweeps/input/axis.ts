// The values that a knob is swept over, as people type them.
import { InputError, quote } from '../../../sim/core/errors.ts';
import { checkKnob, type Knob } from '../../../sim/core/knobs.ts';
import { findKnob, parseNumbers, tidyText } from '../../files/typed-text.ts';
import { MAX_POINTS, type AxisRequest } from '../types.ts';

export const MAX_AXIS_LENGTH = 16 * MAX_POINTS;

const FACTOR_SIGN = /^[x×*]|[x×*]$/i;
const VALUE = String.raw`([x×*]?[-+]?[\d.,]*\d(?:e[-+]?\d+)?[x×*]?)`;
const RANGE = new RegExp(
  String.raw`^(?:from )?${VALUE} ?(?::|to|\.\.\.?|[-–—]) ?${VALUE}(?:,? ?(?::|step|by|in steps of) ?${VALUE})?$`,
  'i',
);
/** Past this, text is no range, and need not be tried as one in every possible way. */
const MAX_RANGE_LENGTH = 100;

/** Reads `NAME=VALUES`. */
export function parseAxis(typed: string, knobs: readonly Knob[]): AxisRequest {
  const equals = typed.indexOf('=');
  if (equals < 1) {
    const { name } = equals < 0 && /^\D+$/.test(typed) ? findKnob(typed, knobs) : { name: 'NAME' };
    throw new InputError(
      `write ${name}=1,2,3 for a list, ${name}=FROM:TO:STEP for a range or ${name}=x2 for a factor.`,
    );
  }
  return parseAxisValues(typed.slice(equals + 1), findKnob(typed.slice(0, equals).trim(), knobs));
}

/** Reads "20, 30, 40", "20:40:5", "20 to 40 step 5" or "0,5; 1,5". With an x, as in "x0.5, x2", they are factors. */
export function parseAxisValues(typed: string, knob: Knob): AxisRequest {
  if (typed.length > MAX_AXIS_LENGTH) {
    throw new InputError(`the values of ${knob.name} are longer than the limit of ${MAX_AXIS_LENGTH} characters.`);
  }
  const text = tidyText(typed)
    .replace(/(?<=^|[ ,;:])([x×*]) (?=[\d.])/gi, '$1')
    .replace(/ ?,$/, '');
  if (text === '') throw new InputError(`${knob.name} has no values. Give a list or a range, as in 1,2,3 or 1:3:0.5.`);
  const [, from, to, step] = (text.length <= MAX_RANGE_LENGTH ? RANGE.exec(text.replace(/;$/, '')) : null) ?? [];
  if (from !== undefined) return readRange(knob, [from, to], step);
  if (/:|to|\.\./i.test(text)) throw new InputError(`${quote(text)} is not a range. Write FROM:TO or FROM:TO:STEP.`);
  return readList(knob, splitList(text, knob));
}

function readRange(knob: Knob, ends: readonly string[], typedStep: string | undefined): AxisRequest {
  const relative = areFactors(ends);
  const [first, second, step] = readNumbers(typedStep === undefined ? ends : [...ends, typedStep]);
  const [from, to] = [Math.min(first, second), Math.max(first, second)].map((end) => checkValue(knob, end, relative));
  const named = { knob: knob.name, ...(relative && { relative }) };
  if (from === to) return { ...named, values: [from] };
  if (typedStep === undefined) return { ...named, from, to };
  if (step <= 0) throw new InputError(`the step of ${knob.name} must be more than 0.`);
  if (knob.whole && !relative && !Number.isInteger(step)) {
    throw new InputError(`${knob.name} is a whole number, so its step cannot be ${step}.`);
  }
  if (step > (to - from) * (1 + 1e-9)) {
    throw new InputError(`a step of ${step} does not fit between ${from} and ${to}. The order is FROM:TO:STEP.`);
  }
  return { ...named, from, to, step };
}

function readList(knob: Knob, items: readonly string[]): AxisRequest {
  const relative = areFactors(items);
  const values = readNumbers(items).map((value) => checkValue(knob, value, relative));
  return { knob: knob.name, ...(relative && { relative }), values };
}

/** A comma between two digits parts two values only if nothing else in the list does that job. */
function splitList(text: string, knob: Knob): string[] {
  if (text.includes(';'))
    return text
      .replace(/;$/, '')
      .split(';')
      .map((item) => item.trim());
  const items = text.split(/ ?, | ,|(?<!\d),|,(?!\d)| /);
  const tight = items.find((item) => item.includes(','));
  if (tight === undefined) return items;

  const unclear = unclearCommas(tight);
  if (items.some((item) => FACTOR_SIGN.test(item))) {
    if (items.length === 1 && !/^\D?0,\d+\D?$/.test(tight)) throw unclear;
    return items;
  }
  const pieces = items.flatMap((item) => item.split(','));
  if (pieces.some((piece) => /^0\d/.test(piece))) throw unclear;
  if (text.includes('.') || (knob.whole && (items.length === 1 || !/,\d{3}/.test(text)))) return pieces;
  if (items.length === 1) {
    // Decimal commas give themselves away by a repeat, as in 2,5,3,5. Not so 3,3,3, or weights that never fall.
    const kinds = new Set(pieces).size;
    const isRising = knob.weightIn !== undefined && pieces.every((piece, at) => at === 0 || +piece >= +pieces[at - 1]);
    if (kinds > 1 && kinds < pieces.length && !isRising) throw unclear;
    return pieces;
  }
  if (/, | ,/.test(text)) throw unclear;
  return items;
}

export function unclearCommas(text: string): InputError {
  const wayOut = 'Write decimals with a point, and a space after each comma between values.';
  return new InputError(`${quote(text)} may be one value or several. ${wayOut}`);
}

function areFactors(items: readonly string[]): boolean {
  const factors = items.filter((item) => FACTOR_SIGN.test(item)).length;
  if (factors > 0 && factors < items.length) {
    throw new InputError('some values are factors and some are not. Put an x before all of them, or before none.');
  }
  return factors > 0;
}

function readNumbers(items: readonly string[]): number[] {
  return parseNumbers(items.map((item) => item.replace(FACTOR_SIGN, '')));
}

function checkValue(knob: Knob, value: number, relative: boolean): number {
  if (!relative) return checkKnob(knob, value);
  if (value < 0) throw new InputError(`a factor of ${knob.name} cannot be less than 0.`);
  return value;
}
