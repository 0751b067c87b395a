// Drop tables, or any other settings of knobs, from a spreadsheet: a heading for each knob and a row for each setting.
import { InputError, quote, within } from '../../../sim/core/errors.ts';
import { checkKnob, type Knob, type KnobValues } from '../../../sim/core/knobs.ts';
import { tooLarge } from '../../files/decode.ts';
import { refusal } from '../../files/outline-fields.ts';
import { findKnob, foldName, matchKnob, parseNumber, sharedDecimalMark, oneLine } from '../../files/typed-text.ts';
import { MAX_POINTS, type SweepRequest } from '../types.ts';
import { findSheet, type Cell, type Sheet } from './sheet.ts';

export const MAX_TABLE_BYTES = 256 * 1024;
/** A longer name is more likely a remark, and is cut short. */
export const MAX_NAME_LENGTH = 80;

export type TableRow = NonNullable<SweepRequest['table']>[number];

const NAME_HEADING = /^(?:(?:drop)?table|variant|version|setting|option|scenario|label|title|name)(?:name)?s?$/;
const COUNTER_HEADING = /^(?:|#|id|no|nr|row|index|unnamed:0)$/;
const PLAN_HEADING = /^(?:map|bot|lineup)s?$/;
const ASIDE_HEADING = /^(?:notes?|comments?|remarks?|description|date|average|mean)$/;
/** Not "Average", which may well be the name of the table between "Lean" and "Rich". */
const SUMMARY = /^(?:(?:grand|sub)?totals?|sum)(?:weights?)?[:(%)]*$/;
const WEIGHT_WORDS = /\(?(?:weights?|%)\)?/gi;
const PER_CENT = /\s*%$/;
const MAX_HEADING_LENGTH = 100;

interface KnobColumn {
  readonly at: number;
  readonly knob: Knob;
  readonly heading: Cell;
}

/** `source` names the file in messages. */
export function parseTable(text: string, source: string, knobs: readonly Knob[]): TableRow[] {
  if (text.length > MAX_TABLE_BYTES) throw new InputError(`${source}: ${tooLarge(MAX_TABLE_BYTES).message}`);
  const knobOf = headingMatcher(knobs);
  const sheet = findSheet(text, source, (heading) => knobOf(heading) !== undefined);
  const columns = sheet.headings.flatMap((heading, at) => {
    const knob = knobOf(heading.text);
    return knob === undefined ? [] : [{ at, knob, heading }];
  });
  checkColumns(sheet, columns, knobs);
  const rows = sheet.rows.filter((row) => isSetting(row, columns));
  const nameAt = findNames({ ...sheet, rows }, columns, knobs);
  if (rows.length === 0) throw refusal(sheet.headings[0], 'there are headings here, but no row of numbers for them.');
  if (rows.length > MAX_POINTS)
    throw refusal(rows[MAX_POINTS][0], `there are more rows than the limit of ${MAX_POINTS}.`);

  const mark = sharedDecimalMark(rows.flatMap((row) => columns.map(({ at }) => row[at].text.replace(PER_CENT, ''))));
  const readNumber = (typed: string): number =>
    parseNumber(typed, mark ?? (sheet.delimiter === ';' ? ',' : '.'), mark !== undefined);
  return rows.map((row) => {
    const name = nameAt === undefined ? '' : oneLine(row[nameAt].text).slice(0, MAX_NAME_LENGTH);
    checkPercentages(row, columns, knobs);
    return { ...(name !== '' && { name }), knobs: readRow(row, columns, readNumber) };
  });
}

/** "Ice Cube (%)" and "Weight Ice Cube" head a weight. No other knob's unit is dropped, since it may be the wrong one. */
function headingMatcher(knobs: readonly Knob[]): (heading: string) => Knob | undefined {
  const weights = knobs.filter(({ weightIn }) => weightIn !== undefined);
  const seen = new Map<string, Knob | undefined>();
  return (heading) => {
    if (heading.length > MAX_HEADING_LENGTH || !/[a-z]/i.test(heading)) return undefined;
    if (!seen.has(heading)) {
      seen.set(heading, matchKnob(heading, knobs) ?? matchKnob(heading.replace(WEIGHT_WORDS, ''), weights));
    }
    return seen.get(heading);
  };
}

function checkColumns({ headings }: Sheet, columns: readonly KnobColumn[], knobs: readonly Knob[]): void {
  if (columns.length === 0) {
    const examples = knobs.flatMap(({ aliases = [] }) => aliases.slice(0, 1));
    const names = examples.length > 0 ? examples : knobs.slice(0, 3).map(({ name }) => name);
    throw refusal(headings[0], `no heading names a knob. Put a row such as "Name,${names.join()}" above the numbers.`);
  }
  const twice = columns.find(({ knob }, index) => columns.findIndex((other) => other.knob === knob) < index);
  if (twice !== undefined) throw refusal(twice.heading, `${twice.knob.name} is given twice. Remove one of the two.`);
}

/** Not a remark, a total or the headings over again. */
function isSetting(row: readonly Cell[], columns: readonly KnobColumn[]): boolean {
  const filled = row.filter(({ text }) => text !== '');
  const isRemark =
    columns.every(({ at }) => row[at].text === '') ||
    (filled.length === 1 && /^#|\p{L}{2}/u.test(filled[0].text) && row.length > 1);
  const isHeadings = columns.every(({ at, heading }) => row[at].text === heading.text);
  return !isRemark && !isHeadings && !SUMMARY.test(foldName(filled[0].text));
}

/** The column that names the rows. Any other column of numbers must be explained, for it may be a misspelt knob. */
function findNames(
  { headings, rows }: Sheet,
  columns: readonly KnobColumn[],
  knobs: readonly Knob[],
): number | undefined {
  const others = headings
    .map((heading, at) => ({ heading, at, word: foldName(heading.text) }))
    .filter(({ at }) => columns.every((column) => column.at !== at) && rows.some((row) => row[at].text !== ''))
    .filter(({ word }) => !ASIDE_HEADING.test(word) && !SUMMARY.test(word));
  const numberIn = (at: number): Cell | undefined =>
    rows.map((row) => row[at]).find(({ text }) => /^[-+x×]?[\d.,\s]+%?$/.test(text));

  for (const { heading, at, word } of others) {
    const number = numberIn(at);
    const isCounter = at < columns[0].at && COUNTER_HEADING.test(word);
    if (number === undefined || isCounter || NAME_HEADING.test(word)) continue;
    if (heading.text !== '') within(heading.place, () => findKnob(heading.text, knobs));
    const wayOut = 'If commas part the cells, a number with a decimal comma needs quotation marks.';
    throw refusal(number, `${quote(number.text)} has no heading. ${wayOut}`);
  }
  const named = others.find(({ word }) => NAME_HEADING.test(word));
  const names = named ?? others.find(({ at }) => at < columns[0].at && numberIn(at) === undefined);
  const unheeded = others.find((other) => other !== names && PLAN_HEADING.test(other.word));
  if (unheeded !== undefined) {
    const cause = 'would do nothing, since each row plays on every map with every line-up';
    throw refusal(unheeded.heading, `the column ${quote(unheeded.heading.text)} ${cause}. Remove it.`);
  }
  return names?.at;
}

/** Percentages are as good as weights, since only proportions matter, but not beside weights of another scale. */
function checkPercentages(row: readonly Cell[], columns: readonly KnobColumn[], knobs: readonly Knob[]): void {
  const percentages = columns.filter(({ at, heading }) => PER_CENT.test(row[at].text) || heading.text.includes('%'));
  for (const { at, knob } of percentages) {
    if (knob.weightIn === undefined) throw refusal(row[at], `${knob.name} is a plain number, not a percentage.`);
    const isGiven = (other: Knob): boolean =>
      percentages.some((column) => column.knob === other) ||
      columns.some((column) => column.knob === other && row[column.at].text === '0');
    const missing = knobs.find((other) => other.weightIn === knob.weightIn && !isGiven(other));
    if (missing !== undefined) {
      throw refusal(
        row[at],
        `${knob.name} is a percentage and ${missing.name} is not. Give all as percentages, or none.`,
      );
    }
  }
}

function readRow(
  row: readonly Cell[],
  columns: readonly KnobColumn[],
  readNumber: (text: string) => number,
): KnobValues {
  return Object.fromEntries(
    columns.map(({ at, knob, heading }) => {
      const { text, place } = row[at];
      const value = within(`${place}: ${quote(heading.text)}`, () => {
        if (text === '') throw new InputError('the cell is empty. Write its number, or 0 for none.');
        return checkKnob(knob, readNumber(text.replace(PER_CENT, '')));
      });
      return [knob.name, value];
    }),
  );
}
