// What marks a piece or a roll. Each is drawn around (0, 0), in tiles.
import { starPoints } from '../core/badges.ts';
import { mix, type Pen } from '../core/pen.ts';
import { paintNumber } from './numerals.ts';
import { BLOOD, BONE, EMBER, INK, LIFE, NIGHT, SIDES, SULPHUR } from './palette.ts';
import { flame } from './parts.ts';

const EDGE = { colour: INK, width: 0.03 };

/** Under a piece's feet. A null seat is nobody's. */
export function paintBase(pen: Pen, seat: number | null): void {
  if (seat === null) return pen.oval(0, 0.31, 0.38, 0.12, '#00000055');
  pen.oval(0, 0.29, 0.41, 0.15, SIDES[seat].deep, { colour: SIDES[seat].colour, width: 0.05 });
}

export function paintHp(pen: Pen, seat: number | null, hp: number, maxHp: number): void {
  const { colour, deep, badge } = seat === null ? { colour: BONE, deep: '#4a4254', badge: 'square' } : SIDES[seat];
  pen.box(-0.42, 0.385, 0.6, 0.085, 0.04, INK);
  pen.box(-0.405, 0.4, 0.57 * Math.min(1, hp / maxHp), 0.055, 0.027, 2 * hp > maxHp ? LIFE : SULPHUR);
  pen.box(0.11, 0.14, 0.37, 0.34, badge === 'circle' ? 0.17 : 0.04, deep, { colour, width: 0.03 });
  paintNumber(pen, String(hp), 0.295, 0.31, hp > 99 ? 0.11 : 0.155, '#ffffff');
}

export function paintBurning(pen: Pen, amount: number): void {
  pen.path(flame(0.33, -0.1, 0.17), EMBER, EDGE);
  paintNumber(pen, String(amount), 0.32, -0.21, 0.11, INK);
}

/** One unit across. */
export function paintDie(pen: Pen, die: number, isHit: boolean): void {
  const colour = die === 20 ? SULPHUR : isHit ? BONE : mix(BLOOD, NIGHT, 0.35);
  pen.polygon(starPoints(3, 0.52, 0.52), mix(colour, INK, 0.25), { colour: INK, width: 0.07 });
  pen.polygon(starPoints(3, 0.49, 0.3), colour);
  paintNumber(pen, String(die), 0, 0.03, 0.36, isHit ? INK : '#ffffff');
}

export function paintCardBack(pen: Pen, width: number, height: number): void {
  pen.box(0, 0, width, height, 0.06, '#4a2233', { colour: mix(SULPHUR, NIGHT, 0.5), width: 0.03 });
  pen.path(flame(width / 2, height * 0.7, width / 4), mix(SULPHUR, NIGHT, 0.3));
}
