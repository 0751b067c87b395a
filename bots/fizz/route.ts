import { Button, type FizzAction } from '../../sim/fizz/actions.ts';
import { Direction, OUTSIDE, TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import { NEVER, type Forecast } from './forecast.ts';
import { offsetAlong, stepsToEdge, stepsToLane, towardLane } from './gait.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, tileOf, type Search } from './search.ts';

/** A way passes a tile at most once in each of its lulls. */
const MAX_LENGTH = 4 * TILE_COUNT;

/** A way to a goal, and the button presses that follow it. */
export class Route {
  goal: number = OUTSIDE;
  /** The goal is first, and the next tile to enter is at `left - 1`. */
  private readonly tiles = new Uint8Array(MAX_LENGTH);
  private readonly directions = new Uint8Array(MAX_LENGTH);
  /** The round's step before which each must not be entered. */
  private readonly opensAt = new Int16Array(MAX_LENGTH);
  /** The step by which each will have been entered. */
  private readonly enteredAt = new Int16Array(MAX_LENGTH);
  private left = 0;

  get isDone(): boolean {
    return this.left === 0;
  }

  /** The tiles still to enter, in order. */
  path(): number[] {
    return [...this.tiles.subarray(0, this.left)].reverse();
  }

  take(search: Search, goal: number, now: number): void {
    this.goal = tileOf(goal);
    this.left = 0;
    for (let stop = goal; search.cameFrom(stop) !== NO_STOP; stop = search.cameFrom(stop)) {
      this.tiles[this.left] = tileOf(stop);
      this.directions[this.left] = directionBetween(tileOf(search.cameFrom(stop)), tileOf(stop));
      this.enteredAt[this.left] = now + search.enteredIn(stop);
      this.opensAt[this.left++] = now + search.opensIn(stop);
    }
  }

  /** Call when the player has entered another tile. False, and the route is dropped, if they have strayed. */
  noteEntry(tile: number): boolean {
    const isOnRoute = this.left > 0 && this.tiles[this.left - 1] === tile;
    this.left = isOnRoute ? this.left - 1 : 0;
    return isOnRoute;
  }

  /** Whether the rest of the way still works in its planned time, and still ends in a haven. */
  holds({ me, now }: Scene, forecast: Forecast, margin: number): boolean {
    let tile = me.tile;
    let since = 0;
    for (let index = this.left - 1; index >= 0; index--) {
      const entry = this.enteredAt[index] - now;
      if (entry <= 0 || !forecast.isHarmless(tile, since, entry + margin - 1)) return false;
      tile = this.tiles[index];
      since = Math.max(1, this.opensAt[index] - now);
      if (forecast.opensIn(tile) > since) return false;
    }
    return forecast.isHarmless(tile, since, NEVER - 1);
  }

  steer({ board, rules, me, now }: Scene, speed: number): FizzAction {
    if (this.left === 0) {
      if (stepsToLane(rules, me, Direction.Up, speed) > 0) return 1 << towardLane(me, Direction.Up);
      return stepsToLane(rules, me, Direction.Left, speed) > 0 ? 1 << towardLane(me, Direction.Left) : Button.Wait;
    }
    const next = this.left - 1;
    const direction = this.directions[next];
    if (stepsToLane(rules, me, direction, speed) > 0) return 1 << towardLane(me, direction);

    const opensIn = this.opensAt[next] - now;
    const isEarly = opensIn > 1 && stepsToEdge(me, direction, speed) < opensIn;
    // It never walks into a can, which might kick it.
    const mustWait = isEarly || board.isObstacle(this.tiles[next]);
    return mustWait && offsetAlong(me, direction) + speed > rules.slack ? Button.Wait : 1 << direction;
  }
}

function directionBetween(from: number, to: number): number {
  let direction = 0;
  while (neighbour(from, direction) !== to) direction++;
  return direction;
}
