import { InputError, quote, within } from '../../../sim/core/errors.ts';
import type { MetricInfo } from '../../../sim/core/survey.ts';
import type { Precision } from '../types.ts';
import { AMOUNT, findMetric, readAmounts, splitClauses } from './amounts.ts';

const SIGN = String.raw`(?:±|\+/?-)`;
const FORM = new RegExp(`^(.+?)(?: ?[:=] ?| |(?=${SIGN}))(?:(?:to )?within |to )?(?:${SIGN} ?)?(${AMOUNT})$`, 'i');

/** Reads how narrow intervals should be: "round length within 1 s, draws ±2%" or "roundSeconds=1". */
export function parsePrecision(text: string, metrics: readonly MetricInfo[]): Precision[] {
  return splitClauses(text).map((clause) =>
    within(`precision ${quote(clause)}`, () => {
      const [, name, amount] = FORM.exec(clause) ?? [];
      if (name === undefined) {
        throw new InputError(`write a metric and how closely to measure it, as in "${metrics[0].name} within 0.5".`);
      }
      const metric = findMetric(name, metrics);
      const [reach] = readAmounts([amount], metric);
      if (reach === 0) throw new InputError('no number of matches measures exactly. Give more than 0.');
      return { metric: metric.name, within: reach };
    }),
  );
}
