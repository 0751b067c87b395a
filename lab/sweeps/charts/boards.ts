import { max, sum } from 'd3';
import type { FloorPlan } from '../../../sim/core/survey.ts';
import { formatCount, formatShare } from '../../web/text/wording.ts';
import type { PointDetail, SweepSummary } from '../types.ts';
import { areaKey, legend } from './legend.ts';
import { circle, clipText, mark, MIDDLE, moved, paint, path, rect, STRONG, text } from './shapes.ts';
import type { Attributes, Drawing, Shape } from './shapes.ts';
import { tile, TILE_GAP } from './tiles.ts';

type Board = PointDetail['boards'][number];

/** So that one death on a tile still shows. */
const FAINTEST = 0.06;
const HEADING = 22;
const LAYER_PAINTS = [paint('danger'), paint('entrant-1'), paint('entrant-4'), paint('entrant-0')];
const WALL = { fill: paint('line-strong') };

/** One layer, on every map of the detail. */
export function drawBoards({ maps }: SweepSummary, detail: PointDetail, layer: number, width: number): Drawing {
  const { boards, point } = detail;
  const { label } = boards[0].layers[layer];
  const isOneMap = boards.length === 1;
  const tiling = tile(boards.length, width, width < 440 ? 140 : 200, 420);
  const cellOf = ({ floor }: Board): number => Math.floor(tiling.tileWidth / floor.columns);
  const heading = isOneMap ? 0 : HEADING;
  const tileHeight = heading + (max(boards, (board) => cellOf(board) * board.floor.rows) ?? 0);
  const colour = LAYER_PAINTS[layer % LAYER_PAINTS.length];

  const shapes = boards.map((board, place) => {
    const [left, row] = tiling.place(place);
    const { counts } = board.layers[layer];
    const drawn = drawBoard(board.floor, counts, cellOf(board), colour, isOneMap ? label : undefined);
    if (isOneMap) return moved((width - cellOf(board) * board.floor.columns) / 2, 0, drawn);
    const tip = [maps[board.map], `${label}: ${formatCount(sum(counts))}`];
    return moved(left, row * (tileHeight + TILE_GAP), [
      text(clipText(maps[board.map], tiling.tileWidth), 0, 8, STRONG),
      moved(0, heading, [mark({ tip, point, map: board.map }, drawn)]),
    ]);
  });
  const has = (kind: FloorPlan['cells'][number]): boolean => boards.some(({ floor }) => floor.cells.includes(kind));
  const keys = legend(
    [
      areaKey('Wall', WALL.fill),
      ...(has('breakable') ? [{ label: 'Breakable at the start', sign: [path(block(-8, -8, 16), outline(16))] }] : []),
      ...(has('hazard') ? [{ label: 'Hazard', sign: [path(cross(-8, -8, 16), outline(16, 0.8))] }] : []),
      { label: 'Spawn', sign: spawnSign(0, 0, 7, 1) },
    ],
    tiling.rows * (tileHeight + TILE_GAP) - TILE_GAP,
    width,
  );
  return {
    title: `${label}, on ${isOneMap ? maps[boards[0].map] : 'each map'}`,
    note: "The stronger the colour, the more. Full colour is each map's busiest tile.",
    width,
    height: keys.height,
    shapes: [...shapes, ...keys.shapes],
  };
}

const block = (x: number, y: number, size: number): string =>
  `M${x + size * 0.2} ${y + size * 0.2}h${size * 0.6}v${size * 0.6}h${-size * 0.6}z`;
const cross = (x: number, y: number, size: number): string =>
  `M${x + size * 0.3} ${y + size * 0.3}l${size * 0.4} ${size * 0.4}m0 ${-size * 0.4}l${-size * 0.4} ${size * 0.4}`;
const outline = (size: number, opacity = 0.22): Attributes => ({
  stroke: paint('ink'),
  'stroke-opacity': opacity,
  'stroke-width': size > 20 ? 1.5 : 1,
});

function spawnSign(x: number, y: number, radius: number, number: number): Shape[] {
  return [
    circle(x, y, radius, { fill: paint('card'), stroke: paint('ink') }),
    text(String(number), x, y, { ...STRONG, ...MIDDLE, 'font-size': Math.round(radius * 1.4) }),
  ];
}

/** With a label, each tile tells its count. */
function drawBoard(floor: FloorPlan, counts: readonly number[], size: number, fill: string, label?: string): Shape[] {
  const { columns, rows, cells, spawns } = floor;
  const [most, total] = [max(counts) ?? 0, sum(counts)];
  const corner = (cell: number): [number, number] => [(cell % columns) * size, Math.floor(cell / columns) * size];
  const all = (kind: FloorPlan['cells'][number], draw: typeof block): string =>
    cells.map((own, cell) => (own === kind ? draw(...corner(cell), size) : '')).join('');
  const heat = counts.flatMap((count, cell) => {
    if (count === 0) return [];
    const square = rect(...corner(cell), size, size, {
      fill,
      'fill-opacity': (FAINTEST + ((1 - FAINTEST) * count) / most).toFixed(2),
    });
    const place = `Tile (${cell % columns},${Math.floor(cell / columns)})`;
    const tip = [place, `${label}: ${formatCount(count)}, ${formatShare(count / total, 1)} of all`];
    return [label === undefined ? square : mark({ tip }, [square])];
  });
  return [
    rect(0, 0, columns * size, rows * size, { fill: paint('card') }),
    path(
      all('wall', (x, y) => `M${x} ${y}h${size}v${size}h${-size}z`),
      { ...WALL, 'fill-opacity': 0.75 },
    ),
    ...heat,
    path(all('breakable', block), outline(size)),
    path(all('hazard', cross), outline(size, 0.8)),
    ...spawns.flatMap(([x, y], seat) =>
      spawnSign((x + 0.5) * size, (y + 0.5) * size, Math.min(9, Math.max(5.5, size * 0.36)), seat + 1),
    ),
  ];
}
