// In tiles. An `age` goes from 0, when the effect begins, to 1, when it has gone.
import { lerp, type Pen } from '../core/pen.ts';
import { ALARM, FIRE, OUTLINE, WHITE, type Team } from './palette.ts';
import { scatter } from './scatter.ts';

type Point = readonly [number, number];

const SPARKS = 9;

/** A lance is one solid beam, and a blaster a row of bolts. */
export function paintBeam(pen: Pen, from: Point, to: Point, team: Team, isLance: boolean): void {
  const points = [...from, ...to];
  if (!isLance) pen.surface.setLineDash([0.22, 0.34]);
  pen.line(points, `${team.colour}66`, isLance ? 0.26 : 0.22);
  pen.line(points, team.colour, isLance ? 0.13 : 0.12);
  pen.line(points, WHITE, 0.045);
  pen.surface.setLineDash([]);
}

/** A thin line that dies away before it arrives. */
export function paintWhiff(pen: Pen, from: Point, to: Point, team: Team): void {
  for (const [start, end, opacity] of [[0.1, 0.4, 'aa'] as const, [0.45, 0.65, '55'] as const]) {
    const points = [start, end].flatMap((share) => [lerp(from[0], to[0], share), lerp(from[1], to[1], share)]);
    pen.line(points, team.colour + opacity, 0.05);
  }
}

export function paintImpact(pen: Pen, [x, y]: Point): void {
  pen.glow(x, y, 0.55, FIRE, 0.8);
  pen.disc(x, y, 0.1, WHITE);
}

/** Around (0, 0). `key` scatters its sparks. */
export function paintBlast(pen: Pen, team: Team, size: number, age: number, key: number): void {
  const reach = size * (0.45 + 0.75 * Math.sqrt(age));
  pen.fade(1 - age * age);
  pen.glow(0, 0, 1.3 * reach, team.colour, 0.7);
  pen.glow(0, 0, size * (0.8 - 0.5 * age), FIRE, 1);
  pen.disc(0, 0, reach, null, { colour: team.light, width: 0.09 * (1 - age) });
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = ((spark + scatter(key, spark)) * 2 * Math.PI) / SPARKS;
    const far = reach * (0.8 + 0.6 * scatter(key, spark + SPARKS));
    const ends = [0.75, 1].flatMap((share) => [share * far * Math.cos(angle), share * far * Math.sin(angle)]);
    pen.line(ends, spark % 2 === 0 ? FIRE : team.colour, 0.07);
  }
}

/** A warning sign around (0, 0), one unit across. */
export function paintAlarm(pen: Pen): void {
  pen.polygon([0, -0.5, 0.55, 0.42, -0.55, 0.42], ALARM, { colour: OUTLINE, width: 0.08 });
  pen.line([0, -0.17, 0, 0.08], WHITE, 0.12);
  pen.disc(0, 0.26, 0.07, WHITE);
}
