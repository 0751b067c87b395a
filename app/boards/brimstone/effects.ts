// Blows on their way, and the dice and numbers that they leave. Drawn from the middle of tile (0, 0).
import type { BrimstoneEvent } from '../../../sim/brimstone/events.ts';
import type { BrimstoneFrame } from '../../../sim/brimstone/frame.ts';
import { ROWS } from '../../../sim/brimstone/grid.ts';
import type { Rules } from '../../../sim/brimstone/rules.ts';
import type { Point } from '../../../sim/core/game.ts';
import { paintNumber } from '../../art/brimstone/numerals.ts';
import { BONE, EMBER, FROST, LIFE, SULPHUR } from '../../art/brimstone/palette.ts';
import { paintDie } from '../../art/brimstone/tokens.ts';
import { lerp, mix, type Pen } from '../../art/core/pen.ts';
import { place, scatter } from '../../art/core/shapes.ts';
import { easeOut, overshoot, progress } from '../core/motion.ts';
import { beatsOf } from './beats.ts';

export function drawEffects(pen: Pen, rules: Rules, frame: BrimstoneFrame, blend: number): void {
  const { walked, landed } = beatsOf(frame);
  if (blend < landed) {
    if (blend > walked) drawBlows(pen, rules, frame.events, progress(blend, walked, landed));
    return;
  }
  const share = progress(blend, landed, 1);
  for (const event of frame.events) drawSparks(pen, event, share);
  for (const event of frame.events) drawFigures(pen, event, share);
}

function drawBlows(pen: Pen, rules: Rules, events: readonly BrimstoneEvent[], share: number): void {
  let last: Point | undefined;
  for (const { id, at, roll } of events) {
    const blueprint = rules.byId.get(id ?? '');
    if (!roll || !blueprint) continue;
    const colour = mix(blueprint.look?.colour ?? BONE, '#ffffff', 0.35);
    const from = blueprint.shape === 'chain' ? (last ?? at) : at;
    const point = (part: number): number[] => [lerp(from[0], roll.at[0], part), lerp(from[1], roll.at[1], part)];
    last = roll.at;
    if (blueprint.shape === 'chain') {
      const bolt = [0, 1, 2, 3, 4, 5].flatMap((joint) =>
        point((share * joint) / 5).map(
          (value, axis) => value + (joint % 5 && 0.3 * scatter(joint, axis, roll.die) - 0.15),
        ),
      );
      pen.line(bolt, colour, 0.11);
      pen.line(bolt, '#ffffff', 0.04);
    } else if (blueprint.isMelee) {
      if (share > 0.4) pen.arc(roll.at[0] - 0.2, roll.at[1] + 0.2, 0.55, -0.08, 0.36 * share, BONE, 0.09 * share);
    } else if (blueprint.shape === 'cone') {
      for (const part of [0.4, 0.6, 0.8, 1]) {
        const [x, y] = point(part * share);
        pen.glow(x, y, 0.2 + 0.5 * part * share, colour, 0.9);
      }
    } else {
      pen.line([...point(Math.max(0, share - 0.25)), ...point(share)], colour, 0.08);
      pen.glow(point(share)[0], point(share)[1], 0.22, '#ffffff', 0.9);
    }
  }
}

const SPARKS: Partial<Record<BrimstoneEvent['type'], string>> = {
  hit: SULPHUR,
  defeat: EMBER,
  destroy: BONE,
  chill: FROST,
  heal: LIFE,
};

function drawSparks(pen: Pen, { type, at, roll }: BrimstoneEvent, share: number): void {
  const colour = SPARKS[type];
  if (colour === undefined || share >= 0.8) return;
  const [x, y] = roll?.at ?? at;
  for (let spark = 0; spark < 9; spark++) {
    const [angle, reach] = [0.7 * spark + x, (0.3 + 0.5 * scatter(spark, 0, type.length)) * easeOut(share / 0.8)];
    pen.disc(x + reach * Math.cos(angle), y + reach * Math.sin(angle), 0.08 * (0.8 - share), colour);
  }
}

function drawFigures(pen: Pen, { type, at, roll, amount }: BrimstoneEvent, share: number): void {
  const [x, y] = roll?.at ?? at;
  // A pad shows its hero's hit points, so the die and the damage stand beside it.
  const [aside, down] = y < 0 || y >= ROWS ? [1.15, 0.24] : [0, 0];
  const grown = overshoot(progress(share, 0, 0.35));
  if (roll)
    place(pen, x - 0.27 - aside, y - 0.24 + down, 0.5 * grown, 2 * (1 - progress(share, 0, 0.3)), () =>
      paintDie(pen, roll.die, type === 'hit'),
    );
  const rise = 0.14 * easeOut(share);
  if (type === 'hit')
    paintNumber(pen, `-${amount}`, x + 0.22 + aside, y - 0.12 + down - rise, 0.26 * grown, SULPHUR, true);
  if (type === 'harm') paintNumber(pen, `-${amount}`, x - 0.2, y + 0.26 - rise, 0.21 * grown, EMBER, true);
  if (type === 'heal') paintNumber(pen, `+${amount}`, x + 0.2, y - 0.12 - rise, 0.21 * grown, LIFE, true);
}
