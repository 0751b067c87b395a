import { influenceOf, type Influence } from '../influence.ts';
import { axisFormat, lineUpName } from '../report/naming.ts';
import { formatDifference } from '../wording.ts';
import { guidesOf } from './markers.ts';
import { drawRows } from './rows.ts';
import type { Scene } from './scene.ts';
import { blank, type Drawing } from './shapes.ts';

const TITLE = 'Which knobs matter most';

/** The scene's points already hold the findings of its map. */
export function influencesIn({ results, metric, point }: Scene): Influence[] {
  return influenceOf(results, metric.name, { lineUp: point.lineUp });
}

export function drawInfluence(scene: Scene, width: number): Drawing {
  const { results, metric, point } = scene;
  const rows = influencesIn(scene).map((influence) => {
    const { knob, from, to, change } = influence;
    const label = `${knob}: ${[from, to].map(axisFormat(influence)).join(' → ')}`;
    return { label, estimate: change, tip: [label, formatDifference(change, metric.unit)], isChosen: false };
  });
  if (rows.length === 0) return blank(TITLE, 'Too few points to tell the knobs apart.', width);
  const changes = { ...scene, isChange: true };
  const guides = { ...guidesOf(changes, undefined), keys: [] };
  const where = scene.map === null ? '' : ` on ${results.maps[scene.map]}`;
  const whose = results.lineUps.length > 1 ? ` For ${lineUpName(point.bots)}.` : '';
  return {
    ...drawRows(changes, width, TITLE, rows, guides, []),
    note: `${metric.label}${where}: the most that each knob moves it, by a curve fitted to all points. Bars are 95% intervals.${whose}`,
  };
}
