// For the scripts that keep a page of the docs current. Prettier is a development dependency, so no command imports this.
import { format, resolveConfig } from 'prettier';
import { readText } from './disk.ts';

const MAX_PAGE_BYTES = 256 * 1024;
/** A table lies between `<!-- NAME -->` and `<!-- end -->`, and the words around it are written by hand. */
const TABLE = /(<!-- (\w+) -->)[^]*?(<!-- end -->)/g;

/** The page with its tables filled in. `rowsOf` gives a table's heading, then its rows, whose figures start at `textColumns`. */
export async function fillTables(
  path: string,
  rowsOf: (name: string) => readonly (readonly string[])[] | undefined,
  textColumns = 1,
): Promise<string> {
  const page = readText(path, MAX_PAGE_BYTES).replace(TABLE, (whole, start: string, name: string, end: string) => {
    const [titles, ...rows] = rowsOf(name) ?? [];
    if (titles === undefined) return whole;
    const lines = [titles, titles.map((_, at) => (at < textColumns ? '---' : '--:')), ...rows];
    return `${start}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n\n${end}`;
  });
  return format(page, { ...(await resolveConfig(path)), filepath: path });
}
