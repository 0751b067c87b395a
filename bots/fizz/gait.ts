// How a player's offset within a tile turns into steps and button presses.
import { Direction, TILE_UNITS } from '../../sim/fizz/grid.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import type { Rules } from '../../sim/fizz/rules.ts';

/** How far the player is past their tile's centre, seen along `direction`. */
export function offsetAlong(chugger: Chugger, direction: number): number {
  const offset = direction < Direction.Left ? chugger.offsetY : chugger.offsetX;
  return direction & 1 ? offset : 0 - offset;
}

/** The direction back to the centre of the lane that runs along `direction`. */
export function towardLane(chugger: Chugger, direction: number): number {
  if (direction < Direction.Left) return chugger.offsetX > 0 ? Direction.Left : Direction.Right;
  return chugger.offsetY > 0 ? Direction.Up : Direction.Down;
}

/** The sideways steps until the box fits that lane, or is as near as this speed can bring it. */
export function stepsToLane(rules: Rules, chugger: Chugger, direction: number, speed: number): number {
  const excess = Math.abs(offsetAlong(chugger, direction ^ 2)) - Math.max(rules.slack, speed >> 1);
  return excess > 0 ? ceilingOf(excess, speed) : 0;
}

/** The steps, once in the lane, until the player's centre is in the next tile. */
export function stepsToEdge(chugger: Chugger, direction: number, speed: number): number {
  return ceilingOf(TILE_UNITS / 2 + 1 - offsetAlong(chugger, direction), speed);
}

export function stepsATile(speed: number): number {
  return ceilingOf(TILE_UNITS, speed);
}

/** A speed of 0 counts as the slowest that moves. */
function ceilingOf(units: number, speed: number): number {
  return speed > 0 ? ((units + speed - 1) / speed) | 0 : units;
}
