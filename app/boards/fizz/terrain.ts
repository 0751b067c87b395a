import { HEIGHT, WIDTH, type Point } from '../../../sim/fizz/grid.ts';
import { BLOCK_GLYPHS, SOLID_GLYPHS } from '../../../sim/fizz/maps/map.ts';
import type { Arena } from './arenas/arena.ts';
import { beachKiosk } from './arenas/beach-kiosk.ts';
import { diner } from './arenas/diner.ts';
import { onTile, scatter, type Stage } from './stage.ts';

const ARENAS = new Map<string | null, Arena>([
  ['diner', diner],
  ['beach_kiosk', beachKiosk],
]);

const TILES = Array.from({ length: WIDTH * HEIGHT }, (_, tile): Point => [tile % WIDTH, Math.floor(tile / WIDTH)]);
const isBorder = ([x, y]: Point): boolean => x === 0 || y === 0 || x === WIDTH - 1 || y === HEIGHT - 1;
const BORDER = TILES.filter(isBorder);
/** The share of unpinned solids that get the plainest look. A field of all three in equal parts is too busy. */
const PLAIN_SOLID_SHARE = 0.7;

/** A scenario has no pack, and a draft may name one that has no art yet. */
function arenaOf({ config }: Stage): Arena {
  return ARENAS.get(config.map.pack) ?? diner;
}

export function drawFloor(stage: Stage): void {
  const { pen, config, frame } = stage;
  const arena = arenaOf(stage);
  for (const at of TILES) onTile(pen, at, () => arena.floor(pen, ...at));
  arena.light(pen);
  for (const at of frame.detail.hazards.tiles) onTile(pen, at, () => arena.vent(pen));

  const walls = BORDER.filter(([x, y]) => SOLID_GLYPHS.includes(config.map.grid[y][x]));
  for (const at of walls) onTile(pen, at, () => arena.wall(pen, ...at));
  // A scenario may leave its border open, and a trim would then fence off tiles that can be walked on.
  if (walls.length === BORDER.length) arena.trim(pen);
}

/** The frame says which blocks still stand; only the map knows what each looks like. */
export function drawObstacles(stage: Stage): void {
  const { pen, config, frame } = stage;
  const { solids, blocks } = arenaOf(stage);
  for (const at of TILES) {
    const [x, y] = at;
    const glyph = config.map.grid[y][x];
    const solid = SOLID_GLYPHS.indexOf(glyph);
    if (solid > 0) onTile(pen, at, () => solids[solid - 1](pen));
    else if (solid === 0 && !isBorder(at)) onTile(pen, at, () => solids[unpinnedLook(x, y)](pen));
    else if (frame.grid[y][x] === '1') onTile(pen, at, () => blocks[Math.max(0, BLOCK_GLYPHS.indexOf(glyph))](pen));
  }
}

/** The same in all four quarters, so that a symmetric map looks it. */
function unpinnedLook(x: number, y: number): number {
  return scatter(Math.min(x, WIDTH - 1 - x), Math.min(y, HEIGHT - 1 - y), 3) < PLAIN_SOLID_SHARE ? 0 : 1;
}
