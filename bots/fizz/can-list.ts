import { TILE_COUNT } from '../../sim/fizz/grid.ts';

export const MAX_CANS = 2 * TILE_COUNT;

/** Cans that are on the board or imagined. Times are steps from now. */
export class CanList {
  readonly tile = new Uint8Array(MAX_CANS);
  readonly burstsIn = new Int16Array(MAX_CANS);
  readonly range = new Uint8Array(MAX_CANS);
  /** 0 for a can that is there already. */
  readonly placedIn = new Int16Array(MAX_CANS);
  /** Lower it to forget the cans that were added last. */
  count = 0;

  clear(): void {
    this.count = 0;
  }

  add(tile: number, burstsIn: number, range: number, placedIn: number): void {
    if (this.count === MAX_CANS) return;
    const index = this.count++;
    this.tile[index] = tile;
    this.burstsIn[index] = Math.max(1, burstsIn);
    this.range[index] = range;
    this.placedIn[index] = placedIn;
  }

  /** Copies all of `other` but the cans on `exceptTile`. */
  copyFrom(other: CanList, exceptTile: number): void {
    this.clear();
    for (let index = 0; index < other.count; index++) {
      if (other.tile[index] === exceptTile) continue;
      this.add(other.tile[index], other.burstsIn[index], other.range[index], other.placedIn[index]);
    }
  }
}
