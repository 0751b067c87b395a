import { hashText } from '../../sim/core/hash.ts';

const CHECK_DIGITS = 8;
const TAIL_LENGTH = tailOf('').length;

function tailOf(body: string): string {
  return `,"check":"${hashText(body).slice(0, CHECK_DIGITS)}"}`;
}

/**
 * An object, which must have some key, as one line of JSON whose last key is a checksum. That catches what no schema
 * can, such as one changed digit. It finds accidents and is no defence against forgery.
 */
export function seal(value: object): string {
  const body = JSON.stringify(value).slice(0, -1);
  return body + tailOf(body);
}

/** What was sealed, or undefined if the text has changed since. */
export function unseal(text: string): unknown {
  const body = text.slice(0, -TAIL_LENGTH);
  return text.slice(-TAIL_LENGTH) === tailOf(body) ? JSON.parse(`${body}}`) : undefined;
}
