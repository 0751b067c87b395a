// A bound on how soon a runner can be out of a blast. It only steers the search, and is never too high.
import { Direction, TILE_COUNT, TILE_UNITS, columnOf, neighbour, rowOf } from '../grid.ts';
import type { DrillGround, Stance } from './drill-ground.ts';

const HALF_TILE = TILE_UNITS / 2;

/** An edge from a tile of foam to a safe one. Lengths are in units, from that tile's centre. */
export interface Exit {
  readonly x: number;
  readonly y: number;
  readonly direction: number;
  /** How far to one side, and to the other, a runner may be as they cross. Left or up comes first. */
  readonly room: readonly number[];
  /** How far forward a runner may lean while they come from that side, before a wall is in their way. */
  readonly lean: readonly number[];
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
  const sides = direction >> 1 === 0 ? [Direction.Left, Direction.Right] : [Direction.Up, Direction.Down];
  const { slack } = ground.rules;
  const isWalled = (at: number, side: number): boolean => ground.isWall(neighbour(at, side));
  return {
    x: columnOf(tile) * TILE_UNITS,
    y: rowOf(tile) * TILE_UNITS,
    direction,
    room: sides.map((side) => (isWalled(tile, side) || isWalled(beyond, side) ? slack : HALF_TILE)),
    lean: sides.map((side) => (isWalled(beyond, side) ? slack : Infinity)),
  };
}

/** Infinity if there is no exit, or no speed to reach one. */
export function fewestStepsToExit(exits: readonly Exit[], stance: Stance, pace: Pace): number {
  const x = columnOf(stance.tile) * TILE_UNITS + stance.offsetX;
  const y = rowOf(stance.tile) * TILE_UNITS + stance.offsetY;
  let fewest = Infinity;
  for (const exit of exits) {
    const isUpright = exit.direction >> 1 === 0;
    const forward = (isUpright ? y - exit.y : x - exit.x) * (exit.direction & 1 ? 1 : -1);
    const aside = isUpright ? x - exit.x : y - exit.y;
    const side = aside < 0 ? 0 : 1;
    const sideways = Math.max(0, Math.abs(aside) - exit.room[side]);
    const back = sideways === 0 ? 0 : Math.max(0, forward - exit.lean[side]);
    fewest = Math.min(fewest, stepsToCover(sideways, back + Math.abs(HALF_TILE + 1 - forward + back), pace));
  }
  return fewest;
}

/** A step moves along one axis only. */
function stepsToCover(sideways: number, forward: number, { first, firstSteps, later }: Pace): number {
  if (firstSteps === 0) return stepsAt(sideways, later) + stepsAt(forward, later);
  const atFirst = stepsAt(sideways, first) + stepsAt(forward, first);
  if (atFirst <= firstSteps) return atFirst;
  return firstSteps + stepsAt(Math.max(1, sideways + forward - first * firstSteps), later);
}

function stepsAt(units: number, speed: number): number {
  return units === 0 ? 0 : Math.ceil(units / speed);
}
