import { Button, actionOf, type Inputs } from '../actions.ts';
import { EventType, Refusal } from '../events.ts';
import { NO_DIRECTION, OUTSIDE } from '../grid.ts';
import type { Board, Can, Chugger } from '../layout.ts';
import type { FizzState } from '../state.ts';

const MAX_CAN_ID = 0x7fff;
const ALLOWED = -1;

export function placeCans(state: FizzState, inputs: Inputs): void {
  const { board, rules, events } = state;
  let droppers = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    if ((actionOf(inputs, seat) & Button.Drop) === 0) continue;
    const chugger = board.chuggers[seat];
    if (!chugger.alive) continue;
    const refusal = whyNoDrop(state, chugger);
    if (refusal === ALLOWED) droppers |= 1 << seat;
    else events.add(EventType.Refused, chugger.tile, 1 << seat, refusal, 0);
  }
  while (droppers !== 0) droppers &= ~dropOnFirstTile(state, droppers);
}

function whyNoDrop({ board, rules }: FizzState, chugger: Chugger): number {
  if (chugger.glue > 0) return Refusal.Glued;
  if (board.hasCan(chugger.tile)) return Refusal.TileHasCan;
  return rules.cansFreeOf(chugger) > 0 ? ALLOWED : Refusal.NoCanFree;
}

/** Tiles go in reading order and drops on one tile make one can, so seats decide nothing. Gives that can's owners. */
function dropOnFirstTile({ board, rules, events, agenda }: FizzState, droppers: number): number {
  let tile: number = OUTSIDE;
  let owners = 0;
  let range = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const chugger = board.chuggers[seat];
    if ((droppers & (1 << seat)) === 0 || chugger.tile > tile) continue;
    if (chugger.tile < tile) owners = range = 0;
    tile = chugger.tile;
    owners |= 1 << seat;
    range = Math.max(range, rules.rangeOf(chugger));
  }
  const can = addCan(board, tile, board.step + rules.knobs.fuseSteps, range, owners);
  agenda.walkOffs = 0;
  // It may have landed on foam or a hazard.
  agenda.bursts = 0;
  events.add(EventType.Drop, tile, owners, can.id, 0);
  return owners;
}

export function addCan(board: Board, tile: number, burstStep: number, range: number, owners: number): Can {
  const can = board.cans[board.canCount++];
  can.id = board.lastCanId = (board.lastCanId % MAX_CAN_ID) + 1;
  can.tile = tile;
  can.direction = NO_DIRECTION;
  can.offset = can.speed = 0;
  can.burstStep = burstStep;
  can.range = range;
  can.owners = can.walkers = owners;
  board.setHasCan(tile, true);
  chargeOwners(board, owners, 1);
  return can;
}

export function chargeOwners(board: Board, owners: number, cans: number): void {
  for (let seat = 0, rest = owners; rest !== 0; seat++, rest >>= 1) {
    if (rest & 1) board.chuggers[seat].cansOut += cans;
  }
}
