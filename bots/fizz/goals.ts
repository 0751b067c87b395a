import type { Random } from '../../sim/core/random.ts';
import { OUTSIDE, TILE_COUNT, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../sim/fizz/kinds.ts';
import { UNREACHABLE, measureDigging } from './distances.ts';
import { NEVER, type Forecast } from './forecast.ts';
import type { Intent } from './intents.ts';
import { digYield, reachesBlock } from './reach.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, tileOf, type Search } from './search.ts';

// Worths, in steps of walking.
const DIG_SPOT = 22;
const EACH_BLOCK = 8;
/** A tile not seen for a while draws the bot on, so that with nothing to do it roams. */
const NOVELTY = 16;
/** These two keep it from dithering. */
const SAME_GOAL = 8;
const ABOUT_TURN = 7;
/** For each way out that a tile lacks, near a rival. */
const NOOK = 14;
/** Two players on one tile share one fate, and a draw is no win. */
const CROWDING = 12;

const STEPS_A_NOVELTY = 6;
/** It puts up with standing on one tile for this long, and then likes it less with every step. */
const PATIENCE_STEPS = 12;
/** How long it remembers that a spot has no way out. */
const SHUN_STEPS = 40;
const NEAR_TILES = 6;
/** A rival who has kept to one tile for this long is no longer feared, or a camper could never be dug out. */
const DORMANT_STEPS = 90;

const ALL_TILES = Array.from({ length: TILE_COUNT }, (_, tile) => tile);
/** By the steps since a tile was entered. Past its end, it is `NOVELTY`. */
const NOVELTIES = Uint8Array.from({ length: NOVELTY * STEPS_A_NOVELTY + 1 }, (_, away) => away / STEPS_A_NOVELTY);

/** Weighs the places where a bot could go. */
export class Goals {
  /** Whether it shuns nooks, and ways out that a rival could block. */
  isWary = false;
  private readonly visitedAt = new Int16Array(TILE_COUNT).fill(-NOVELTY * STEPS_A_NOVELTY);
  private readonly shunnedUntil = new Int16Array(TILE_COUNT);
  private readonly rivalDistances = new Uint8Array(TILE_COUNT + 1);
  /** The tiles that hold a block, its rubble or a pickup. One that has been emptied never fills again. */
  private readonly sites = ALL_TILES.slice();
  /** By tile: a range at which a can there reaches no block. Blocks never come back, so that lasts. */
  private readonly barrenAt = new Uint8Array(TILE_COUNT);
  /** What `rivalDistances` was measured for. */
  private measuredFor = -1;
  private whim = 0;
  // From the latest look around.
  private rivalTile: number = OUTSIDE;
  private aggression = 0;
  private rivalMovedAt = 0;
  private ownTile = 0;
  private range = 0;
  /** How far off that rival is, ignoring walls. */
  private rivalTiles = 0;
  private blocks = 0;
  private nearestPickup = 0;

  constructor(
    private readonly scene: Scene,
    private readonly random: Random,
  ) {
    this.changeWhim();
  }

  noteEntry(tile: number): void {
    this.visitedAt[tile] = this.scene.now;
  }

  shun(tile: number): void {
    this.shunnedUntil[tile] = this.scene.now + SHUN_STEPS;
  }

  /** Whims break ties, so that a bot does not play every round alike. */
  changeWhim(): void {
    this.whim = (this.random() * (1 << 29)) | 1;
  }

  /** Runs a search that has been started, and gives the best haven, or `NO_STOP`. */
  choose(search: Search, forecast: Forecast, lastGoal: number, heading: number): number {
    const { caution } = this.scene.traits;
    const ceiling = this.mostToHopeFor();
    let best = NO_STOP;
    let bestScore = -NEVER;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      const cost = search.enteredIn(stop) + caution * search.exposure(stop);
      if (ceiling - cost <= bestScore) continue;
      if (search.isHaven(stop)) {
        const tile = tileOf(stop);
        const turn = search.setsOut(stop) === (heading ^ 1) ? ABOUT_TURN : 0;
        const score = this.worth(forecast, tile) + (tile === lastGoal ? SAME_GOAL : 0) - turn - cost;
        if (score > bestScore) best = stop;
        bestScore = Math.max(bestScore, score);
      }
      if (ceiling - cost - search.stepsBeyond(stop) > bestScore) search.expand(stop);
    }
    return best;
  }

  reasonFor(forecast: Forecast, goal: number): Intent {
    const { me, traits } = this.scene;
    if (forecast.spellsOf(me.tile) > 0) return 'flee';
    if (this.pickupWorth(forecast, goal) > 0) return 'collect';
    if (this.digWorth(forecast, goal) > 0) return 'dig';
    if (forecast.closesIn(me.tile) < traits.ringSightSteps) return 'ring';
    return this.aggression > 0 ? 'hunt' : 'roam';
  }

  digWorth(forecast: Forecast, tile: number): number {
    const { board, now } = this.scene;
    if (this.blocks === 0 || this.barrenAt[tile] >= this.range || this.shunnedUntil[tile] > now) return 0;
    const blocks = digYield(board, forecast, tile, this.range);
    if (blocks <= 0 && !reachesBlock(board, tile, this.range)) this.barrenAt[tile] = this.range;
    return blocks > 0 ? DIG_SPOT + EACH_BLOCK * blocks : 0;
  }

  /** Call before weighing anything in a new step. */
  lookAround(forecast: Forecast): void {
    const { board, me, now, rules, traits } = this.scene;
    const ownTile = (this.ownTile = me.tile);
    this.range = rules.rangeOf(me);
    this.blocks = 0;
    this.nearestPickup = TILE_COUNT;
    let kept = 0;
    for (let index = 0; index < this.sites.length; index++) {
      const tile = this.sites[index];
      if (board.terrainAt(tile) === Terrain.Block) {
        this.blocks++;
      } else if (board.pickupAt(tile) !== Pickup.None) {
        if (this.pickupWorth(forecast, tile) > 0)
          this.nearestPickup = Math.min(this.nearestPickup, tilesApart(tile, ownTile));
      } else if (board.revealStep(tile) === 0) {
        continue;
      }
      this.sites[kept++] = tile;
    }
    if (kept < this.sites.length) this.sites.length = kept;

    const rivalTile = this.scene.nearestRival()?.tile ?? OUTSIDE;
    if (rivalTile !== this.rivalTile) this.rivalMovedAt = now;
    this.isWary = traits.schemes && now - this.rivalMovedAt < DORMANT_STEPS;
    this.rivalTile = rivalTile;
    this.rivalTiles = tilesApart(ownTile, this.rivalTile);
    this.aggression = traits.aggression;
    if (this.rivalTile === OUTSIDE || !traits.hunts) return;
    const ground = (this.blocks << 16) | (board.closedCount << 8) | rivalTile;
    if (ground !== this.measuredFor) measureDigging(board, rivalTile, this.rivalDistances);
    this.measuredFor = ground;
    // It arms itself first, and leaves a crowd to thin itself out.
    const isReady = me.shakers + me.extraCans >= 5 || 3 * now > rules.suddenDeathStep;
    if (!isReady || this.scene.countRivals() > 1) this.aggression >>= 2;
  }

  /** A bot that does not hunt looks no farther than a good find could repay. */
  private mostToHopeFor(): number {
    const { hunts, greed } = this.scene.traits;
    if (hunts) return NEVER;
    const dig = this.blocks > 0 ? DIG_SPOT + 2 * EACH_BLOCK : 0;
    return NOVELTY + Math.max(dig, this.nearestPickup <= NEAR_TILES ? greed - NOVELTY : this.aggression * 4);
  }

  private worth(forecast: Forecast, tile: number): number {
    const { now, traits } = this.scene;
    const away = now - this.visitedAt[tile];
    const novelty =
      tile === this.ownTile ? Math.min(0, PATIENCE_STEPS - away) : NOVELTIES[Math.min(away, NOVELTIES.length - 1)];
    const whim = Math.imul(Math.imul(tile + 1, tile + 7), this.whim) >>> 30;
    const use = Math.max(this.pickupWorth(forecast, tile), this.digWorth(forecast, tile));
    const ringCost = Math.max(0, traits.ringSightSteps - forecast.closesIn(tile));
    return novelty + whim + use + this.rivalWorth(forecast, tile) - ringCost;
  }

  private pickupWorth(forecast: Forecast, tile: number): number {
    const { board, me, rules, traits } = this.scene;
    const pickup = board.pickupAt(tile);
    if (pickup === Pickup.None || forecast.spellsOf(tile) > 0) return 0;
    const isCapped =
      (pickup === Pickup.Shaker && me.shakers >= rules.knobs.shakerCap) ||
      (pickup === Pickup.ExtraCan && me.extraCans >= rules.knobs.extraCanCap) ||
      (pickup === Pickup.IceCube && me.iceCubes >= rules.knobs.iceCubeCap);
    // A schemer takes even what it cannot use, to keep it from its rivals.
    if (isCapped) return traits.schemes ? traits.greed >> 1 : 0;
    return pickup === Pickup.Cube ? (3 * traits.greed) >> 2 : traits.greed;
  }

  private rivalWorth(forecast: Forecast, tile: number): number {
    const { rivalTile, aggression } = this;
    const { traits } = this.scene;
    if (rivalTile === OUTSIDE) return 0;
    const distance = traits.hunts ? this.rivalDistances[tile] : tilesApart(tile, rivalTile);
    if (distance === UNREACHABLE) return 0;
    const crowding = distance === 0 ? CROWDING : 0;
    const nook = this.isWary && distance < NEAR_TILES ? NOOK * Math.max(0, 3 - this.waysOut(forecast, tile)) : 0;
    return aggression * (this.rivalTiles - distance) - crowding - nook;
  }

  private waysOut(forecast: Forecast, tile: number): number {
    let ways = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(tile, direction);
      if (!this.scene.board.isWall(next) && forecast.spellsOf(next) === 0) ways++;
    }
    return ways;
  }
}
