import { directionPressed, type Inputs } from '../actions.ts';
import { Direction, NO_DIRECTION, TILE_UNITS, columnOf, neighbour, rowOf } from '../grid.ts';
import type { Board, Chugger } from '../layout.ts';
import type { Rules } from '../rules.ts';
import type { FizzState } from '../state.ts';

const HALF_TILE = TILE_UNITS / 2;

/** Gives the mask of the seats whose move was cut short by the tile straight ahead. */
export function movePlayers({ board, rules }: FizzState, inputs: Inputs): number {
  let stopped = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const chugger = board.chuggers[seat];
    const action = inputs[seat] ?? 0;
    if (action === 0 || !chugger.alive) continue;
    const direction = directionPressed(action, chugger.facing);
    if (direction !== NO_DIRECTION && walk(board, rules, chugger, direction)) stopped |= 1 << seat;
  }
  return stopped;
}

/** Moves along one axis: forward if it can, otherwise round a corner. True if the tile ahead cut the move short. */
export function walk(board: Board, rules: Rules, chugger: Chugger, direction: number): boolean {
  const { slack } = rules;
  const speed = rules.speedOf(chugger);
  const isVertical = direction < Direction.Left;
  const sign = (direction & 1) * 2 - 1;
  const across = isVertical ? chugger.offsetX : chugger.offsetY;
  const side = (isVertical ? Direction.Left : Direction.Up) + (across > 0 ? 1 : 0);
  const isInTwoLanes = across > slack || across < -slack;

  // `from` and `to` are measured forward from the centre of `tile`.
  let tile = chugger.tile;
  let from = Math.imul(isVertical ? chugger.offsetY : chugger.offsetX, sign);
  let to = from + speed;
  let isBlockedAhead = false;
  while (to > slack) {
    const ahead = neighbour(tile, direction);
    isBlockedAhead = blocks(board, ahead, chugger.seat);
    if (isBlockedAhead || (isInTwoLanes && blocks(board, neighbour(ahead, side), chugger.seat))) {
      // An obstacle never pushes: a box that already overlaps it stays where it is.
      to = Math.max(slack, from);
      break;
    }
    if (to <= HALF_TILE) break;
    tile = ahead;
    from -= TILE_UNITS;
    to -= TILE_UNITS;
  }

  chugger.facing = direction;
  if (to !== from) {
    chugger.tile = tile;
    if (isVertical) chugger.offsetY = Math.imul(to, sign);
    else chugger.offsetX = Math.imul(to, sign);
  } else if (!isBlockedAhead && Math.abs(across) <= rules.assistLimit) {
    const assisted = across > 0 ? Math.max(0, across - speed) : Math.min(0, across + speed);
    if (isVertical) chugger.offsetX = assisted;
    else chugger.offsetY = assisted;
  }
  return isBlockedAhead && to - from < speed;
}

function blocks(board: Board, tile: number, seat: number): boolean {
  return board.isObstacle(tile) && (board.isWall(tile) || (board.canAt(tile).walkers & (1 << seat)) === 0);
}

/** A can turns solid for its owner once their box has left its tile. */
export function finishWalkOffs({ board, rules, agenda }: FizzState): void {
  agenda.hasWalkOffs = false;
  for (let slot = board.canCount - 1; slot >= 0; slot--) {
    const can = board.cans[slot];
    for (let rest = can.walkers; rest !== 0; rest &= rest - 1) {
      const seat = 31 - Math.clz32(rest & -rest);
      if (overlaps(rules, board.chuggers[seat], can.tile)) agenda.hasWalkOffs = true;
      else can.walkers &= ~(1 << seat);
    }
  }
}

function overlaps(rules: Rules, chugger: Chugger, tile: number): boolean {
  const reach = TILE_UNITS - rules.slack;
  return (
    Math.abs(chugger.x - columnOf(tile) * TILE_UNITS) < reach && Math.abs(chugger.y - rowOf(tile) * TILE_UNITS) < reach
  );
}
