import type { Look } from '../../../sim/brimstone/data/looks.ts';
import { mix, Pen, type Surface } from '../core/pen.ts';
import { scatter } from '../core/shapes.ts';
import { BEASTS } from './beasts.ts';
import { NIGHT } from './palette.ts';
import { paintParts, type Part } from './parts.ts';
import { HEADS, HELD, TORSOS } from './people.ts';

const BODIES: Readonly<Record<Look['body'], readonly Part[]>> = { ...TORSOS, ...BEASTS };

/** Around (0, 0), and one unit tall. */
export function paintFigure(pen: Pen, { body, head = 'hood', held, colour }: Look): void {
  const worn = body in TORSOS ? [...HEADS[head], ...(held ? HELD[held] : [])] : [];
  pen.at(0, 0, () => {
    pen.scale(0.01);
    paintParts(pen, [...BODIES[body], ...worn], colour);
  });
}

/** A card's picture: the figure before crags and a sun of its own colour. It fills the rectangle. */
export function paintPortrait(pen: Pen, look: Look, width: number, height: number): void {
  const { colour } = look;
  const size = Math.min(width, height);
  const salt = parseInt(colour.slice(1), 16) % 997;
  pen.wash(0, 0, width, height, [mix(colour, NIGHT, 0.82), mix(colour, NIGHT, 0.45)]);
  pen.disc(width / 2, height * 0.48, size * 0.42, mix(colour, NIGHT, 0.4));
  const crags = Array.from({ length: 9 }, (_, at) => [(at * width) / 8, height * (0.6 + 0.24 * scatter(at, 0, salt))]);
  pen.polygon([0, height, ...crags.flat(), width, height], mix(colour, NIGHT, 0.78));
  pen.at(width / 2, height * 0.54, () => {
    pen.scale(size * 0.94);
    paintFigure(pen, look);
  });
}

export function drawIcon(surface: Surface, pixels: number, margin: number): void {
  const pen = new Pen(surface);
  pen.wash(0, 0, pixels, pixels, [NIGHT, '#6b2418']);
  pen.at(pixels / 2, pixels / 2, () => {
    pen.scale(pixels * (1 - 2 * margin));
    paintFigure(pen, { body: 'altar', colour: '#f7b53a' });
  });
}
