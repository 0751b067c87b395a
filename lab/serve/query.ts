import { InputError, quote } from '../../sim/core/errors.ts';

/** Every value that the address gives `name`. */
export function wholeNumbers(query: URLSearchParams, name: string): number[] {
  return query.getAll(name).map((text) => {
    if (!/^\d{1,15}$/.test(text)) throw new InputError(`${name} must be a whole number, not ${quote(text)}.`);
    return Number(text);
  });
}

export function wholeNumber(query: URLSearchParams, name: string): number | undefined {
  return wholeNumbers(query, name).at(-1);
}
