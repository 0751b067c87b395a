// How far things are on foot: facts for a learner to weigh. Nothing here chooses a move.
import { TILE_COUNT, neighbour } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import { NEVER } from '../forecast.ts';
import { stepsATile, stepsToEdge, stepsToLane } from '../gait.ts';
import type { Outlook } from './outlook.ts';

const MAX_COVER_TILES = 6;

// Working space, filled anew by each walk. A tile has been reached if its mark is the walk's.
const marks = new Float64Array(TILE_COUNT + 1);
const queue = new Uint8Array(TILE_COUNT);
const depths = new Uint8Array(TILE_COUNT);
const spares = new Int16Array(TILE_COUNT);
const firstSteps = new Uint8Array(TILE_COUNT);
let mark = 0;

/** By the direction in which a walk sets out. A distance is in tiles, and 0 where there is no such walk. */
export class Walks {
  /** To the nearest tile that nothing threatens, without waiting and without being caught on the way. */
  readonly cover = new Uint8Array(4);
  /** The steps that could be wasted on that walk. */
  readonly spareSteps = new Int16Array(4);
  /** To the nearest of each whose shortest way starts in that direction, whatever the danger. */
  readonly pickup = new Uint8Array(4);
  readonly block = new Uint8Array(4);
  /** How many tiles have such a way. */
  readonly room = new Uint8Array(4);

  findCover(view: FizzView, outlook: Outlook, chugger: Chugger): void {
    for (let direction = 0; direction < 4; direction++) {
      this.cover[direction] = 0;
      if (!view.board.isWall(neighbour(chugger.tile, direction))) this.walkToCover(view, outlook, chugger, direction);
    }
  }

  private walkToCover({ board, rules }: FizzView, outlook: Outlook, chugger: Chugger, first: number): void {
    const speed = rules.speedOf(chugger);
    const tileSteps = stepsATile(speed);
    const setOutSteps = stepsToLane(rules, chugger, first, speed) + stepsToEdge(chugger, first, speed);
    const origin = chugger.tile;
    marks[origin] = ++mark;
    queue[0] = origin;
    depths[origin] = 0;
    spares[origin] = Math.max(-1, outlook.lethalFrom(origin, 1) - setOutSteps);

    for (let head = 0, tail = 1; head < tail; head++) {
      const tile = queue[head];
      const depth = depths[tile];
      if (spares[tile] < 0 || depth === MAX_COVER_TILES) continue;
      const entry = setOutSteps + depth * tileSteps;
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(tile, direction);
        if ((depth === 0 && direction !== first) || marks[next] === mark || board.isWall(next)) continue;
        if (outlook.forecast.opensIn(next) > entry) continue;
        const lethalIn = outlook.lethalFrom(next, entry);
        if (lethalIn === NEVER) {
          this.cover[first] = depth + 1;
          this.spareSteps[first] = spares[tile];
          return;
        }
        marks[next] = mark;
        depths[next] = depth + 1;
        spares[next] = Math.max(-1, Math.min(spares[tile], lethalIn - entry - tileSteps));
        queue[tail++] = next;
      }
    }
  }

  survey({ board }: FizzView, { forecast }: Outlook, origin: number): void {
    const { pickup, block, room } = this;
    for (let direction = 0; direction < 4; direction++) pickup[direction] = block[direction] = room[direction] = 0;
    marks[origin] = ++mark;
    queue[0] = origin;
    depths[origin] = firstSteps[origin] = 0;

    for (let head = 0, tail = 1; head < tail; head++) {
      const tile = queue[head];
      const depth = depths[tile];
      let isByBlock = false;
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(tile, direction);
        if (board.isObstacle(next)) {
          isByBlock ||= board.terrainAt(next) === Terrain.Block && !forecast.willBreak(next);
        } else if (marks[next] !== mark) {
          marks[next] = mark;
          depths[next] = depth + 1;
          firstSteps[next] = depth === 0 ? 1 << direction : firstSteps[tile];
          queue[tail++] = next;
        } else if (depths[next] > depth) {
          firstSteps[next] |= firstSteps[tile];
        }
      }
      const hasPickup = board.pickupAt(tile) !== Pickup.None;
      for (let rest = firstSteps[tile]; rest !== 0; rest &= rest - 1) {
        const first = 31 - Math.clz32(rest & -rest);
        room[first]++;
        if (hasPickup && pickup[first] === 0) pickup[first] = depth;
        if (isByBlock && block[first] === 0) block[first] = depth;
      }
    }
  }
}
