import { TILE_COUNT, tilesApart } from '../../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../../sim/fizz/kinds.ts';
import { UNREACHABLE, measureDigging } from '../distances.ts';
import type { Scene } from '../scene.ts';
import { WORTH } from './worths.ts';

/** It starts for the middle this long before sudden death. */
const RING_LEAD_STEPS = 150;
/** With this many upgrades it starts to hunt. */
const READY_UPGRADES = 5;
/** A block's own digging is in both its distance from the bot and its distance from the target. */
const COUNTED_TWICE_TILES = 4;
/** Breaking a block on the way is worth as much as coming this many tiles nearer. */
const TILES_A_BLOCK = 5;
/** A rival who is farther away than this is not judged. */
const NEIGHBOUR_TILES = 9;

const fromMe = new Uint8Array(TILE_COUNT + 1);
const fromTarget = new Uint8Array(TILE_COUNT + 1);

/** A tile that holds a pickup, or rubble that may drop one. */
export interface Find {
  readonly tile: number;
  readonly isRubble: boolean;
  /** By tile, the tiles of walking and digging from there. */
  readonly distances: Uint8Array;
}

/** The lie of the land, which changes too slowly to be worked out again for each state of one search. */
export class Bearings {
  /** The round's step when they were taken. */
  step = 0;
  /** The seats of the rivals who are near enough to matter, the nearest first. */
  neighbours: number[] = [];
  blocks: number[] = [];
  finds: Find[] = [];
  /** By tile, the worth of being there. */
  readonly pulls = new Float64Array(TILE_COUNT);
  /** By tile, the worth of breaking its block. */
  readonly blockWorths = new Float64Array(TILE_COUNT);
  private readonly spareDistances: Uint8Array[] = [];

  take(scene: Scene): void {
    const { board, rules, me, now } = scene;
    const apart = (seat: number): number => tilesApart(board.chuggers[seat].tile, me.tile);
    const rivals = board.chuggers.filter((one) => scene.isRival(one)).map(({ seat }) => seat);
    rivals.sort((one, other) => apart(one) - apart(other) || one - other);
    this.step = now;
    this.neighbours = rivals.filter((seat) => apart(seat) <= NEIGHBOUR_TILES);
    this.listSites(scene);

    this.pulls.fill(0);
    measureDigging(board, me.tile, fromMe);
    // It arms itself first, and leaves a crowd to thin itself out.
    const isReady =
      me.shakers + me.extraCans >= READY_UPGRADES || 3 * now > rules.suddenDeathStep || this.blocks.length === 0;
    const eagerness = isReady && rivals.length === 1 ? 1 : 1 / 4;
    if (rivals.length > 0) this.drawToward(scene, board.chuggers[rivals[0]].tile, eagerness * WORTH.approach);
    if (isRingDue(scene)) this.drawToward(scene, lastTile(scene), WORTH.centre);
  }

  private listSites({ board }: Scene): void {
    this.blocks = [];
    this.finds = [];
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const isRubble = board.revealStep(tile) !== 0;
      if (board.terrainAt(tile) === Terrain.Block) {
        this.blocks.push(tile);
        this.blockWorths[tile] = WORTH.block;
      } else if (isRubble || board.pickupAt(tile) !== Pickup.None) {
        const distances = (this.spareDistances[this.finds.length] ??= new Uint8Array(TILE_COUNT + 1));
        measureDigging(board, tile, distances);
        this.finds.push({ tile, isRubble, distances });
      }
    }
  }

  /** Adds a slope toward a tile, and some worth to the blocks on the shortest ways there. */
  private drawToward({ board, me }: Scene, target: number, worthATile: number): void {
    if (fromMe[target] === UNREACHABLE) return;
    measureDigging(board, target, fromTarget);
    for (let tile = 0; tile < TILE_COUNT; tile++)
      this.pulls[tile] += worthATile * (fromTarget[me.tile] - fromTarget[tile]);
    for (const block of this.blocks) {
      const isOnTheWay = fromMe[block] + fromTarget[block] <= fromMe[target] + COUNTED_TWICE_TILES;
      if (isOnTheWay) this.blockWorths[block] += TILES_A_BLOCK * worthATile;
    }
  }
}

export function isRingDue({ rules, now }: Scene): boolean {
  return rules.suddenDeathStep <= Math.min(now + RING_LEAD_STEPS, rules.roundSteps);
}

/** Of the tiles that the bot can walk or dig to, the one that the ring takes last. */
function lastTile({ board, rules: { closingSteps }, me }: Scene): number {
  let last = me.tile;
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const isFit = fromMe[tile] !== UNREACHABLE && board.terrainAt(tile) !== Terrain.Hazard;
    if (isFit && closingSteps[tile] > closingSteps[last]) last = tile;
  }
  return last;
}
