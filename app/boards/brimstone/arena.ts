// The arena with its two pads, which the lab and the app both show.
import type { BrimstoneFrame } from '../../../sim/brimstone/frame.ts';
import { COLUMNS, ROWS } from '../../../sim/brimstone/grid.ts';
import type { Rules } from '../../../sim/brimstone/rules.ts';
import { paintPad } from '../../art/brimstone/ground.ts';
import { paintNumber } from '../../art/brimstone/numerals.ts';
import { BLOOD, INK, SIDES, SULPHUR } from '../../art/brimstone/palette.ts';
import { paintBase, paintBurning, paintHp } from '../../art/brimstone/tokens.ts';
import type { Pen } from '../../art/core/pen.ts';
import { place } from '../../art/core/shapes.ts';
import { posesAt, type Pose } from './beats.ts';
import { drawEffects } from './effects.ts';
import { stampFigure, stampGround } from './prints.ts';

/** In tiles: a row for each pad. */
export const ARENA_SIZE = { width: COLUMNS, height: ROWS + 2 };

interface ArenaScene {
  /** Of the surface itself. */
  readonly pixelsPerTile: number;
  readonly rules: Rules;
  readonly previous: BrimstoneFrame;
  readonly frame: BrimstoneFrame;
  readonly blend: number;
  /** The last step's dice and numbers would be in the way of a choice. */
  readonly hidesDice?: boolean;
  /** Changes where pieces stand, to show a move that is only planned. */
  readonly restage?: (poses: Pose[]) => Pose[];
  /** Paints on the ground, from the middle of tile (0, 0). */
  readonly underlay?: (pen: Pen) => void;
}

/** From the top left corner of the top pad's row. */
export function drawArena(pen: Pen, scene: ArenaScene): void {
  const { rules, previous, frame, blend, hidesDice, restage = (poses) => poses } = scene;
  pen.at(0, 1, () => stampGround(pen, scene.pixelsPerTile));
  pen.at(0.5, 1.5, () => {
    frame.sides.forEach(({ hero }, seat) => pen.at(...hero.at, () => paintPad(pen, seat)));
    scene.underlay?.(pen);
    const actor = blend < 1 ? undefined : frame.timeline.at(0);
    if (actor) {
      const [width, height] = rules.byId.get(actor.id)?.role === 'hero' ? [1.96, 0.84] : [0.92, 0.92];
      pen.box(actor.at[0] - width / 2, actor.at[1] - height / 2, width, height, 0.16, `${SULPHUR}22`, {
        colour: SULPHUR,
        width: 0.045,
      });
    }
    for (const pose of restage(posesAt(previous, frame, blend))) pen.at(...pose.at, () => drawPiece(pen, scene, pose));
    if (!hidesDice) drawEffects(pen, rules, frame, blend);
  });
}

function drawPiece(pen: Pen, { rules, pixelsPerTile }: ArenaScene, pose: Pose): void {
  const { id, seat, hp, maxHp, burning, presence, hurt } = pose;
  const { look, role } = rules.byId.get(id)!;
  if (look === null) return;
  const shake = 0.07 * hurt * Math.sin(hurt * 22);
  pen.fade(presence);
  if (hurt > 0) pen.glow(0, 0, 0.8, BLOOD, 0.8 * hurt);
  if (role === 'hero' && seat !== null) {
    place(pen, shake - 0.46, -0.02, 0.88, hp === 0 ? -1.3 : 0, () => stampFigure(pen, look, pixelsPerTile));
    paintNumber(pen, String(hp), 0.45, -0.08, 0.3, '#ffffff', true);
    pen.box(0.04, 0.17, 0.82, 0.13, 0.06, INK);
    if (hp > 0) pen.box(0.06, 0.19, (0.78 * hp) / maxHp, 0.09, 0.045, SIDES[seat].colour);
    return;
  }
  if (seat !== null) pen.glow(0, 0.05, 0.62, SIDES[seat].colour, 0.5);
  if (look.body === 'altar') pen.glow(0, -0.15, 0.7, look.colour, 0.45);
  paintBase(pen, seat);
  place(pen, shake, -0.06, 0.68 + 0.22 * presence, 0, () => stampFigure(pen, look, pixelsPerTile));
  if (hp > 0) paintHp(pen, seat, hp, maxHp);
  if (burning > 0) paintBurning(pen, burning);
}
