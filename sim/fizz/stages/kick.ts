import { Button, actionOf, type Inputs } from '../actions.ts';
import { NOT_DUE } from '../agenda.ts';
import { EventType, Refusal } from '../events.ts';
import { NO_DIRECTION, OUTSIDE, TILE_COUNT, TILE_UNITS, neighbour } from '../grid.ts';
import { Terrain } from '../kinds.ts';
import type { Board, Can, Chugger } from '../layout.ts';
import type { FizzState } from '../state.ts';

const HALF_TILE = TILE_UNITS / 2;

/** `stopped` is the mask of the seats that walked into the tile ahead. */
export function startKicks(state: FizzState, inputs: Inputs, stopped: number): void {
  const { board, rules, events } = state;
  let kickers = 0;
  let pressed = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const bit = 1 << seat;
    if (actionOf(inputs, seat) & Button.Kick) pressed |= bit;
    if (((pressed | stopped) & bit) === 0) continue;
    const chugger = board.chuggers[seat];
    if (!chugger.alive) continue;
    const ahead = tileFaced(chugger);
    if (chugger.iceCubes > 0 && board.hasCan(ahead) && board.terrainAt(ahead) !== Terrain.Closed) {
      kickers |= bit;
    } else if (pressed & bit) {
      events.add(
        EventType.Refused,
        chugger.tile,
        bit,
        chugger.iceCubes > 0 ? Refusal.NoCanAhead : Refusal.NoIceCube,
        0,
      );
    }
  }
  if (kickers === 0) return;
  for (let slot = 0; slot < board.canCount; slot++) kick(state, board.cans[slot], kickers, pressed);
}

/** Settles all of one can's kicks together, so that no seat wins a tie. */
function kick({ board, rules, events, agenda }: FizzState, can: Can, kickers: number, pressed: number): void {
  let seats = 0;
  let directions = 0;
  let direction: number = NO_DIRECTION;
  let speed = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const chugger = board.chuggers[seat];
    if ((kickers & (1 << seat)) === 0 || tileFaced(chugger) !== can.tile) continue;
    seats |= 1 << seat;
    direction = chugger.facing;
    directions |= 1 << direction;
    speed = Math.max(speed, rules.kickSpeedOf(chugger));
  }
  if (seats === 0) return;

  if (directions !== 1 << direction) {
    events.add(EventType.Refused, can.tile, seats, Refusal.KicksCancel, 0);
  } else if (can.direction === NO_DIRECTION && stopsSlides(board, neighbour(can.tile, direction))) {
    if (seats & pressed) events.add(EventType.Refused, can.tile, seats & pressed, Refusal.CanIsStuck, 0);
  } else if (can.direction !== direction || can.speed !== speed) {
    if (can.direction !== direction) can.offset = 0;
    can.direction = direction;
    can.speed = speed;
    agenda.slides = 0;
    events.add(EventType.Kick, can.tile, seats, can.id, direction);
  }
}

function tileFaced(chugger: Chugger): number {
  return neighbour(chugger.tile, chugger.facing);
}

/** By slot, the tile that each can is about to enter, or `OUTSIDE`. Filled anew in each step that needs it. */
const destinations = new Uint8Array(TILE_COUNT);

export function slideCans(state: FizzState): void {
  const { board, agenda } = state;
  const { cans, canCount } = board;
  let crossing = 0;
  agenda.slides = NOT_DUE;
  // No can changes its tile in this pass, so each sees the others where they were before any slid.
  for (let slot = 0; slot < canCount; slot++) {
    const can = cans[slot];
    destinations[slot] = OUTSIDE;
    if (can.direction === NO_DIRECTION) continue;
    const next = neighbour(can.tile, can.direction);
    agenda.slides = 0;
    can.offset += can.speed;
    if (can.offset > 0 && stopsSlides(board, next)) {
      stopCan(state, can);
    } else if (can.offset > HALF_TILE) {
      destinations[slot] = next;
      crossing++;
    }
  }
  if (crossing === 0) return;

  agenda.bursts = 0;
  for (let slot = 0; slot < canCount; slot++) {
    if (destinations[slot] === OUTSIDE) continue;
    if (crossing > 1 && isContested(slot, canCount)) stopCan(state, cans[slot]);
    else enter(board, cans[slot], destinations[slot]);
  }
}

function stopsSlides(board: Board, tile: number): boolean {
  if (board.isObstacle(tile)) return true;
  for (let seat = 0; seat < board.chuggers.length; seat++) {
    const chugger = board.chuggers[seat];
    if (chugger.tile === tile && chugger.alive) return true;
  }
  return false;
}

function isContested(slot: number, canCount: number): boolean {
  for (let other = 0; other < canCount; other++) {
    if (other !== slot && destinations[other] === destinations[slot]) return true;
  }
  return false;
}

function enter(board: Board, can: Can, tile: number): void {
  board.setHasCan(can.tile, false);
  board.setHasCan(tile, true);
  can.tile = tile;
  can.offset -= TILE_UNITS;
  can.walkers = 0;
}

/** Puts a sliding can to rest on the centre of its tile. */
export function stopCan({ events }: FizzState, can: Can): void {
  can.direction = NO_DIRECTION;
  can.offset = 0;
  can.speed = 0;
  events.add(EventType.Stop, can.tile, 0, can.id, 0);
}
