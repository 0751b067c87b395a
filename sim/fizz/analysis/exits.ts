// A bound on how soon a runner can be out of a blast. It only steers the search, and is never too high.
import { TILE_COUNT, TILE_UNITS, columnOf, neighbour, rowOf } from '../grid.ts';
import type { DrillGround, Stance } from './drill-ground.ts';

const HALF_TILE = TILE_UNITS / 2;

/** The positions, in units, that a runner's centre passes on first leaving the foam by one edge of one tile. */
export interface Exit {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Units a step: `first` for the next `firstSteps` steps, and `later` after them. */
export interface Pace {
  readonly first: number;
  readonly firstSteps: number;
  readonly later: number;
}

export function exitsOf(ground: DrillGround, foam: Uint8Array): Exit[] {
  const exits: Exit[] = [];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (foam[tile] === 0) continue;
    for (let direction = 0; direction < 4; direction++) {
      const beyond = neighbour(tile, direction);
      if (foam[beyond] === 0 && !ground.isWall(beyond)) exits.push(exitOf(ground, tile, direction));
    }
  }
  return exits;
}

function exitOf(ground: DrillGround, tile: number, direction: number): Exit {
  const beyond = neighbour(tile, direction);
  // A box never overlaps a wall, so a wall beside either tile narrows the way.
  const room = (side: number): number =>
    ground.isWall(neighbour(tile, side)) || ground.isWall(neighbour(beyond, side)) ? ground.rules.slack : HALF_TILE;
  const [x, y] = [columnOf(tile) * TILE_UNITS, rowOf(tile) * TILE_UNITS];
  const edge = (direction & 1 ? 1 : -1) * (HALF_TILE + 1);
  return direction >> 1 === 0
    ? { left: x - room(2), right: x + room(3), top: y + edge, bottom: y + edge }
    : { left: x + edge, right: x + edge, top: y - room(0), bottom: y + room(1) };
}

/** Infinity if there is no exit, or no speed to reach one. */
export function fewestStepsToExit(exits: readonly Exit[], stance: Stance, pace: Pace): number {
  const x = columnOf(stance.tile) * TILE_UNITS + stance.offsetX;
  const y = rowOf(stance.tile) * TILE_UNITS + stance.offsetY;
  let fewest = Infinity;
  for (const { left, right, top, bottom } of exits) {
    fewest = Math.min(fewest, stepsToCover(Math.max(0, left - x, x - right), Math.max(0, top - y, y - bottom), pace));
  }
  return fewest;
}

/** A step moves along one axis only. */
function stepsToCover(across: number, down: number, { first, firstSteps, later }: Pace): number {
  if (firstSteps === 0) return stepsAt(across, later) + stepsAt(down, later);
  const atFirst = stepsAt(across, first) + stepsAt(down, first);
  if (atFirst <= firstSteps) return atFirst;
  return firstSteps + stepsAt(Math.max(1, across + down - first * firstSteps), later);
}

function stepsAt(units: number, speed: number): number {
  return units === 0 ? 0 : Math.ceil(units / speed);
}
