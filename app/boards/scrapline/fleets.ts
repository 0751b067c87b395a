import type { Point } from '../../../sim/core/game.ts';
import type { RigFrame, ScraplineEvent } from '../../../sim/scrapline/frame-types.ts';
import { DIRECTION_LETTERS } from '../../../sim/scrapline/grid.ts';
import { lerp, type Pen } from '../../art/core/pen.ts';
import { TEAMS } from '../../art/scrapline/palette.ts';
import { paintCargo, paintGhost, paintRig } from '../../art/scrapline/rigs.ts';
import { easeOut, progress } from '../core/motion.ts';
import { centreOf, findRig, MOVES_END, SHOTS_LAND, type ScraplineScene } from './scene.ts';

const AIMED = new Set(['shot', 'hqHit', 'whiff', 'mine', 'transfer', 'repair']);
const BOUNCE_TILES = 0.3;
const TURN_END = 0.35;

const eventOf = (
  events: readonly ScraplineEvent[],
  { seat, id }: RigFrame,
  types: (type: string) => boolean,
): ScraplineEvent | undefined =>
  events.find((event) => event.rig === id && event.seats[0] === seat && types(event.type));

/** Toward what it works on, or else the way that it last went. In radians, clockwise from the right. */
function headingOf(rig: RigFrame, events: readonly ScraplineEvent[]): number {
  const { at, to } = eventOf(events, rig, (type) => AIMED.has(type)) ?? {};
  if (at && to && (at[0] !== to[0] || at[1] !== to[1])) return Math.atan2(to[1] - at[1], to[0] - at[0]);
  return ((DIRECTION_LETTERS.indexOf(rig.facing) - 1) * Math.PI) / 2;
}

export function drawFleets(pen: Pen, scene: ScraplineScene): void {
  const { frame, previous, blend } = scene;
  for (const ghost of frame.ghosts) {
    pen.at(...centreOf([ghost.x, ghost.y]), () => {
      pen.turn(ghost.seat * Math.PI);
      paintGhost(
        pen,
        ghost,
        TEAMS[ghost.seat],
        progress(ghost.buildTicks - ghost.readyIn + blend, 0, ghost.buildTicks),
      );
    });
  }
  // Until the shots land, this tick's wrecks are still rigs.
  for (const rig of blend < SHOTS_LAND ? previous.rigs : []) {
    const at = eventOf(frame.events, rig, (type) => type === 'wreck')?.at;
    if (at !== undefined) drawRig(pen, scene, { ...rig, x: at[0], y: at[1] });
  }
  for (const rig of frame.rigs) drawRig(pen, scene, rig);
}

function drawRig(pen: Pen, { frame, previous, blend }: ScraplineScene, rig: RigFrame): void {
  const before = findRig(previous, rig.seat, rig.id) ?? rig;
  const shown = blend < SHOTS_LAND ? before : rig;
  // A rig that does nothing but move takes the whole tick over it, so that a march does not stutter.
  const isWatched = frame.events.some(({ other, seats }) => other === rig.id && seats.at(-1) === rig.seat);
  const moved = progress(blend, 0, isWatched ? MOVES_END : 1);
  const heading = headingOf(rig, frame.events);
  const from = headingOf(before, previous.events);
  const turn = Math.atan2(Math.sin(heading - from), Math.cos(heading - from));
  const hasBounced = eventOf(frame.events, rig, (type) => type === 'bounce') !== undefined;
  const nudge = hasBounced ? BOUNCE_TILES * Math.sin(Math.PI * blend) : 0;
  const place: Point = [
    lerp(before.x, rig.x, moved) + nudge * Math.cos(heading),
    lerp(before.y, rig.y, moved) + nudge * Math.sin(heading),
  ];

  pen.at(...centreOf(place), () => {
    pen.at(0, 0, () => {
      pen.turn(from + turn * easeOut(progress(blend, 0, TURN_END)));
      paintRig(pen, rig, TEAMS[rig.seat], Math.min(1, shown.hp / rig.maxHp));
    });
    paintCargo(pen, shown.cargo);
  });
}
