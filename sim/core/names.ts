import { InputError, quote } from './errors.ts';

const MAX_LISTED_NAMES = 12;
const MAX_COMPARED_LENGTH = 64;

/** The error for a name that is not among `known`, offering the nearest one. `kind` is a singular noun. */
export function unknownName(kind: string, name: string, known: readonly string[]): InputError {
  const nearest = nearestName(name, known);
  const hint = nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
  const choices = known.length > 0 && known.length <= MAX_LISTED_NAMES ? ` Choose from: ${known.join(', ')}.` : '';
  return new InputError(`unknown ${kind} ${quote(name)}.${hint}${choices}`);
}

/** The closest of `known`. From a short list, which the message prints anyway, only a close one is offered. */
function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  let nearest: string | undefined;
  let least = known.length > MAX_LISTED_NAMES ? Infinity : Math.max(3, typed.length / 2);
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const edits = editDistance(typed, lower);
    const distance = typed.length > 2 && lower.includes(typed) ? edits / lower.length : edits;
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** Two neighbours that changed places are one edit, so "medain" is nearer to "median" than to "mean". */
function editDistance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let row = 1; row <= from.length; row++) {
    const line = [row];
    for (let column = 1; column <= to.length; column++) {
      const replaced = above[column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1);
      const isSwap = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swapped = isSwap ? twoAbove[column - 2] + 1 : Infinity;
      line.push(Math.min(replaced, swapped, above[column] + 1, line[column - 1] + 1));
    }
    [twoAbove, above] = [above, line];
  }
  return above[to.length];
}
