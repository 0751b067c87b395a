import { columnOf, HEIGHT, rowOf, tileAt, WIDTH } from '../grid.ts';

const flipX = (tile: number): number => tileAt(WIDTH - 1 - columnOf(tile), rowOf(tile));
const flipY = (tile: number): number => tileAt(columnOf(tile), HEIGHT - 1 - rowOf(tile));
const turn = (tile: number): number => flipX(flipY(tile));

const IMAGES = {
  mirror_x: [flipX],
  mirror_y: [flipY],
  mirror_both: [flipX, flipY, turn],
  rot180: [turn],
  none: [],
} as const;

export type Symmetry = keyof typeof IMAGES;

export const SYMMETRIES = Object.keys(IMAGES) as readonly Symmetry[];

/** The tiles that must hold the same glyph as `tile`. */
export function imagesOf(tile: number, symmetry: Symmetry): number[] {
  return IMAGES[symmetry].map((image) => image(tile));
}
