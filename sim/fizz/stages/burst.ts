import { NOT_DUE } from '../agenda.ts';
import { BurstCause, EventType } from '../events.ts';
import { TILE_COUNT, neighbour } from '../grid.ts';
import { Pickup, Terrain } from '../kinds.ts';
import type { Board, Can } from '../layout.ts';
import type { FizzState } from '../state.ts';
import { chargeOwners } from './drop.ts';

const NO_CAUSE = -1;

// Working space for one call of `burstCans`.
/** By slot. */
const causes = new Int8Array(TILE_COUNT);
/** The slots of the cans that burst, in the order in which they were set off. */
const queue = new Uint8Array(TILE_COUNT);
let queued = 0;
const hitBlocks = new Uint8Array(4 * TILE_COUNT);
let hitCount = 0;

export function burstCans(state: FizzState): void {
  const { board, agenda } = state;
  queued = 0;
  agenda.bursts = NOT_DUE;
  for (let slot = 0; slot < board.canCount; slot++) {
    const can = board.cans[slot];
    const cause = whyItBursts(state, can);
    causes[slot] = cause;
    if (cause !== NO_CAUSE) queue[queued++] = slot;
    else agenda.bursts = board.terrainAt(can.tile) === Terrain.Hazard ? 0 : Math.min(agenda.bursts, can.burstStep);
  }
  if (queued === 0) return;
  agenda.harm = 0;
  agenda.foamUntil = Math.max(agenda.foamUntil, board.step + state.rules.knobs.foamSteps - 1);

  // Blocks and cans go only after the last arm, so every arm reads the board as it was and order cannot matter.
  hitCount = 0;
  for (let next = 0; next < queued; next++) spray(state, board.cans[queue[next]]);
  for (let hit = 0; hit < hitCount; hit++) breakBlock(state, hitBlocks[hit]);
  removeBurstCans(board);
}

function whyItBursts({ board, rules }: FizzState, can: Can): number {
  const { step } = board;
  const terrain = board.terrainAt(can.tile);
  if (can.burstStep <= step) return BurstCause.Fuse;
  if (board.foamUntil(can.tile) >= step) return BurstCause.Foam;
  if (terrain === Terrain.Floor) return NO_CAUSE;
  if (terrain === Terrain.Closed) return BurstCause.Ring;
  return rules.isHazardActive(step) ? BurstCause.Hazard : NO_CAUSE;
}

function spray(state: FizzState, can: Can): void {
  const { board, events } = state;
  const { range, owners } = can;
  events.add(EventType.Burst, can.tile, owners, can.id, causes[can.slot]);
  layFoam(state, can.tile, owners);
  for (let direction = 0; direction < 4; direction++) {
    for (let tile = can.tile, length = 0; length < range; length++) {
      tile = neighbour(tile, direction);
      const isBlock = board.terrainAt(tile) === Terrain.Block;
      if (board.isWall(tile) && !isBlock) break;
      layFoam(state, tile, owners);
      if (!board.isObstacle(tile)) continue;
      if (isBlock) hitBlocks[hitCount++] = tile;
      else setOff(state, board.canAt(tile), can);
      break;
    }
  }
}

function layFoam({ board, rules, events }: FizzState, tile: number, owners: number): void {
  const until = board.step + rules.knobs.foamSteps - 1;
  board.setFoam(tile, until, board.foamUntil(tile) === until ? owners | board.foamOwners(tile) : owners);
  const pickup = board.pickupAt(tile);
  if (pickup === Pickup.None) return;
  board.setPickup(tile, Pickup.None);
  events.add(EventType.Destroy, tile, 0, pickup, 0);
}

function setOff({ events }: FizzState, can: Can, by: Can): void {
  if (causes[can.slot] !== NO_CAUSE) return;
  causes[can.slot] = BurstCause.Chain;
  queue[queued++] = can.slot;
  events.add(EventType.Chain, can.tile, can.owners, can.id, by.id);
}

function breakBlock({ board, rules, events, agenda }: FizzState, tile: number): void {
  if (board.terrainAt(tile) !== Terrain.Block) return;
  board.setTerrain(tile, Terrain.Floor);
  // Every broken block waits, whatever it holds, so that the board gives no roll away.
  board.setRevealStep(tile, board.step + rules.knobs.pickupDelaySteps);
  agenda.reveals = Math.min(agenda.reveals, board.revealStep(tile));
  events.add(EventType.Break, tile, board.foamOwners(tile), 0, 0);
}

function removeBurstCans(board: Board): void {
  let kept = 0;
  for (let slot = 0; slot < board.canCount; slot++) {
    const can = board.cans[slot];
    if (causes[slot] === NO_CAUSE) {
      if (kept < slot) board.cans[kept].copyFrom(can);
      kept++;
    } else {
      board.setHasCan(can.tile, false);
      chargeOwners(board, can.owners, -1);
    }
  }
  board.canCount = kept;
}
