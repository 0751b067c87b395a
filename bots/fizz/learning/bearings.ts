// The eight ways to turn and mirror the board. A policy always sees the one that puts its rival below it and no
// farther to the right than down, so what it learns in one of them holds in all.
import { DELTA_X, DELTA_Y, HEIGHT, TILE_COUNT, WIDTH, columnOf, rowOf, tileAt } from '../../../sim/fizz/grid.ts';
import { CHOICES, Choice } from './choices.ts';

const RADIUS = 4;

/** The tiles within that many of a player, as [x, y] from theirs, nearest first. */
const AROUND = Array.from({ length: (2 * RADIUS + 1) * (2 * RADIUS + 1) }, (_, index) => [
  (index % (2 * RADIUS + 1)) - RADIUS,
  Math.floor(index / (2 * RADIUS + 1)) - RADIUS,
])
  .filter(([x, y]) => Math.abs(x) + Math.abs(y) <= RADIUS)
  .sort(([x, y], [otherX, otherY]) => Math.abs(x) + Math.abs(y) - Math.abs(otherX) - Math.abs(otherY));

export const WINDOW_TILES = AROUND.length;

export class Bearing {
  /** The true direction for each that the policy sees. */
  readonly directions: Uint8Array;
  /** The true choice for each of its outputs. */
  readonly order: Uint8Array;
  /** The tiles around each tile, at `tile * WINDOW_TILES`. */
  readonly windows = new Uint8Array(TILE_COUNT * WINDOW_TILES);

  constructor(
    private readonly signX: number,
    private readonly signY: number,
    private readonly swaps: boolean,
  ) {
    const all = [0, 1, 2, 3];
    const isSeenAs = (actual: number, seen: number): boolean =>
      this.across(DELTA_X[actual], DELTA_Y[actual]) === DELTA_X[seen] &&
      this.down(DELTA_X[actual], DELTA_Y[actual]) === DELTA_Y[seen];
    this.directions = Uint8Array.from(all, (seen) => all.findIndex((actual) => isSeenAs(actual, seen)));
    this.order = Uint8Array.from(CHOICES, (_, choice) => choice);
    for (const group of [Choice.Move, Choice.MoveAndDrop, Choice.MoveAndKick]) {
      for (const seen of all) this.order[group + seen] = group + this.directions[seen];
    }
    for (let at = 0; at < this.windows.length; at++) {
      const tile = Math.floor(at / WINDOW_TILES);
      const [x, y] = AROUND[at % WINDOW_TILES];
      this.windows[at] = tileAt(columnOf(tile) + signX * (swaps ? y : x), rowOf(tile) + signY * (swaps ? x : y));
    }
  }

  /** The two parts of a true displacement, as the policy sees it. */
  across(x: number, y: number): number {
    return this.swaps ? this.signY * y : this.signX * x;
  }
  down(x: number, y: number): number {
    return this.swaps ? this.signX * x : this.signY * y;
  }
}

export const MIDDLE_X = (WIDTH - 1) / 2;
export const MIDDLE_Y = (HEIGHT - 1) / 2;

/** Built when first needed, since most programs that load the roster never play a policy. */
const bearings: (Bearing | undefined)[] = Array.from({ length: 8 }, () => undefined);

/** On an axis where the two are level, the middle of the board stands in for the rival. */
export function bearingOf(tile: number, rivalTile: number): Bearing {
  const x = columnOf(rivalTile) - columnOf(tile);
  const y = rowOf(rivalTile) - rowOf(tile);
  const signX = (x || MIDDLE_X - columnOf(tile)) < 0 ? -1 : 1;
  const signY = (y || MIDDLE_Y - rowOf(tile)) < 0 ? -1 : 1;
  const swaps = Math.abs(x) > Math.abs(y);
  return (bearings[(signX < 0 ? 4 : 0) + (signY < 0 ? 2 : 0) + (swaps ? 1 : 0)] ??= new Bearing(signX, signY, swaps));
}
