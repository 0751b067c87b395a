import { parseTile } from '../../../sim/layerline/tiles.ts';
import { Pen, type Surface } from '../core/pen.ts';
import { USUAL } from './palette.ts';
import { drawTile } from './traces.ts';

const TILES = [
  [-0.5, 0.5, 'source n'],
  [-0.5, -0.5, 'se'],
  [0.5, -0.5, 'ws'],
  [0.5, 0.5, 'terminal n'],
] as const;

/** A shutter that lights a lamp. `cells` is the width of the whole picture, of which the emblem takes two. */
export function drawIcon(surface: Surface, pixels: number, cells: number): void {
  const pen = new Pen(surface);
  pen.rect(0, 0, pixels, pixels, USUAL.backplane);
  pen.at(pixels / 2, pixels / 2, () => {
    pen.scale(pixels / cells);
    pen.box(-0.96, -0.96, 1.92, 0.93, 0.11, USUAL.plates[0], { colour: USUAL.plateEdge, width: 0.03 });
    const ink = {
      palette: USUAL,
      seconds: 0,
      powerOf: ({ ports }: { ports: readonly number[] }) => ({ entry: ports[0], isPromised: false }),
    };
    for (const [x, y, tile] of TILES) pen.at(x, y, () => drawTile(pen, parseTile(tile), ink));
    pen.disc(0, -0.96, 0.22, USUAL.brass, { colour: USUAL.groove, width: 0.035 });
  });
}
