// The ground and the figures are hundreds of shapes that never change, so each is painted once and then copied.
import type { Look } from '../../../sim/brimstone/data/looks.ts';
import { COLUMNS, ROWS } from '../../../sim/brimstone/grid.ts';
import { paintFigure } from '../../art/brimstone/figure.ts';
import { paintGround } from '../../art/brimstone/ground.ts';
import type { Pen } from '../../art/core/pen.ts';
import { ART_UNITS, SpriteCache, type Sprite } from '../core/sprites.ts';

const BUDGET_PIXELS = 8_000_000;
/** A figure lands between pixels, and stays sharp there only if it has some to spare. */
const FIGURE_OVERSAMPLING = 1.4;

const cache = new SpriteCache(BUDGET_PIXELS);
const figures = new WeakMap<Look, Sprite>();

/** `paint` and the box are in tiles. */
function spriteOf(x: number, y: number, width: number, height: number, paint: (pen: Pen) => void): Sprite {
  return {
    box: { x: x * ART_UNITS, y: y * ART_UNITS, width: width * ART_UNITS, height: height * ART_UNITS },
    isFull: true,
    paint(pen) {
      pen.scale(ART_UNITS);
      paint(pen);
    },
  };
}

const GROUND = spriteOf(-0.1, -0.1, COLUMNS + 0.2, ROWS + 0.2, paintGround);

function stamp({ surface }: Pen, sprite: Sprite, pixelsPerTile: number): void {
  const size = Math.ceil(pixelsPerTile);
  const { bitmap, left, top } = cache.print(sprite, size);
  if (bitmap) surface.drawImage(bitmap, left / size - 0.5, top / size - 0.5, bitmap.width / size, bitmap.height / size);
}

export const stampGround = (pen: Pen, pixelsPerTile: number): void => stamp(pen, GROUND, pixelsPerTile);

export function stampFigure(pen: Pen, look: Look, pixelsPerTile: number): void {
  const sprite = figures.get(look) ?? spriteOf(-0.56, -0.56, 1.12, 1.12, (easel) => paintFigure(easel, look));
  figures.set(look, sprite);
  stamp(pen, sprite, pixelsPerTile * FIGURE_OVERSAMPLING);
}
