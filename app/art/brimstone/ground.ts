// The arena, in tiles, with its top left corner at (0, 0).
import { COLUMNS, has, HOME, LANES, ROWS, TILES, xOf, yOf } from '../../../sim/brimstone/grid.ts';
import { mix, type Pen } from '../core/pen.ts';
import { scatter } from '../core/shapes.ts';
import { EMBER, INK, NIGHT, SIDES, STONES, SULPHUR } from './palette.ts';

export function paintGround(pen: Pen): void {
  pen.box(-0.05, -0.05, COLUMNS + 0.1, ROWS + 0.1, 0.12, INK);
  pen.wash(0.04, 0.04, COLUMNS - 0.08, ROWS - 0.08, [INK, '#7a2a14', EMBER, '#7a2a14', INK]);
  for (let tile = 0; tile < TILES; tile++) pen.at(xOf(tile), yOf(tile), () => paintStone(pen, tile));
}

function paintStone(pen: Pen, tile: number): void {
  const [x, y] = [xOf(tile), yOf(tile)];
  const home = HOME.findIndex((mask) => has(mask, tile));
  const plain = mix(STONES[(x + y) % 2], '#ffffff', has(LANES, tile) ? 0.07 : 0);
  const stone = home < 0 ? plain : mix(plain, SIDES[home].deep, 0.2);
  pen.box(0.018, 0.018, 0.964, 0.964, 0.08, mix(stone, NIGHT, 0.5));
  pen.box(0.018, 0.018, 0.964, 0.91, 0.08, stone);
  const [across, down] = [0.15 + 0.5 * scatter(x, y, 1), 0.15 + 0.5 * scatter(x, y, 2)];
  const crack = [across, down, across + 0.1, down + 0.06, across + 0.12, down + 0.16, across + 0.22, down + 0.19];
  if (scatter(x, y, 3) < 0.5) pen.line(crack, mix(stone, NIGHT, 0.35), 0.018);
  else pen.oval(across, down, 0.05, 0.03, mix(stone, '#ffffff', 0.06));

  // The lanes' last tiles point at the hero that they reach.
  if (!has(LANES, tile) || (y > 0 && y < ROWS - 1)) return;
  const [edge, inward] = y === 0 ? [0.1, 0.12] : [0.84, -0.12];
  pen.line([0.34, edge + inward, 0.5, edge, 0.66, edge + inward], mix(stone, SULPHUR, 0.5), 0.05);
}

/** Around (0, 0), as wide as the two lanes. */
export function paintPad(pen: Pen, seat: number): void {
  const { colour, deep } = SIDES[seat];
  pen.box(-0.98, -0.42, 1.96, 0.84, 0.2, mix(deep, NIGHT, 0.55), { colour: mix(colour, NIGHT, 0.45), width: 0.035 });
}
