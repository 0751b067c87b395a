import { Button, type FizzAction } from '../../sim/fizz/actions.ts';
import { Direction, NO_DIRECTION, TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import type { Forecast } from './forecast.ts';
import { offsetAlong, stepsToEdge, stepsToLane, towardLane } from './gait.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, tileOf, type Search } from './search.ts';

const MAX_LENGTH = 4 * TILE_COUNT;

/** A way to a goal, and the button presses that follow it. */
export class Route {
  goal = -1;
  /** The goal is first, and the next tile to enter is at `left - 1`. */
  private readonly tiles = new Uint8Array(MAX_LENGTH);
  /** The round's step before which each must not be entered. */
  private readonly opensAt = new Int32Array(MAX_LENGTH);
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
    for (let stop = goal; search.cameFrom[stop] !== NO_STOP; stop = search.cameFrom[stop]) {
      this.tiles[this.left] = tileOf(stop);
      this.opensAt[this.left++] = now + search.opensIn(stop);
    }
  }

  /** Notes the player's progress. False if they have strayed. */
  follow(tile: number): boolean {
    if (this.left > 0 && this.tiles[this.left - 1] === tile) this.left--;
    return this.left === 0 ? tile === this.goal : this.directionFrom(tile) !== NO_DIRECTION;
  }

  isThreatened(forecast: Forecast): boolean {
    for (let index = 0; index < this.left; index++) if (forecast.spells[this.tiles[index]] > 0) return true;
    return false;
  }

  steer({ board, rules, me, now }: Scene): FizzAction {
    const speed = rules.speedOf(me);
    if (this.left === 0) {
      if (stepsToLane(rules, me, Direction.Up, speed) > 0) return 1 << towardLane(me, Direction.Up);
      return stepsToLane(rules, me, Direction.Left, speed) > 0 ? 1 << towardLane(me, Direction.Left) : Button.Wait;
    }
    const direction = this.directionFrom(me.tile);
    if (stepsToLane(rules, me, direction, speed) > 0) return 1 << towardLane(me, direction);

    const offset = offsetAlong(me, direction) + speed;
    const isEarly = now + stepsToEdge(me, direction, speed) < this.opensAt[this.left - 1];
    // Walking into a can would kick it.
    const isBarred = board.isObstacle(this.tiles[this.left - 1]);
    return offset > rules.slack && (isEarly || isBarred) ? Button.Wait : 1 << direction;
  }

  private directionFrom(tile: number): number {
    for (let direction = 0; direction < 4; direction++) {
      if (neighbour(tile, direction) === this.tiles[this.left - 1]) return direction;
    }
    return NO_DIRECTION;
  }
}
