import type { Puzzle } from '../../../sim/layerline/puzzle.ts';
import type { Pen } from '../core/pen.ts';
import { rounded, scatter, spaced } from '../core/shapes.ts';
import type { Palette } from './palette.ts';

/** Around the cells, on every side. */
export const MARGIN = 0.5;
const RIM = 0.3;

/** The wooden case and the bare backplane. The origin is the corner of the first cell. */
export function drawCase(pen: Pen, { columns, rows, shutters }: Puzzle, palette: Palette): void {
  const [width, height] = [columns + 2 * MARGIN, rows + 2 * MARGIN];
  pen.at(-MARGIN, -MARGIN, () => {
    pen.inside(rounded(0, 0, width, height, 0.36), () => {
      pen.wash(0, 0, width, height, palette.wood);
      spaced(0, height, 0.13).forEach((y, at) => pen.rect(0, y + 0.1 * scatter(at, 0, 1), width, 0.015, '#00000018'));
    });
    pen.box(0.03, 0.03, width - 0.06, height - 0.06, 0.33, null, { colour: '#ffffff26', width: 0.03 });
    pen.box(RIM, RIM, width - 2 * RIM, height - 2 * RIM, 0.16, palette.backplane, { colour: '#00000080', width: 0.06 });
    for (const x of [0.19, width - 0.19]) {
      for (const y of [0.19, height - 0.19]) {
        pen.disc(x, y, 0.075, palette.brass, { colour: palette.groove, width: 0.02 });
        pen.line([x - 0.04, y + 0.03, x + 0.04, y - 0.03], palette.groove, 0.02);
      }
    }
  });
  for (const x of spaced(0.5, columns, 1)) for (const y of spaced(0.5, rows, 1)) pen.disc(x, y, 0.03, palette.print);

  const footprints = shutters.flatMap(({ faces }) => faces.map(({ footprint }) => footprint));
  for (const [x, y, across, down] of footprints)
    pen.box(x + 0.05, y + 0.05, across - 0.1, down - 0.1, 0.1, palette.recess);
  pen.at(0, 0, () => {
    pen.surface.setLineDash([0.08, 0.11]);
    const outline = { colour: palette.print, width: 0.025 };
    for (const [x, y, across, down] of footprints)
      pen.box(x + 0.08, y + 0.08, across - 0.16, down - 0.16, 0.1, null, outline);
  });
}
