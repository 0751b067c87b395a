import { max, scaleBand, scaleLinear } from 'd3';
import { counted, formatShare } from '../../web/text/wording.ts';
import { findingsOn, spawnWins } from '../report/focus.ts';
import { FAIRNESS_WORDS } from '../report/naming.ts';
import { FAIR_SPAWN_EDGE } from '../types.ts';
import { formatEstimate } from '../wording.ts';
import { areaKey, legend, lineKey } from './legend.ts';
import { marker, whisker } from './markers.ts';
import { NOTHING_YET, type Scene } from './scene.ts';
import { blank, clipText, DASHED, line, mark, MIDDLE, moved, paint, rect, seriesPaint, SMALL } from './shapes.ts';
import { STRONG, text, UNSEEN, type Drawing } from './shapes.ts';
import { tile, TILE_GAP } from './tiles.ts';

const TITLE = 'Wins by spawn';
const [PLOT_TOP, PLOT_BOTTOM, TILE_HEIGHT] = [50, 140, 180];
const MAX_BAR_WIDTH = 80;
const BAND_OPACITY = 0.16;

/** A small chart for each map, since a spawn's number means another place on each. The pool comes first, unjudged. */
export function drawSpawns({ point, map: chosenMap }: Pick<Scene, 'point' | 'map'>, width: number): Drawing {
  const seats = point.bots.length;
  const even = 1 / seats;
  const isAlone = point.maps.length === 1;
  const maps = [...(isAlone ? [] : [null]), ...point.maps.keys()];
  const wins = maps.map((map) => spawnWins(findingsOn(point, map), seats));
  if (wins.flat().length === 0) return blank(TITLE, NOTHING_YET, width);
  const tiling = tile(wins.length, width, 140, width);
  const { tileWidth } = tiling;
  const highest = Math.max(even + 2 * FAIR_SPAWN_EDGE, max(wins.flat(), ({ high }) => high) ?? 0);
  const y = scaleLinear([0, highest], [PLOT_BOTTOM, PLOT_TOP]);
  const x = scaleBand(Array(seats).keys(), [6, tileWidth - 6])
    .padding(Math.max(0.3, 1 - (MAX_BAR_WIDTH * seats) / tileWidth))
    .paddingOuter(0.3);
  const [fairTop, fairBottom] = [y(even + FAIR_SPAWN_EDGE), y(even - FAIR_SPAWN_EDGE)];

  const tiles = maps.map((map, place) => {
    const [left, row] = tiling.place(place);
    const found = findingsOn(point, map);
    const [name, verdict] =
      map === null ? ['All maps', 'Pooled'] : [point.maps[map].map, FAIRNESS_WORDS[found.fairness]];
    const bars = wins[place].flatMap((estimate, seat) => {
      const [barLeft, barWidth] = [x(seat) ?? 0, x.bandwidth()];
      const middle = barLeft + barWidth / 2;
      const isAbove = map !== null && found.fairness === 'missed' && estimate.low > even;
      const colour = isAbove ? paint('danger') : seriesPaint(0);
      const top = y(estimate.mean);
      return [
        rect(barLeft, top, barWidth, PLOT_BOTTOM - top, { fill: colour, 'fill-opacity': 0.38, rx: 2 }),
        whisker({ x: middle }, estimate, y, colour),
        text(formatShare(estimate.mean), middle, PLOT_BOTTOM + 12, { ...SMALL, ...MIDDLE, ...STRONG }),
        text(`${tileWidth / seats > 52 ? 'spawn ' : ''}${seat + 1}`, middle, PLOT_BOTTOM + 27, { ...SMALL, ...MIDDLE }),
      ];
    });
    const tip = [
      `${name}: ${verdict.toLowerCase()}`,
      ...wins[place].map((estimate, seat) => `Spawn ${seat + 1}: ${formatEstimate(estimate, 'share')}`),
      counted(found.matches, 'match', 'matches'),
    ];
    const border = { rx: 10, stroke: paint(map === chosenMap && !isAlone ? 'soft-ink' : 'line') };
    return moved(left, row * (TILE_HEIGHT + TILE_GAP), [
      mark({ tip, point: point.id, map: isAlone ? undefined : (map ?? undefined) }, [
        rect(0.5, 0.5, tileWidth - 1, TILE_HEIGHT, { ...UNSEEN, ...border }),
        text(clipText(name, tileWidth - 12), 10, 16, STRONG),
        ...(map === null ? [] : [marker(16, 34, '', found.fairness, 4)]),
        text(verdict, map === null ? 10 : 27, 34, SMALL),
        rect(6, fairTop, tileWidth - 12, fairBottom - fairTop, { fill: paint('win'), 'fill-opacity': BAND_OPACITY }),
        line(6, y(even), tileWidth - 6, y(even), paint('soft-ink'), DASHED),
        ...bars,
      ]),
    ]);
  });
  const keys = legend(
    [
      lineKey(`An even share: ${formatShare(even)}`, paint('soft-ink'), true),
      areaKey(`Fair: within ${FAIR_SPAWN_EDGE * 100} points of it`, paint('win'), BAND_OPACITY * 2),
    ],
    tiling.rows * (TILE_HEIGHT + TILE_GAP) - TILE_GAP + 2,
    width,
  );
  const note = "Each spawn's share of the wins, with its 95% interval.";
  return { title: TITLE, note, width, height: keys.height, shapes: [...tiles, ...keys.shapes] };
}
