import { pointOf, type Face, type Puzzle, type Shutter } from '../../../sim/layerline/puzzle.ts';
import type { Tile } from '../../../sim/layerline/tiles.ts';
import { mix, type Pen } from '../core/pen.ts';
import type { Palette } from './palette.ts';
import { drawCoil, drawTile, pathOf, type Ink } from './traces.ts';

const INSET = 0.035;
export const TAB_RADIUS = 0.33;

/** Strokes for a to j, each about two units high. A board draws no text, so that it is the same everywhere. */
const LETTERS = [
  'M.6 -.5V.7M.6 .1A.6 .6 0 1 0 .6 .11',
  'M-.6 -1.1V.8M.6 .2A.6 .6 0 1 0 .6 .21',
  'M.5 -.4A.62 .62 0 1 0 .5 .5',
  'M.6 -1.1V.8M.6 .2A.6 .6 0 1 0 .6 .21',
  'M-.6 0H.65A.65 .65 0 1 0 .45 .5',
  'M.5 -1Q-.1 -1.1 -.1 -.5V1M-.5 -.2H.5',
  'M.55 -.9V.5Q.4 1.3 -.5 .9M.55 -.35A.55 .55 0 1 0 .55 -.34',
  'M-.55 -1.1V.9M-.55 0Q.55 -.8 .55 .1V.9',
  'M0 -.2V.9M0 -.9V-.85',
  'M.2 -.3V.6Q.2 1.1 -.4 1M.2 -1V-.95',
];

export function forEachTile(
  pen: Pen,
  puzzle: Puzzle,
  tiles: ReadonlyMap<number, Tile>,
  draw: (tile: Tile) => void,
): void {
  for (const [cell, tile] of tiles) {
    const [x, y] = pointOf(puzzle, cell);
    pen.at(x + 0.5, y + 0.5, () => draw(tile));
  }
}

/** `lift` runs from 0, lying flat, to 1, standing on its hinge. */
export function drawPlate(pen: Pen, puzzle: Puzzle, shutter: Shutter, face: number, lift: number, ink: Ink): void {
  const { palette } = ink;
  const { footprint, tiles } = shutter.faces[face];
  const [x, y, width, height] = [
    footprint[0] + INSET,
    footprint[1] + INSET,
    footprint[2] - 2 * INSET,
    footprint[3] - 2 * INSET,
  ];
  const isLevel = shutter.hinge % 2 === 0;
  const [along, away] = [1 + 0.1 * lift, Math.sqrt(1 - lift * lift)];
  const tilted = (shift: number, reach: number, draw: () => void): void =>
    pen.at(shutter.tab[0] + shift / 2, shutter.tab[1] + shift, () => {
      pen.scale(isLevel ? along : reach, isLevel ? reach : along);
      pen.at(-shutter.tab[0], -shutter.tab[1], draw);
    });

  tilted(0.05 + 0.3 * lift, Math.max(away, 0.45), () => {
    for (const spread of [0.03, 0.07, 0.12])
      pen.box(x - spread, y - spread, width + 2 * spread, height + 2 * spread, 0.12 + spread, '#00000026');
  });
  tilted(0, Math.max(away, 0.04), () => {
    const enamel = palette.plates[puzzle.shutters.indexOf(shutter) % palette.plates.length];
    const plate = mix(enamel, face === 0 ? '#ffffff' : '#000000', 0.4 * lift);
    pen.box(x, y, width, height, 0.11, mix(plate, '#000000', 0.25), { colour: palette.plateEdge, width: 0.05 });
    pen.box(x + 0.015, y + 0.015, width - 0.03, height - 0.08, 0.1, plate);
    forEachTile(pen, puzzle, tiles, (tile) => drawTile(pen, tile, ink));
  });
}

/** The barrel, which stops short of the traces that cross it, and the tab with a small picture of the other face. */
export function drawHinge(
  pen: Pen,
  puzzle: Puzzle,
  shutter: Shutter,
  face: number,
  state: 'free' | 'blocked' | 'hooded',
  palette: Palette,
): void {
  const metal = state === 'free' ? palette.brass : palette.steel;
  const rim = { colour: palette.groove, width: 0.035 };
  const [x, y, width, height] = shutter.faces[0].footprint;
  const isLevel = shutter.hinge % 2 === 0;
  for (const end of isLevel ? [x + 0.06, x + width - 0.34] : [y + 0.06, y + height - 0.34]) {
    if (isLevel) pen.box(end, shutter.tab[1] - 0.065, 0.28, 0.13, 0.05, metal, rim);
    else pen.box(shutter.tab[0] - 0.065, end, 0.13, 0.28, 0.05, metal, rim);
  }
  pen.at(...shutter.tab, () => {
    if (state === 'hooded') return drawCoil(pen, palette.steel, palette);
    const radius = shutter.relay === null ? TAB_RADIUS : 0.07;
    const side = 2 * TAB_RADIUS;
    pen.box(-TAB_RADIUS, 0.05 - TAB_RADIUS, side, side, radius, '#00000059');
    pen.box(-TAB_RADIUS, -TAB_RADIUS, side, side, radius, metal, rim);
    drawGlyph(pen, puzzle, shutter.faces[1 - face], state === 'free' ? '#fff6dc' : '#c5cbcb', palette);
  });
}

function drawGlyph(
  pen: Pen,
  puzzle: Puzzle,
  { footprint: [x, y, width, height], tiles }: Face,
  plate: string,
  palette: Palette,
): void {
  pen.scale(0.56 / Math.hypot(width, height));
  pen.at(-x - width / 2, -y - height / 2, () => {
    pen.box(x, y, width, height, 0.15, plate);
    pen.surface.lineCap = 'butt';
    forEachTile(pen, puzzle, tiles, ({ traces }) => {
      for (const trace of traces) pen.path(pathOf(trace), null, { colour: palette.groove, width: 0.2 });
    });
  });
}

export function drawLetter(pen: Pen, { tab }: Shutter, letter: number, palette: Palette): void {
  pen.at(tab[0] + 0.27, tab[1] - 0.27, () => {
    pen.disc(0, 0, 0.16, palette.groove, { colour: palette.guide, width: 0.02 });
    pen.scale(0.095);
    pen.path(LETTERS[letter], null, { colour: palette.guide, width: 0.3 });
  });
}
