// Targets as designers write them: "median round 45 to 75 s, draws under 5%".
import { InputError, quote, within } from '../../../sim/core/errors.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import { MAX_TARGETS, type Target } from '../types.ts';
import { AMOUNT, findMetric, readAmounts, splitClauses, trimmed } from './amounts.ts';

type Band = Pick<Target, 'min' | 'max'>;

const N = `(${AMOUNT})`;
const AT_MOST = '(?:<=?|≤|under|below|(?:less|fewer|shorter) than|at most|not? more than|up to|max(?:imum)?)';
const AT_LEAST = '(?:>=?|≥|over|above|(?:more|longer) than|at least|not? (?:less|fewer) than|min(?:imum)?)';
/** What may stand between a metric and its band. A band may follow without a space only if it starts with a sign. */
const LINK = '(?: ?[:=] ?| (?:is|are|of|(?:should|must) be) | |(?=[<>≤≥]))';
const EACH_MAP = / \(?(?:(?:on|for|in) )?(?:each|every|per) map\)?$/i;

const between = ([min, max]: readonly number[]): Band => ({ min, max });

const FORMS = (
  [
    [`${LINK}between ${N} and ${N}`, between],
    [`${LINK}${AT_LEAST} ?${N} (?:and |but )?${AT_MOST} ?${N}`, between],
    [`${LINK}(?:from )?${N} ?(?:to|\\.\\.\\.?|[-–—]) ?${N}`, between],
    // Without the "=", 1:30 would more likely be a minute and a half.
    [` ?= ?${N}:${N}`, between],
    [`${LINK}${N} ?(?:±|\\+/?-) ?${N}`, ([mid, by]) => between([mid - by, mid + by].map(trimmed))],
    [`${LINK}${AT_MOST} ?${N}`, ([max]) => ({ max })],
    [`${LINK}${AT_LEAST} ?${N}`, ([min]) => ({ min })],
    [`${LINK}${N} or (?:less|fewer)`, ([max]) => ({ max })],
    [`${LINK}${N} or more`, ([min]) => ({ min })],
  ] satisfies [string, (amounts: readonly number[]) => Band][]
).map(([band, toBand]) => ({ pattern: new RegExp(`^(.+?)${band}$`, 'i'), toBand }));

/** Reads any number of targets, with commas, semicolons or line ends between them. */
export function parseTargets(text: string, metrics: readonly MetricInfo[]): Target[] {
  const clauses = splitClauses(text);
  if (clauses.length > MAX_TARGETS) throw new InputError(`there are more targets than the limit of ${MAX_TARGETS}.`);
  return clauses.map((clause) => within(`target ${quote(clause)}`, () => parseTarget(clause, metrics)));
}

function parseTarget(clause: string, metrics: readonly MetricInfo[]): Target {
  const text = clause.replace(EACH_MAP, '');
  // The shortest name wins, so that "draws no more than 5%" is not "draws no", more than 5%.
  const [reading] = FORMS.flatMap(({ pattern, toBand }) => {
    const [, name, ...amounts] = pattern.exec(text) ?? [];
    return name === undefined ? [] : [{ name, amounts, toBand }];
  }).sort((left, right) => left.name.length - right.name.length);
  if (reading === undefined) {
    throw new InputError('write a metric and then its band, with "45 to 75 s", "under 5%" or "at least 3".');
  }
  const metric = findMetric(reading.name, metrics);
  const band: Band = reading.toBand(readAmounts(reading.amounts, metric));
  if ((band.min ?? -Infinity) >= (band.max ?? Infinity)) {
    throw new InputError('the first end of a band must be less than the second.');
  }
  return { metric: metric.name, ...band, ...(text !== clause && { eachMap: true }) };
}
