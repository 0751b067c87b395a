// A map file to a draft and back. Saving rewrites only the lines whose values changed.
import { InputError, quote, within } from '../../core/errors.ts';
import { HEIGHT, WIDTH, tileAt } from '../grid.ts';
import { blankDraft, symmetryOf, type MapDraft } from './draft.ts';
import { formatFinding } from './finding.ts';
import { DROPS, FORMAT, KEYS, readEntries, readHeader, type Key } from './header.ts';
import { isInterior } from './layout.ts';
import { FLOOR_GLYPH, GLYPHS, SOLID_GLYPHS } from './map.ts';
import { checkRows } from './rows.ts';
import { PACKS } from './shipped.generated.ts';
import { LINE_END, SEPARATOR, splitMapText, type Line, type MapText } from './text.ts';

export interface OpenedDraft {
  readonly draft: MapDraft;
  /** What had to be guessed to open the file, in words. */
  readonly guesses: readonly string[];
}

/** Opens even a damaged file, so that it can be mended. Only one with no grid is refused. `source` names it. */
export function openDraft(text: string, source: string): OpenedDraft {
  const { parts, errors } = within(source, () => splitMapText(text));
  if (parts === undefined) throw new InputError(formatFinding(source, errors[0]));
  if (!parts.rows.some((row) => row.text.includes(SOLID_GLYPHS[0].repeat(2)))) {
    throw new InputError(`${source}: this has no grid of tiles below its "${SEPARATOR}". Choose a .map file.`);
  }
  const typed = typedValues(parts);
  const { header, errors: headerErrors } = readHeader(parts);
  const grid = Array.from({ length: HEIGHT }, (_, y) => fitRow(parts.rows.at(y), y));
  const weights = typed.get('drop_weights')?.value.split(',');
  const pack = PACKS.find(({ id }) => id === header.pack?.value)?.id;

  const blank = blankDraft();
  const draft: MapDraft = {
    name: typed.get('name')?.value ?? blank.name,
    tags: typed.get('tags')?.value ?? '',
    dropWeights: weights ? DROPS.map((_, drop) => weights.at(drop)?.trim() ?? '') : blank.dropWeights,
    pack: pack ?? blank.pack,
    players: header.players?.value ?? blank.players,
    symmetry: header.symmetry?.value ?? symmetryOf(grid),
    grid,
    original: text,
  };
  const faults: { line: number; message: string }[] = [...errors, ...headerErrors, ...checkRows(parts)];
  if (header.pack && !pack) {
    faults.push({ line: header.pack.line, message: `there is no pack ${quote(header.pack.value)}.` });
  }
  return { draft, guesses: faults.sort((a, b) => a.line - b.line).map((at) => `line ${at.line}: ${at.message}`) };
}

/** A line of the original that has no place in a map, such as an unknown key's, becomes a comment. */
export function formatDraft(draft: MapDraft): string {
  const { original, grid, symmetry } = draft;
  const values = valuesOf(draft);
  const entryOf = (key: Key): string => (key === 'tags' && values.tags === '' ? '' : `${key}: ${values[key]}`);
  const { parts } = splitMapText(original);
  if (parts === undefined) return [...KEYS.map(entryOf).filter(Boolean), SEPARATOR, ...grid, ''].join('\n');

  const { header, separatorLine, rows } = parts;
  const typed = typedValues(parts);
  const texts = new Map([...header, ...rows].map(({ number, text }) => [number, `; ${text}`]));
  rows.slice(0, HEIGHT).forEach(({ number }, y) => texts.set(number, grid[y]));
  for (const [key, { line, value }] of typed) {
    if (saysTheSame(key, value, values[key])) texts.delete(line);
    else texts.set(line, entryOf(key));
  }
  const isImplied = (key: Key): boolean => key === 'symmetry' && symmetry === symmetryOf(grid);
  const missingEntries = KEYS.filter((key) => !typed.has(key) && !isImplied(key)).map(entryOf);
  const missingSeparator = rows.at(0)?.number === separatorLine ? [SEPARATOR] : [];
  const lastLine = rows.at(-1)?.number ?? separatorLine;

  const lines = original.split(LINE_END).flatMap((line, index) => {
    const [number, text] = [index + 1, texts.get(index + 1)];
    return [
      ...(number === separatorLine ? [...missingEntries.filter(Boolean), ...missingSeparator] : []),
      text === undefined ? line : line.replace(line.split(';', 1)[0].trim(), () => text),
      ...(number === lastLine ? grid.slice(rows.length) : []),
    ];
  });
  return lines.join(LINE_END.exec(original)?.[0] ?? '\n');
}

function valuesOf({ name, pack, players, dropWeights, symmetry, tags }: MapDraft): Record<Key, string> {
  return {
    format: String(FORMAT),
    name: name.trim(),
    pack,
    size: `${WIDTH}x${HEIGHT}`,
    players: String(players),
    drop_weights: dropWeights.map((weight) => weight.trim()).join(),
    symmetry,
    tags: tags.trim(),
  };
}

/** The header's values in their own letter case. */
function typedValues(parts: MapText): Map<Key, { line: number; value: string }> {
  const texts = new Map(parts.header.map(({ number, text }) => [number, text]));
  const valueOn = (line: number): string => (texts.get(line) ?? '').replace(/^[^:]*:\s*/, '');
  return new Map([...readEntries(parts).entries].map(([key, { line }]) => [key, { line, value: valueOn(line) }]));
}

function saysTheSame(key: Key, typed: string, value: string): boolean {
  if (key === 'name' || key === 'tags') return typed === value;
  const words = typed.toLowerCase().split(key === 'size' ? /[x×]/ : ',');
  return words.map((word) => word.trim()).join(key === 'size' ? 'x' : ',') === value;
}

/** What is missing or no glyph becomes floor, or wall on the border. */
function fitRow(row: Line | undefined, y: number): string {
  const glyphs = [...(row?.text ?? '')].map((glyph) => glyph.replace(/[a-z]/, (letter) => letter.toUpperCase()));
  const glyphAt = (_: unknown, x: number): string => {
    if (x < glyphs.length && GLYPHS.includes(glyphs[x])) return glyphs[x];
    return isInterior(tileAt(x, y)) ? FLOOR_GLYPH : SOLID_GLYPHS[0];
  };
  return Array.from({ length: WIDTH }, glyphAt).join('');
}
