import { OUTSIDE, TILE_COUNT } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import type { Board } from '../../../sim/fizz/layout.ts';
import type { Rules } from '../../../sim/fizz/rules.ts';
import { UNREACHABLE, measureDigging } from '../distances.ts';
import type { Scene } from '../scene.ts';
import { W } from './weights.ts';

/** It starts for the middle this long before sudden death. */
const RING_LEAD_STEPS = 150;

const fromMe = new Uint8Array(TILE_COUNT + 1);
const fromTarget = new Uint8Array(TILE_COUNT + 1);

/** The lie of the land, which changes too slowly to be worked out again for each state of one search. */
export class Bearings {
  /** The round's step when they were taken. */
  step = 0;
  /** The seat of the nearest rival, or the bot's own if it is alone. */
  prey = 0;
  /** The tiles that hold a block, its rubble or a pickup. */
  readonly sites: number[] = [];
  /** By tile, the worth of being there. */
  readonly pulls = new Float64Array(TILE_COUNT);
  /** By tile, the worth of breaking its block. */
  readonly blockWorths = new Float64Array(TILE_COUNT);
  /** What a block is expected to drop, as a share of an upgrade. */
  dropChance = 0;

  take(scene: Scene): void {
    const { board, rules, me, now } = scene;
    const rival = scene.nearestRival() ?? me;
    this.step = now;
    this.prey = rival.seat;
    this.dropChance = 1 - rules.dropWeights[Pickup.None] / rules.dropWeights.reduce((sum, weight) => sum + weight);
    this.sites.length = 0;
    this.pulls.fill(0);
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const isBlock = board.terrainAt(tile) === Terrain.Block;
      if (isBlock || board.revealStep(tile) !== 0 || board.pickupAt(tile) !== Pickup.None) this.sites.push(tile);
      this.blockWorths[tile] = isBlock ? W.block : 0;
    }

    measureDigging(board, me.tile, fromMe);
    // It arms itself first, and leaves a crowd to thin itself out.
    const isReady = me.shakers + me.extraCans >= 5 || 3 * now > rules.suddenDeathStep || this.sites.length === 0;
    this.drawToward(board, rival.tile, isReady && scene.countRivals() === 1 ? W.approach : W.approach / 4);
    if (now + RING_LEAD_STEPS >= rules.suddenDeathStep) this.drawToward(board, lastTile(board, rules), W.centre);
  }

  /** Adds a slope toward a tile, and some worth to the blocks on the shortest ways there. */
  private drawToward(board: Board, target: number, worthATile: number): void {
    if (target === OUTSIDE) return;
    measureDigging(board, target, fromTarget);
    if (fromMe[target] === UNREACHABLE) return;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      this.pulls[tile] -= worthATile * Math.max(1, fromTarget[tile]);
      // A block's own digging is in both of its distances.
      const isOnTheWay = fromMe[tile] + fromTarget[tile] <= fromMe[target] + 4;
      if (isOnTheWay && this.blockWorths[tile] > 0) this.blockWorths[tile] += (W.pathBlock * worthATile) / 4;
    }
  }
}

/** Of the tiles that the bot can walk or dig to, the one that the ring takes last. */
function lastTile(board: Board, { closingSteps }: Rules): number {
  let last = OUTSIDE;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (
      fromMe[tile] !== UNREACHABLE &&
      board.terrainAt(tile) !== Terrain.Hazard &&
      closingSteps[tile] > closingSteps[last]
    )
      last = tile;
  }
  return last;
}
