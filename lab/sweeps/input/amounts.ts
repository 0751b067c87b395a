// What targets and precisions are both made of: clauses, metrics' names, and amounts with units.
import { InputError, quote } from '../../../sim/core/errors.ts';
import { unknownName } from '../../../sim/core/names.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { foldName, parseNumber, tidyText } from '../../files/typed-text.ts';

export const MAX_CLAUSES_LENGTH = 4096;
const MAX_CLAUSE_LENGTH = 200;

const UNITS = [
  { pattern: '%|per ?cent|points?|pp', unit: 'share', size: 0.01 },
  { pattern: 'seconds?|secs?|s', unit: 'seconds', size: 1 },
  { pattern: 'minutes?|mins?', unit: 'seconds', size: 60 },
  { pattern: 'ticks?', unit: 'ticks', size: 1 },
] as const;

const UNIT = UNITS.map(({ pattern }) => pattern).join('|');
const NUMBER = String.raw`(?:\d+(?:[.,]\d+)*|\.\d+)(?:e-?\d+)?`;
const AMOUNT_PARTS = new RegExp(`^(${NUMBER}) ?(.*)$`, 'i');

/** For a regular expression: a number and perhaps its unit. */
export const AMOUNT = `${NUMBER}(?: ?(?:${UNIT}))?`;

/** Cuts at line ends, semicolons, commas that are not decimal marks, and an "and" that starts a new thought. */
export function splitClauses(text: string): string[] {
  if (text.length > MAX_CLAUSES_LENGTH) {
    throw new InputError(`the text is longer than the limit of ${MAX_CLAUSES_LENGTH} characters.`);
  }
  const clauses = text
    .split(/[\r\n;]|(?<!\d),|,(?!\d)/)
    .flatMap((part) => tidyText(part).split(/(?:^| )and (?=[a-z])(?!at |under |below |over |above |no |less |more )/i))
    .map((clause) => clause.replace(/^[-•*] |\.$/g, ''))
    .filter((clause) => clause !== '');
  const long = clauses.find((clause) => clause.length > MAX_CLAUSE_LENGTH);
  if (long !== undefined) throw new InputError(`${quote(long)} is longer than ${MAX_CLAUSE_LENGTH} characters.`);
  return clauses;
}

/** The metric with this name, label or alias, however it is spaced and cased. */
export function findMetric(typed: string, metrics: readonly MetricInfo[]): MetricInfo {
  const name = typed.trim().replace(/^the /i, '');
  const spellings = ({ name, label, aliases = [] }: MetricInfo): string[] => [name, label.toLowerCase(), ...aliases];
  const stem = (text: string): string => foldName(text).replace(/(?:s?rate|s)$/, '');
  for (const fold of [foldName, stem]) {
    const found = metrics.find((metric) => spellings(metric).some((spelling) => fold(spelling) === fold(name)));
    if (found !== undefined) return found;
  }
  throw unknownName('metric', name, metrics.flatMap(spellings));
}

/** Amounts in the metric's own unit. One without a unit has that of the others, as in "15 to 30%". */
export function readAmounts(typed: readonly string[], metric: MetricInfo): number[] {
  const parts = typed.map((text) => AMOUNT_PARTS.exec(text) ?? ['', text, '']);
  const sharedWord = parts.find(([, , word]) => word !== '')?.[2] ?? '';
  return parts.map(([, number, word]) => readAmount(number, word || sharedWord, metric));
}

function readAmount(number: string, word: string, { name, unit }: MetricInfo): number {
  const value = parseNumber(number);
  const given = UNITS.find(({ pattern }) => new RegExp(`^(?:${pattern})$`, 'i').test(word));
  if (given !== undefined && given.unit !== unit) {
    const kind = {
      share: 'a share, such as 5%',
      seconds: 'a time, such as 60 s',
      ticks: 'a count of ticks',
      count: 'a plain number',
    }[unit];
    throw new InputError(`${name} is ${kind}, so it cannot be given in ${quote(word)}.`);
  }
  if (unit === 'share' && given === undefined && value >= 1) {
    throw new InputError(`${name} is a share. For ${value} per cent, write ${value}%.`);
  }
  const amount = trimmed(value * (given?.size ?? 1));
  if (unit === 'share' && amount > 1) throw new InputError(`${name} is a share, so it is never more than 100%.`);
  return amount;
}

/** Without the dust of binary arithmetic, so that 7% is the same number as 0.07. */
export function trimmed(value: number): number {
  return Number(value.toPrecision(12));
}
