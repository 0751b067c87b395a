import { EventType } from '../events.ts';
import { NO_DIRECTION, OUTSIDE, TILE_COUNT } from '../grid.ts';
import { Fate, Pickup, Terrain } from '../kinds.ts';
import type { Chugger } from '../layout.ts';
import { CLOSING_ORDER } from '../ring.ts';
import type { FizzState } from '../state.ts';
import { stopCan } from './kick.ts';

/** Gives the mask of the seats that died. */
export function harmPlayers(state: FizzState): number {
  const { board, rules, agenda } = state;
  const { step } = board;
  agenda.harm = step < agenda.foamUntil ? 0 : rules.nextHazardStep(step + 1);
  const isHazardActive = rules.isHazardActive(step);
  let died = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const chugger = board.chuggers[seat];
    const { tile } = chugger;
    if (board.foamUntil(tile) >= step && chugger.alive) {
      const owners = board.foamOwners(tile);
      died |= kill(state, chugger, owners === 1 << seat ? Fate.SelfKill : Fate.Knockout, owners);
    } else if (isHazardActive && board.terrainAt(tile) === Terrain.Hazard && chugger.alive) {
      died |= kill(state, chugger, Fate.Hazard, 0);
    }
  }
  return died;
}

/** Closes every tile that is due. Gives the mask of the seats that died. */
export function closeRing(state: FizzState): number {
  const { board, rules, events } = state;
  if (board.step < rules.suddenDeathStep) return 0;
  if (board.closedCount === 0) events.add(EventType.SuddenDeath, OUTSIDE, 0, 0, 0);
  let died = 0;
  while (board.closedCount < TILE_COUNT && rules.closingSteps[CLOSING_ORDER[board.closedCount]] <= board.step) {
    died |= closeTile(state, CLOSING_ORDER[board.closedCount++]);
  }
  return died;
}

/** A can on the tile stays there, and the next step's `burstCans` finds it on a closed tile. */
function closeTile(state: FizzState, tile: number): number {
  const { board, rules, events } = state;
  if (board.terrainAt(tile) !== Terrain.Solid) events.add(EventType.Close, tile, 0, 0, 0);
  if (board.pickupAt(tile) !== Pickup.None) events.add(EventType.Destroy, tile, 0, board.pickupAt(tile), 0);
  board.setTerrain(tile, Terrain.Closed);
  board.setPickup(tile, Pickup.None);
  board.setRevealStep(tile, 0);
  if (board.hasCan(tile)) {
    state.agenda.bursts = 0;
    if (board.canAt(tile).direction !== NO_DIRECTION) stopCan(state, board.canAt(tile));
  }

  let died = 0;
  for (let seat = 0; seat < rules.seats; seat++) {
    const chugger = board.chuggers[seat];
    if (chugger.alive && chugger.tile === tile) died |= kill(state, chugger, Fate.Ring, 0);
  }
  return died;
}

function kill({ board, events }: FizzState, chugger: Chugger, fate: number, by: number): number {
  chugger.fate = fate;
  chugger.wax = chugger.coffee = chugger.glue = 0;
  board.countDeath(fate);
  events.add(EventType.Death, chugger.tile, 1 << chugger.seat, fate, by);
  return 1 << chugger.seat;
}
