// What a tick's events look like. A paused frame shows them all, so nothing here fades before its tick is over.
import type { Point } from '../../../sim/core/game.ts';
import type { ScraplineEvent, ScraplineFrame } from '../../../sim/scrapline/frame-types.ts';
import { lerp, type Pen } from '../../art/core/pen.ts';
import { paintAlarm, paintBeam, paintBlast, paintImpact, paintWhiff } from '../../art/scrapline/effects.ts';
import { paintCube } from '../../art/scrapline/ground.ts';
import { BLOCK_PLACES, paintBlock } from '../../art/scrapline/hq.ts';
import { ALARM, ENERGY, MEND, TEAMS, WHITE } from '../../art/scrapline/palette.ts';
import { scatter } from '../../art/scrapline/scatter.ts';
import { easeOut, progress } from '../core/motion.ts';
import { blocksLost, centreOf, findRig, FIRE_BEGINS, keyOf, SHOTS_LAND, type ScraplineScene } from './scene.ts';

/** For how long a blast or a flying block outlasts its tick. */
const AFTERMATH_TICKS = 2;
const BLAST_SIZES = { light: 0.8, medium: 1, heavy: 1.4 };
const HQ_BLAST_SIZE = 3.2;
const MUZZLE_TILES = 0.45;

const between = (from: Point, to: Point, share: number): Point => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
];

export function drawAction(pen: Pen, scene: ScraplineScene): void {
  const { frame, previous, blend, trail = [], linger = 0 } = scene;
  for (const event of frame.events) drawEvent(pen, scene, event);

  const frames = frame.step === 0 ? [] : [...trail, previous, frame].slice(-2 - AFTERMATH_TICKS);
  frames.slice(1).forEach((later, at) => {
    const age = (frame.step - later.step + blend + linger - SHOTS_LAND) / AFTERMATH_TICKS;
    if (age >= 0 && age < 1) drawAftermath(pen, frames[at], later, age);
  });
  frame.sides.forEach(({ hq, silentTicks }) => {
    if (silentTicks === 0) return;
    pen.box(hq.x - 0.3, hq.y - 0.3, 2.6, 2.6, 0.25, null, { colour: ALARM, width: 0.14 });
    pen.at(hq.x + 2.2, hq.y - 0.2, () => paintAlarm(pen));
  });
}

function drawEvent(pen: Pen, { frame, previous, blend }: ScraplineScene, event: ScraplineEvent): void {
  const { type, seats, rig, at, to } = event;
  if (at === undefined) return;
  const [from, target, team] = [centreOf(at), centreOf(to ?? at), TEAMS[seats[0]]];
  const muzzle = between(
    from,
    target,
    MUZZLE_TILES / Math.max(1, Math.hypot(target[0] - from[0], target[1] - from[1])),
  );
  const shot = between(muzzle, target, progress(blend, FIRE_BEGINS, SHOTS_LAND));

  if ((type === 'shot' || type === 'hqHit') && blend >= FIRE_BEGINS) {
    paintBeam(pen, muzzle, shot, team, findRig(previous, seats[0], rig)?.modules.includes('lance') ?? false);
    if (blend >= SHOTS_LAND) paintImpact(pen, target);
  } else if (type === 'whiff' && blend >= FIRE_BEGINS) paintWhiff(pen, muzzle, shot, team);
  else if (type === 'mine') {
    pen.line([...between(from, target, 0.4), ...between(from, target, 0.8)], `${ENERGY}aa`, 0.1);
    paintCube(pen, ...between(target, from, 0.2 + 0.3 * blend), 0.16);
  } else if (type === 'transfer') paintCube(pen, ...between(from, target, 0.2 + 0.4 * blend), 0.26);
  else if (type === 'deposit') {
    const { hq } = frame.sides[seats[0]];
    paintCube(pen, ...between(from, [hq.x + 1, hq.y + 1], 0.55 * blend), 0.3);
  } else if (type === 'repair') {
    pen.line([...between(from, target, 0.35), ...between(from, target, 0.65)], MEND, 0.09);
    pen.disc(...target, 0.42 + 0.16 * blend, null, { colour: `${MEND}aa`, width: 0.06 });
  } else if (type === 'bounce')
    pen.disc(...between(from, target, 0.5), 0.2 * blend, null, { colour: `${WHITE}99`, width: 0.05 });
  else if (type === 'collision' && blend >= FIRE_BEGINS) paintImpact(pen, target);
  else if (type === 'refused') {
    pen.at(from[0] + 0.35, from[1] - 0.4, () => {
      pen.scale(0.7);
      paintAlarm(pen);
    });
  }
}

/** What was destroyed between two frames. */
function drawAftermath(pen: Pen, before: ScraplineFrame, after: ScraplineFrame, age: number): void {
  for (const { type, seats, rig, at } of after.events) {
    if (type !== 'wreck' || at === undefined) continue;
    const size = BLAST_SIZES[findRig(before, seats[0], rig)?.chassis ?? 'light'];
    pen.at(...centreOf(at), () => paintBlast(pen, TEAMS[seats[0]], size, age, keyOf(at) + after.step));
  }
  after.sides.forEach((side, seat) => {
    const [first, end] = [before.sides[seat], side].map((one) => Math.floor(blocksLost(one)));
    pen.at(side.hq.x + 1, side.hq.y + 1, () => {
      pen.turn(seat * Math.PI);
      for (let block = first; block < end; block++) drawFlyingBlock(pen, seat, block, age);
      if (side.hq.hp === 0 && first < end) paintBlast(pen, TEAMS[seat], HQ_BLAST_SIZE, age, seat);
    });
  });
}

function drawFlyingBlock(pen: Pen, seat: number, block: number, age: number): void {
  const [x, y] = BLOCK_PLACES[block];
  for (let piece = 0; piece < 3; piece++) {
    const angle = Math.atan2(y, x) + 2.4 * (scatter(block, piece) - 0.5);
    const far = (0.8 + 1.4 * scatter(block, piece + 3)) * easeOut(age);
    pen.at(x + far * Math.cos(angle), y + far * Math.sin(angle), () => {
      pen.fade(1 - age * age);
      pen.turn(9 * age * (scatter(block, piece + 6) - 0.5));
      pen.scale(0.6);
      paintBlock(pen, TEAMS[seat]);
    });
  }
}
