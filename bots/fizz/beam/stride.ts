// The search moves in strides, not steps: into the next tile, a kick, or a short wait, each with or without a drop.
import { Button, directionPressed, type FizzAction } from '../../../sim/fizz/actions.ts';
import { Direction, NO_DIRECTION, TILE_UNITS, WIDTH, neighbour } from '../../../sim/fizz/grid.ts';
import type { Board, Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzState } from '../../../sim/fizz/state.ts';
import type { Forecast } from '../forecast.ts';
import { offsetAlong, stepsATile, stepsToEdge, stepsToLane, towardLane } from '../gait.ts';

export interface Stride {
  /** `NO_DIRECTION` to wait. */
  readonly direction: number;
  readonly drops: boolean;
}

export const STRIDES: readonly Stride[] = [false, true].flatMap((drops) =>
  [NO_DIRECTION, ...Object.values(Direction)].map((direction) => ({ direction, drops })),
);

const WAIT_STEPS = 3;
export const MAX_STRIDE_STEPS = 30;

/** A walk may take twice a tile's time, which leaves room to wait for foam to clear. */
export function mostStepsOf({ rules }: FizzState, chugger: Chugger, { direction }: Stride): number {
  return direction === NO_DIRECTION ? WAIT_STEPS : Math.min(MAX_STRIDE_STEPS, 2 * stepsATile(rules.speedOf(chugger)));
}

export function isPossible({ board, rules }: FizzState, chugger: Chugger, { direction, drops }: Stride): boolean {
  if (drops && (chugger.glue > 0 || rules.cansFreeOf(chugger) <= 0 || board.hasCan(chugger.tile))) return false;
  if (direction === NO_DIRECTION) return true;
  const next = neighbour(chugger.tile, direction);
  if (board.isWall(next)) return false;
  return (
    !meetsCan(board, chugger, direction) || (chugger.iceCubes > 0 && !board.isObstacle(neighbour(next, direction)))
  );
}

/** Whether a can that the player cannot walk back onto is in the next tile. */
function meetsCan(board: Board, chugger: Chugger, direction: number): boolean {
  const next = neighbour(chugger.tile, direction);
  return board.hasCan(next) && (board.canAt(next).walkers & (1 << chugger.seat)) === 0;
}

/** The buttons for one step of a stride. `forecast` was made `elapsed` steps ago, when the stride began. */
export function press(
  state: FizzState,
  chugger: Chugger,
  stride: Stride,
  forecast: Forecast,
  elapsed: number,
): FizzAction {
  const { direction } = stride;
  const speed = state.rules.speedOf(chugger);
  const move =
    direction === NO_DIRECTION
      ? settle(state, chugger, speed)
      : head(state, chugger, direction, speed, forecast, elapsed);
  if (!stride.drops || elapsed > 0) return move;
  // A can lands where the step's move ends.
  return leavesTile(state, chugger, move) ? Button.Drop : move | Button.Drop;
}

/** Exactly where a player stands, as one number. */
export function placeOf({ x, y }: Chugger): number {
  return y * WIDTH * TILE_UNITS + x;
}

/** Whether these buttons would carry the player's centre over the edge of their tile, if nothing were in the way. */
export function leavesTile({ rules }: FizzState, chugger: Chugger, action: FizzAction): boolean {
  const direction = directionPressed(action, chugger);
  return direction !== NO_DIRECTION && stepsToEdge(chugger, direction, rules.speedOf(chugger)) <= 1;
}

function settle({ rules }: FizzState, chugger: Chugger, speed: number): FizzAction {
  if (stepsToLane(rules, chugger, Direction.Up, speed) > 0) return 1 << towardLane(chugger, Direction.Up);
  return stepsToLane(rules, chugger, Direction.Left, speed) > 0
    ? 1 << towardLane(chugger, Direction.Left)
    : Button.Wait;
}

function head(
  { board, rules }: FizzState,
  chugger: Chugger,
  direction: number,
  speed: number,
  forecast: Forecast,
  elapsed: number,
): FizzAction {
  if (meetsCan(board, chugger, direction)) return (1 << direction) | Button.Kick;
  const next = neighbour(chugger.tile, direction);
  if (stepsToLane(rules, chugger, direction, speed) > 0) {
    // In the open it can cut the corner.
    const inward = towardLane(chugger, direction);
    if (board.isObstacle(neighbour(next, inward ^ 1))) return 1 << inward;
  }
  const entry = elapsed + stepsToEdge(chugger, direction, speed);
  const isEarly = board.foamUntil(next) >= board.step + entry - elapsed || !forecast.isHarmless(next, entry, entry);
  return isEarly && offsetAlong(chugger, direction) + speed > rules.slack ? Button.Wait : 1 << direction;
}
