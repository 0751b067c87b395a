import { TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import { Terrain } from '../../sim/fizz/kinds.ts';
import type { Board } from '../../sim/fizz/layout.ts';

export const UNREACHABLE = 255;

/** Digging through a block takes about as long as walking this many tiles. */
const BLOCK_TILES = 5;

const queue = new Uint8Array(256);
const isQueued = new Uint8Array(TILE_COUNT + 1);

/** Fills `distances` with the tiles of walking and digging from `origin`. Cans are in nobody's way for long. */
export function measureDigging(board: Board, origin: number, distances: Uint8Array): void {
  distances.fill(UNREACHABLE);
  distances[origin] = 0;
  queue[0] = origin;
  for (let head = 0, tail = 1; head !== tail; head = (head + 1) & 0xff) {
    const tile = queue[head];
    isQueued[tile] = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(tile, direction);
      const isBlock = board.terrainAt(next) === Terrain.Block;
      const distance = distances[tile] + (isBlock ? BLOCK_TILES : 1);
      if (distance >= distances[next] || (board.isWall(next) && !isBlock)) continue;
      distances[next] = distance;
      if (isQueued[next] === 1) continue;
      isQueued[next] = 1;
      queue[tail] = next;
      tail = (tail + 1) & 0xff;
    }
  }
}
