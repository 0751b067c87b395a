import { Pen, type Surface } from '../core/pen.ts';
import { BLUE, CREAM, GOLD, INK, PAINTS, RED } from './palette.ts';

const EDGE = { colour: INK, width: 0.035 };

/** The toy, and a tower that it has just met. `units` is the width of the whole picture, of which they take two. */
export function drawIcon(surface: Surface, pixels: number, units: number): void {
  const pen = new Pen(surface);
  pen.wash(0, 0, pixels, pixels, ['#8fcbe6', '#e4f4ee']);
  pen.at(pixels / 2, pixels / 2, () => {
    pen.scale(pixels / units);
    pen.rect(-units, 0.85, 2 * units, units, '#dca766');
    [0, 0.14, 0.4].forEach((lean, level) =>
      pen.at(0.52 + 0.55 * lean, 0.6 - 0.57 * level, () => {
        pen.turn(lean);
        pen.box(-0.26, -0.26, 0.52, 0.52, 0.06, [PAINTS[2].main, GOLD, BLUE][level], EDGE);
        for (const x of [-0.15, 0.04]) pen.rect(x, -0.09, 0.11, 0.18, CREAM);
      }),
    );
    pen.at(-0.36, 0.08, () => {
      pen.turn(-0.15);
      pen.line([-0.12, -0.15, -0.12, -0.36], INK, 0.05);
      for (const x of [-0.22, -0.02]) pen.disc(x, -0.42, 0.1, GOLD, EDGE);
      pen.polygon([-0.62, 0, -0.68, -0.34, -0.54, -0.34, -0.36, -0.05], BLUE, EDGE);
      pen.oval(0, 0, 0.62, 0.21, RED, EDGE);
      pen.box(-0.16, 0.02, 0.5, 0.13, 0.065, CREAM, EDGE);
    });
  });
}
