import Table from 'cli-table3';
import { InputError } from '../../sim/core/errors.ts';

/** The exit status of a command whose check failed. Bad usage or input is 2: throw an `InputError` for that. */
export const CHECK_FAILED = 1;
export const BAD_INPUT = 2;

export interface Column {
  readonly title: string;
  readonly align?: 'left' | 'right';
}

/** What `read` makes of each file. One that it refuses gets its message and status 2, and cannot hide the others. */
export function readEach<T>(files: readonly string[], read: (file: string) => T): T[] {
  return files.flatMap((file) => {
    try {
      return [read(file)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
      process.exitCode = BAD_INPUT;
      return [];
    }
  });
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value));
}

/** Text from a user's file may hold control characters, which a terminal would obey. */
export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) console.log(lines.join('\n').replace(/(?!\n)\p{Cc}/gu, '\ufffd'));
}

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => side + part),
);

export function formatTable(columns: readonly Column[], rows: readonly (readonly (string | number)[])[]): string {
  const table = new Table({
    head: columns.map(({ title }) => title),
    colAligns: columns.map(({ align }) => align ?? 'left'),
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) table.push([...row]);
  return table.toString().replace(/ +$/gm, '');
}

/** Such as "2 to 4 players", or "1 player". */
export function describeSeats({ min, max }: { readonly min: number; readonly max: number }, noun: string): string {
  return `${min === max ? '' : `${min} to `}${max} ${noun}${max === 1 ? '' : 's'}`;
}
