// An HQ is drawn around (0, 0), in tiles, with the enemy toward the bottom right.
import { mix, type Pen } from '../core/pen.ts';
import { OUTLINE, SPACE, WRECK, type Team } from './palette.ts';
import { scatter } from './scatter.ts';

const ROWS = 5;
export const HQ_BLOCKS = ROWS * ROWS;
const PITCH = 0.41;
const SIDE = 0.36;

/** The blocks' centres in the order in which they shatter: roughly from the enemy's corner back. */
export const BLOCK_PLACES: readonly (readonly [number, number])[] = Array.from({ length: HQ_BLOCKS }, (_, block) => {
  const [x, y] = [(block % ROWS) - 2, Math.floor(block / ROWS) - 2];
  return { x, y, rank: x + y + 2.6 * scatter(block, 0) };
})
  .sort((one, other) => other.rank - one.rank)
  .map(({ x, y }) => [x * PITCH, y * PITCH]);

/** `lost` counts the blocks that are gone. Its fraction cracks the next. */
export function paintHq(pen: Pen, team: Team, lost: number): void {
  pen.glow(0, 0, 3.2, team.colour, 0.34 * (1 - lost / HQ_BLOCKS));
  pen.box(-1.12, -1.12, 2.24, 2.24, 0.14, SPACE, { colour: mix(team.colour, team.dark, 0.55), width: 0.06 });
  BLOCK_PLACES.forEach(([x, y], block) => {
    pen.at(x, y, () => (block + 1 <= lost ? paintRubble(pen, block) : paintBlock(pen, team, block < lost)));
  });
}

export function paintBlock(pen: Pen, team: Team, isCracked = false): void {
  pen.box(-SIDE / 2, -SIDE / 2, SIDE, SIDE, 0.05, mix(team.colour, team.dark, 0.45));
  pen.box(-SIDE / 2 + 0.02, -SIDE / 2 + 0.02, SIDE - 0.04, SIDE - 0.04, 0.04, team.colour);
  pen.box(-0.08, -0.08, 0.16, 0.16, 0.03, team.light);
  if (isCracked) pen.line([-0.1, -0.18, 0.04, -0.04, -0.05, 0.05, 0.1, 0.18], OUTLINE, 0.06);
}

function paintRubble(pen: Pen, block: number): void {
  for (const piece of [0, 1]) {
    const [x, y] = [2, 4].map((part) => 0.24 * scatter(block, part + piece) - 0.16);
    pen.rect(x, y, 0.08, 0.06, WRECK.shade);
  }
}
