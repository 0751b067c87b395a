import { actionOf, directionPressed, type Inputs } from '../actions.ts';
import { NOT_DUE } from '../agenda.ts';
import { NO_DIRECTION, TILE_UNITS, columnOf, neighbour, rowOf } from '../grid.ts';
import { Pickup } from '../kinds.ts';
import type { Board, Chugger } from '../layout.ts';
import type { Rules } from '../rules.ts';
import type { FizzState } from '../state.ts';

const HALF_TILE = TILE_UNITS / 2;

/** Gives the mask of the seats whose move was cut short by the tile straight ahead. */
export function movePlayers(state: FizzState, inputs: Inputs): number {
  const { board, rules, agenda } = state;
  let stopped = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const action = actionOf(inputs, seat);
    if (action === 0) continue;
    const chugger = board.chuggers[seat];
    const direction = directionPressed(action, chugger);
    if (direction === NO_DIRECTION || !chugger.alive) continue;

    chugger.facing = direction;
    const speed = agenda.effects === 0 ? rules.speedOf(chugger) : rules.walkSpeed;
    const axis = direction >> 1;
    const sign = (direction & 1) * 2 - 1;
    const from = Math.imul(chugger.offsetOn(axis), sign);
    // Nothing can be in the way until the box reaches past its tile.
    if (from + speed <= rules.slack) chugger.setOffsetOn(axis, Math.imul(from + speed, sign));
    else if (walkOn(state, chugger, direction, from, speed)) stopped |= 1 << seat;
  }
  return stopped;
}

/**
 * Moves along one axis: forward if it can, otherwise round a corner. True if the tile ahead cut the move short.
 * `from` is how far the player is past their tile's centre.
 */
function walkOn(state: FizzState, chugger: Chugger, direction: number, from: number, speed: number): boolean {
  const { board, rules, agenda } = state;
  const { slack } = rules;
  const axis = direction >> 1;
  const across = chugger.offsetOn(1 - axis);
  const isInTwoLanes = across > slack || across < -slack;
  const side = 2 * (1 - axis) + (across > 0 ? 1 : 0);

  let tile = chugger.tile;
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
    chugger.tile = tile = ahead;
    if (board.pickupAt(tile) !== Pickup.None) agenda.pickups = 0;
    from -= TILE_UNITS;
    to -= TILE_UNITS;
  }

  if (to !== from) {
    chugger.setOffsetOn(axis, Math.imul(to, (direction & 1) * 2 - 1));
  } else if (!isBlockedAhead && Math.abs(across) <= rules.assistLimit) {
    chugger.setOffsetOn(1 - axis, across > 0 ? Math.max(0, across - speed) : Math.min(0, across + speed));
  }
  return isBlockedAhead && to - from < speed;
}

function blocks(board: Board, tile: number, seat: number): boolean {
  return board.isObstacle(tile) && (board.isWall(tile) || (board.canAt(tile).walkers & (1 << seat)) === 0);
}

/** A can turns solid for its owner once their box has left its tile. */
export function finishWalkOffs({ board, rules, agenda }: FizzState): void {
  agenda.walkOffs = NOT_DUE;
  for (let slot = board.canCount - 1; slot >= 0; slot--) {
    const can = board.cans[slot];
    for (let rest = can.walkers; rest !== 0; rest &= rest - 1) {
      const seat = 31 - Math.clz32(rest & -rest);
      const chugger = board.chuggers[seat];
      if (chugger.tile === can.tile || overlaps(rules, chugger, can.tile)) agenda.walkOffs = 0;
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
