// The search moves in strides, not steps: into the next tile, a kick, or a short wait, each with or without a drop.
import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import { Direction, NO_DIRECTION, neighbour } from '../../../sim/fizz/grid.ts';
import type { Board, Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzState } from '../../../sim/fizz/state.ts';
import type { Forecast } from '../forecast.ts';
import { offsetAlong, stepsToEdge, stepsToLane, towardLane } from '../gait.ts';

export interface Stride {
  /** `NO_DIRECTION` to wait. */
  readonly direction: number;
  readonly drops: boolean;
}

export const STRIDES: readonly Stride[] = [false, true].flatMap((drops) =>
  [NO_DIRECTION, ...Object.values(Direction)].map((direction) => ({ direction, drops })),
);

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
export function meetsCan(board: Board, chugger: Chugger, direction: number): boolean {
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
  const leaves = move === 1 << direction && stepsToEdge(chugger, direction, speed) <= 1;
  return leaves ? Button.Drop : move | Button.Drop;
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
