// What a can dropped on a tile would reach.
import { neighbour } from '../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../sim/fizz/kinds.ts';
import type { Board } from '../../sim/fizz/layout.ts';
import type { Forecast } from './forecast.ts';

/** The blocks that it would break and no other can will, less one for each pickup that it would destroy. */
export function digYield(board: Board, forecast: Forecast, origin: number, range: number): number {
  let blocks = 0;
  for (let direction = 0; direction < 4; direction++) {
    for (let tile = origin, length = range; length > 0; length--) {
      tile = neighbour(tile, direction);
      if (board.isWall(tile)) {
        if (board.terrainAt(tile) === Terrain.Block && !forecast.willBreak(tile)) blocks++;
        break;
      }
      if (board.pickupAt(tile) !== Pickup.None) blocks--;
    }
  }
  return blocks;
}

export function isInBlast(board: Board, origin: number, range: number, target: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    for (let tile = origin, length = range; length >= 0 && !board.isWall(tile); length--) {
      if (tile === target) return true;
      tile = neighbour(tile, direction);
    }
  }
  return false;
}

export function reachesBlock(board: Board, origin: number, range: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    let tile = neighbour(origin, direction);
    for (let length = range; length > 1 && !board.isWall(tile); length--) tile = neighbour(tile, direction);
    if (board.terrainAt(tile) === Terrain.Block) return true;
  }
  return false;
}
