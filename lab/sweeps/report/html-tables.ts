import type { Verdict } from '../types.ts';
import { isBaseline, listedPoints, type Focus, hasRivals } from './focus.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { FAIRNESS_WORDS, TARGET_WORDS } from './naming.ts';
import { metricRows, pointRow, targetRows, type Comparison } from './tables.ts';

function table(title: string, headings: readonly (string | false)[], rows: readonly Content[][]): Markup {
  const head = headings.map((heading) => heading !== false && markup`<th>${heading}</th>`);
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => cell !== false && markup`<td>${cell}</td>`)}</tr>`);
  return markup`<section><h3>${title}</h3><div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div></section>`;
}

const tag = (verdict: Verdict, words: typeof TARGET_WORDS): Markup =>
  markup`<span class="tag ${verdict}">${words[verdict]}</span>`;
const changeOf = ({ change, isClear }: Comparison): Content => (isClear ? markup`<b>${change}</b>` : change);

export function pointTable(focus: Focus): Markup {
  const { results, metric } = focus;
  const rows = listedPoints(results).map((point): Content[] => {
    const row = pointRow(focus, point);
    const { verdict, fairness, matches } = point;
    const name = [
      row.name,
      row.isBest && markup` <small class="met">Best</small>`,
      row.faults.map((fault) => markup` <small class="missed">${fault}</small>`),
    ];
    return [
      name,
      row.value,
      changeOf(row),
      verdict !== null && tag(verdict, TARGET_WORDS),
      hasRivals(focus.point) && tag(fairness, FAIRNESS_WORDS),
      String(matches),
    ];
  });
  return table(
    'Points',
    [
      'Point',
      metric.label,
      'Change',
      results.targets.length > 0 && 'Targets',
      hasRivals(focus.point) && 'Spawns',
      'Matches',
    ],
    rows,
  );
}

export function targetTable(focus: Focus): Markup {
  const rows = targetRows(focus).map(({ target, value, verdict }) => [target, value, tag(verdict, TARGET_WORDS)]);
  return table('Targets', ['Target', 'Here', 'Verdict'], rows);
}

export function metricTable(focus: Focus): Markup {
  const isCompared = !isBaseline(focus.point);
  const rows = metricRows(focus).map((row): Content[] => [
    markup`${row.metric.label}<br /><small class="note">${row.metric.meaning}</small>`,
    row.value,
    isCompared && row.baseline,
    isCompared && changeOf(row),
  ]);
  return table('Every metric', ['Metric', 'Here', isCompared && 'Baseline', isCompared && 'Change'], rows);
}
