// The one renderer of the game, the debugger and the lab's page.
import { BACKPLANE, hasPower, type Position } from '../../../sim/layerline/position.ts';
import { faceUp, pointOf, type Puzzle } from '../../../sim/layerline/puzzle.ts';
import { Pen, type Surface } from '../../art/core/pen.ts';
import { drawCase, MARGIN } from '../../art/layerline/case.ts';
import { USUAL, type Palette } from '../../art/layerline/palette.ts';
import { drawHinge, drawLetter, drawPlate, forEachTile, TAB_RADIUS } from '../../art/layerline/shutters.ts';
import { drawTile, type Ink } from '../../art/layerline/traces.ts';

/** Of a change: the flip takes this share, and then power chases along its new way. */
export const FLIP_SHARE = 0.5;

export interface Picture {
  readonly puzzle: Puzzle;
  readonly position: Position;
  /** `done` runs from 0 to 1. */
  readonly change?: { readonly from: Position; readonly done: number };
  /** Set if `position` is only what flipping this shutter would give. */
  readonly previewed?: number;
  /** This shutter could not flip, and whatever blocks it pulses once as `done` runs from 0 to 1. */
  readonly refusal?: { readonly shutter: number; readonly done: number };
  readonly hinted?: number;
  readonly hasLetters?: boolean;
  readonly seconds?: number;
  readonly palette?: Palette;
}

export function sizeOf({ columns, rows }: Puzzle): { width: number; height: number } {
  return { width: columns + 2 * MARGIN, height: rows + 2 * MARGIN };
}

export function drawPicture(surface: Surface, picture: Picture, pixelsPerCell: number): void {
  const { puzzle, position, change, palette = USUAL } = picture;
  const pen = new Pen(surface);
  const ink = inkOf(picture, palette);
  const turn = Math.min(1, (change?.done ?? 1) / FLIP_SHARE);
  const angle = Math.PI * turn * turn * (3 - 2 * turn);
  const moving = change && turn < 1 ? change.from.faces ^ position.faces : 0;
  const shown = change && turn < 0.5 ? change.from : position;

  pen.at(MARGIN * pixelsPerCell, MARGIN * pixelsPerCell, () => {
    pen.scale(pixelsPerCell);
    drawCase(pen, puzzle, palette);
    puzzle.shutters.forEach((shutter, at) => {
      const face = faceUp(shown.faces, at);
      const isHooded = shutter.relay !== null && !hasPower(shown, shutter.relay);
      drawPlate(pen, puzzle, shutter, face, faceUp(moving, at) * Math.sin(angle), ink);
      drawHinge(pen, puzzle, shutter, face, isHooded ? 'hooded' : shown.blocks[at] ? 'blocked' : 'free', palette);
    });
    // No shutter ever lies on these, and a lamp's light falls on the shutters.
    forEachTile(pen, puzzle, puzzle.backplane, (tile) => drawTile(pen, tile, ink));
    drawMarks(pen, picture, shown, palette);
  });
}

function inkOf({ position, change, previewed, seconds = 0 }: Picture, palette: Palette): Ink {
  const isKept = ({ trace }: Position['currents'][number]): boolean =>
    change?.from.currents.some((old) => old.trace === trace) ?? true;
  const fresh = position.currents.filter((current) => !isKept(current)).map(({ depth }) => depth);
  const [first, last] = [Math.min(...fresh), Math.max(...fresh) + 1];
  const reach = first + ((last - first) * ((change?.done ?? 1) - FLIP_SHARE)) / (1 - FLIP_SHARE);
  const lit = position.currents.filter((current) => isKept(current) || current.depth < reach);
  const powers = new Map(lit.map(({ trace, entry }) => [trace, { entry, isPromised: previewed !== undefined }]));
  return { palette, seconds, powerOf: (trace) => powers.get(trace) };
}

function drawMarks(pen: Pen, picture: Picture, shown: Position, palette: Palette): void {
  const { puzzle, previewed, refusal, hinted, hasLetters, seconds = 0 } = picture;
  const { shutters, columns } = puzzle;
  const outline = (shutter: number, face: number, fill: string | null, colour: string): void => {
    const [x, y, width, height] = shutters[shutter].faces[face].footprint;
    pen.box(x, y, width, height, 0.13, fill, { colour, width: 0.06 });
  };

  pen.at(0, 0, () => {
    pen.surface.setLineDash([0.06, 0.09]);
    // A hinge that is hidden whole still shows where it is.
    shutters.forEach(({ tab: [x, y] }, at) => {
      const around = [0, 1, columns, columns + 1].map(
        (step) => shown.tops[(y - 1) * columns + x - 1 + step] ?? BACKPLANE,
      );
      if (around.every((top) => top > at))
        pen.disc(x, y, TAB_RADIUS, null, { colour: palette.plateEdge, width: 0.035 });
    });
    if (previewed === undefined) return;
    pen.surface.setLineDash([0.14, 0.14]);
    outline(previewed, 1 - faceUp(shown.faces, previewed), '#ffffff1f', '#ffffff80');
    outline(previewed, faceUp(shown.faces, previewed), null, palette.brass);
  });

  const block = refusal && shown.blocks[refusal.shutter];
  if (refusal && block) {
    pen.at(0, 0, () => {
      pen.fade(Math.sin(Math.PI * refusal.done));
      for (const blocker of block.by)
        outline(blocker, faceUp(shown.faces, blocker), `${palette.alarm}66`, palette.alarm);
      const { relay } = shutters[refusal.shutter];
      if (block.reason !== 'relay' || relay === null) return;
      pen.box(...pointOf(puzzle, relay), 1, 1, 0.13, `${palette.alarm}66`, { colour: palette.alarm, width: 0.06 });
    });
  }
  if (hinted !== undefined && previewed === undefined) {
    const radius = TAB_RADIUS + 0.13 + 0.04 * Math.sin(4 * seconds);
    pen.disc(...shutters[hinted].tab, radius, null, { colour: palette.groove, width: 0.14 });
    pen.disc(...shutters[hinted].tab, radius, null, { colour: palette.guide, width: 0.07 });
  }
  if (hasLetters) shutters.forEach((shutter, at) => drawLetter(pen, shutter, at, palette));
}
