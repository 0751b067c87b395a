// The report: one file with no script, which asks for nothing else, so it opens offline and in a mail's preview.
import type { Details } from '../charts/distribution.ts';
import { detailFigures, mapFigures, spawnFigures, sweepFigures, type Figure } from '../charts/figures.ts';
import { sceneOf, type Scene } from '../charts/scene.ts';
import { formatSvg } from '../charts/svg.ts';
import type { SweepResults } from '../types.ts';
import { answersOf, warningsOf } from './answers.ts';
import { everyPoint, focusOn, type Focus } from './focus.ts';
import { metricTable, pointTable, targetTable } from './html-tables.ts';
import { markup, type Content, type Markup } from './markup.ts';
import { describePlay, describeRole, placeName } from './naming.ts';
import { REPORT_STYLE } from './style.ts';

/** Every report begins with this, which is how one is told from other files. */
export const REPORT_OPENING = '<!doctype html>\n<!-- A Fizzlab sweep report. Open this file in a browser. -->\n';

const WIDTHS = { half: 510, wide: 1080, phone: 340 };
/** With more, charts of every metric would make the file tens of megabytes. */
const MAX_POINTS_FOR_EVERY_METRIC = 100;

/** The metrics that a report leads with: the chosen one, and those of the targets. */
export function leadingScenes(results: SweepResults, scene: Scene): Scene[] {
  const names = new Set([scene.metric.name, ...results.targets.map(({ metric }) => metric)]);
  return [...names].map((metric) => sceneFor(results, scene, metric));
}

function sceneFor(results: SweepResults, scene: Scene, metric: string): Scene {
  return sceneOf(focusOn(results, { metric, map: scene.map ?? undefined, point: scene.point.id }), scene);
}

/** `results` are whole, and `scene` is focused on them. */
export function formatReport(results: SweepResults, scene: Scene, details: Details): string {
  const leading = leadingScenes(results, scene);
  const hasOthers = everyPoint(results).length > 1;
  const others = results.metrics.filter(
    ({ name }) => name in scene.point.metrics && !leading.some(({ metric }) => metric.name === name),
  );
  const chartsOthers = hasOthers && results.points.length <= MAX_POINTS_FOR_EVERY_METRIC;
  const folds = (chartsOthers ? others : []).map(({ name, label }) => {
    return markup`<details><summary>${label}</summary>${cards(sweepFigures(sceneFor(results, scene, name)), true)}</details>`;
  });
  const faults = results.faults.map(
    ({ bot, match, step, message }) => `${bot} failed in step ${step} of match ${match}: ${message}`,
  );
  const page = markup`<html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${results.title} · Fizzlab</title>
      ${{ markup: `<style>${REPORT_STYLE}</style>` }}
    </head>
    <body>
      <header><h1>${results.title}</h1><p class="note">${describePlay(results).join(' · ')}</p></header>
      ${answers(scene, hasOthers)}
      ${[...warningsOf(scene), ...faults].map((words) => markup`<p class="warning">${words}</p>`)}
      ${leading.map((one) => cards(sweepFigures(one)))}
      ${hasOthers && [pointTable(scene), markup`<h2>A closer look at ${placeName(scene)}</h2>`]}
      ${results.targets.length > 0 && targetTable(scene)}
      ${cards([...spawnFigures(scene), ...mapFigures(scene), ...detailFigures(scene, details)])}
      ${metricTable(scene)}
      ${folds.length > 0 && markup`<h2>The other metrics, at every point</h2><div>${folds}</div>`}
      <p class="note">
        Ranges are 95% intervals. Every point played the same seeds, and changes are paired seed by seed. A change in bold is clear: its range leaves out zero.
        ${results.digest !== null && markup`Digest <code>${results.digest}</code>`}
      </p>
    </body>
  </html>`;
  return `${REPORT_OPENING}${page.markup}\n`;
}

function answers(focus: Focus, hasOthers: boolean): Markup {
  const items = answersOf(focus).map(({ topic, headline, detail, verdict }) => {
    return markup`<div><dt class="note">${topic}</dt><dd class="headline ${verdict ?? ''}">${headline}</dd><dd class="note">${detail}</dd></div>`;
  });
  return markup`<section>${hasOthers && markup`<h3>${placeName(focus)} <span class="note">${describeRole(focus)}</span></h3>`}<dl>${items}</dl></section>`;
}

/** Each is drawn a second time for phones, unless it may just shrink there. */
function cards(figures: readonly Figure[], mayShrink = false): Content {
  const items = figures.map(({ isWide, draw }) => {
    const drawing = draw(isWide ? WIDTHS.wide : WIDTHS.half);
    const pictures = [drawing, ...(mayShrink && !isWide ? [] : [draw(WIDTHS.phone)])].map((one) => ({
      markup: formatSvg(one),
    }));
    return markup`<section class="${isWide ? 'wide' : 'half'}"><h3>${drawing.title}</h3><p class="note">${drawing.note}</p>${pictures}</section>`;
  });
  return items.length > 0 && markup`<div class="figures">${items}</div>`;
}
