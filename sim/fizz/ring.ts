import { HEIGHT, TILE_COUNT, WIDTH, tileAt } from './grid.ts';

/** The tiles of ring `depth` (0 is the border), clockwise from its top left. */
function ringTiles(depth: number): number[] {
  const [left, top, right, bottom] = [depth, depth, WIDTH - 1 - depth, HEIGHT - 1 - depth];
  // A set, because the innermost ring is one tile wide and would be walked twice.
  const tiles = new Set<number>();
  for (let x = left; x <= right; x++) tiles.add(tileAt(x, top));
  for (let y = top; y <= bottom; y++) tiles.add(tileAt(right, y));
  for (let x = right; x >= left; x--) tiles.add(tileAt(x, bottom));
  for (let y = bottom; y >= top; y--) tiles.add(tileAt(left, y));
  return [...tiles];
}

const RINGS = Array.from({ length: Math.ceil(WIDTH / 2) }, (_, depth) => ringTiles(depth));

/** Every tile, in the order in which sudden death closes them. */
export const CLOSING_ORDER = Uint8Array.from(RINGS.flat());

/** For each tile, the step in which it closes. */
export function closingSteps(firstStep: number, ringSteps: number): Int32Array {
  const steps = new Int32Array(TILE_COUNT + 1);
  RINGS.forEach((tiles, depth) =>
    tiles.forEach((tile, index) => {
      steps[tile] = firstStep + ringSteps * depth + Math.floor((ringSteps * index) / tiles.length);
    }),
  );
  return steps;
}
