import { circle, clipText, DASHED, line, moved, rect, text, textWidth, type Shape } from './shapes.ts';

export interface Key {
  readonly label: string;
  /** Drawn around the origin, at most 16 across. */
  readonly sign: readonly Shape[];
}

const ROW_HEIGHT = 20;
const SIGN_WIDTH = 22;
const GAP = 12;

export const dotKey = (label: string, fill: string): Key => ({ label, sign: [circle(0, 0, 4.5, { fill })] });

export function areaKey(label: string, fill: string, opacity = 1): Key {
  return { label, sign: [rect(-7, -6, 14, 12, { fill, 'fill-opacity': opacity, rx: 3 })] };
}

export function lineKey(label: string, stroke: string, isDashed = false): Key {
  return { label, sign: [line(-7, 0, 7, 0, stroke, { 'stroke-width': 2, ...(isDashed ? DASHED : {}) })] };
}

/** Lays keys out in rows under a chart that ends at `top`, and gives the height of both together. */
export function legend(keys: readonly Key[], top: number, width: number): { shapes: Shape[]; height: number } {
  let [x, y] = [0, top + 6 + ROW_HEIGHT / 2];
  const shapes = keys.map(({ label, sign }) => {
    const words = clipText(label, width - SIGN_WIDTH);
    const keyWidth = SIGN_WIDTH + textWidth(words);
    if (x > 0 && x + keyWidth > width) [x, y] = [0, y + ROW_HEIGHT];
    const key = moved(x + 8, y, [...sign, text(words, SIGN_WIDTH - 8, 0)]);
    x += keyWidth + GAP;
    return key;
  });
  return { shapes, height: keys.length === 0 ? top : y + ROW_HEIGHT / 2 };
}
