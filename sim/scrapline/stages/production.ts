import { NO_TILE } from '../grid.ts';
import { note } from '../happenings.ts';
import { formatOrder } from '../notation.ts';
import { builtDesign, builtTile, type Order } from '../orders.ts';
import { DRIVE_PER_TILE } from '../rules.ts';
import { Rig, type Board } from '../state.ts';
import { refuse } from './orders.ts';

/** Ghosts come a tick nearer, and every rig gains drive. Only a fraction of a tile can be saved up. */
export function advanceRigs(board: Board): void {
  for (const side of board.sides) {
    for (const rig of side.rigs) {
      if (rig.ghostTicks > 0 && --rig.ghostTicks === 0) note(board, 'ready', rig);
      if (rig.ghostTicks > 0) continue;
      const { drivePerTick } = rig.blueprint;
      rig.drive = Math.min(rig.drive, DRIVE_PER_TILE - 1) + drivePerTick;
    }
  }
}

/** It comes last in the tick, so it can spend what was just deposited and use a dock that was just left. */
export function startBuild(board: Board, seat: number, order: Order | null): void {
  if (order === null) return;
  const side = board.sides[seat];
  const docks = board.arena.docks[seat];
  const blueprint = board.rules.blueprints[builtDesign(order.target)];
  const chosen = builtTile(order.target);
  const tile = docks.find((dock) => board.occupants[dock] === null && (chosen === NO_TILE || chosen === dock));
  const fail = (reason: string): void => refuse(board, seat, null, formatOrder(order, []), reason);

  if (side.rigs.length >= board.rules.knobs.fleetCap) return fail('the fleet is at its cap');
  if (side.bank < blueprint.cost) return fail(`it costs ${blueprint.cost} and the bank has ${side.bank}`);
  if (tile === undefined) {
    if (chosen === NO_TILE) return fail('no tile beside the HQ is free');
    return fail(docks.includes(chosen) ? 'that tile is taken' : 'that tile is not beside the HQ');
  }
  const rig = new Rig(seat, ++side.rigsBuilt, blueprint, blueprint.cost, tile);
  side.bank -= blueprint.cost;
  board.addRig(rig);
  note(board, 'build', rig, NO_TILE, blueprint.cost);
}
