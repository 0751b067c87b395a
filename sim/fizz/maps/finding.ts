import type { Point } from '../grid.ts';

/** The map rules, in the order in which they are reported. */
// prettier-ignore
export const RULES = [
  '1', '2', '3', '4', '4a', '5', '6', '7', '8', '9', '10', '11', '12', '13', '14', '15', '16', '17', '18', '19', '20',
] as const;

export type Rule = (typeof RULES)[number];

/** One place where a map breaks one rule. */
export interface Finding {
  readonly rule: Rule;
  /** The line of the file, from 1, with comments and blank lines counted. */
  readonly line: number;
  /** The cause, then the way out. */
  readonly message: string;
  /** The tiles to point at, where the fault lies in particular ones. */
  readonly tiles?: readonly Point[];
}

export function formatFinding(source: string, { rule, line, message }: Finding): string {
  return `${source}:${line}: rule ${rule}: ${message}`;
}

/** "1 row", "2 rows". */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first of a file's errors, and how many follow it. */
export function formatFirstError(source: string, [first, ...rest]: readonly Finding[]): string {
  const more = rest.length === 0 ? '' : ` \`fizzlab map check\` lists ${countOf(rest.length, 'more error')}.`;
  return formatFinding(source, first) + more;
}
