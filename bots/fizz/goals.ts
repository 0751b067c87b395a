import type { Random } from '../../sim/core/random.ts';
import { TILE_COUNT, neighbour, tilesApart } from '../../sim/fizz/grid.ts';
import { Pickup } from '../../sim/fizz/kinds.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import { UNREACHABLE, measureDigging } from './distances.ts';
import { NEVER, type Forecast } from './forecast.ts';
import { digYield } from './reach.ts';
import type { Scene } from './scene.ts';
import { NO_STOP, tileOf, type Search } from './search.ts';

// Worths, in steps of walking.
const DIG_SPOT = 22;
const EACH_BLOCK = 8;
/** A tile not seen for a while draws the bot on, so that with nothing to do it roams. */
const NOVELTY = 12;
const NOVELTY_STEPS = 96;
/** These two keep it from dithering. */
const SAME_GOAL = 8;
const ABOUT_TURN = 7;
const WHIM = 4;
const NOOK = 14;

/** How long it remembers that a spot has no way out. */
const SHUN_STEPS = 40;

/** Weighs the places where a bot could go. */
export class Goals {
  private readonly visitedAt = new Int16Array(TILE_COUNT).fill(-NOVELTY_STEPS);
  private readonly shunnedUntil = new Int16Array(TILE_COUNT);
  private readonly rivalDistances = new Uint8Array(TILE_COUNT + 1);
  private rival: Chugger | undefined;
  private aggression = 0;
  private whim = 0;

  constructor(
    private readonly scene: Scene,
    private readonly random: Random,
  ) {
    this.changeWhim();
  }

  visit(tile: number): void {
    this.visitedAt[tile] = this.scene.now;
  }

  shun(tile: number): void {
    this.shunnedUntil[tile] = this.scene.now + SHUN_STEPS;
  }

  /** Whims break ties, so that a bot does not play every round alike. */
  changeWhim(): void {
    this.whim = (this.random() * 0x7fffffff) | 1;
  }

  isDigSpot(forecast: Forecast, tile: number): boolean {
    return this.digWorth(forecast, tile) > 0;
  }

  /** Runs a search that has been started, and gives the best haven, or `NO_STOP`. */
  choose(search: Search, forecast: Forecast, lastGoal: number, heading: number): number {
    const { traits } = this.scene;
    this.sizeUpRival();
    const ceiling = traits.hunts ? NEVER : Math.max(traits.greed, DIG_SPOT + 2 * EACH_BLOCK);
    let best = NO_STOP;
    let bestScore = -NEVER;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      const tile = tileOf(stop);
      const cost = search.enteredIn[stop] + traits.caution * search.exposure[stop];
      if (ceiling - cost < bestScore) continue;
      search.expand(stop);
      if (!search.isHaven(stop)) continue;
      const loyalty = (tile === lastGoal ? SAME_GOAL : 0) - (search.setsOut[stop] === (heading ^ 1) ? ABOUT_TURN : 0);
      const score = this.worth(forecast, tile) + loyalty - cost;
      if (score <= bestScore) continue;
      best = stop;
      bestScore = score;
    }
    return best;
  }

  private sizeUpRival(): void {
    const { board, traits } = this.scene;
    this.rival = this.scene.nearestRival();
    this.aggression = this.rival === undefined ? 0 : traits.aggression;
    if (this.rival === undefined || !traits.hunts) return;
    measureDigging(board, this.rival.tile, this.rivalDistances);
    // It arms itself first, and leaves a crowd to thin itself out.
    const { now, me, past, rules } = this.scene;
    const rivals = past.chuggers.filter((chugger) => this.scene.isRival(chugger)).length;
    const isReady = me.shakers + me.extraCans >= 5 || now > rules.suddenDeathStep / 3;
    if (!isReady || rivals > 1) this.aggression >>= 2;
  }

  private worth(forecast: Forecast, tile: number): number {
    const { now } = this.scene;
    const novelty = (Math.min(now - this.visitedAt[tile], NOVELTY_STEPS) * NOVELTY) / NOVELTY_STEPS;
    const whim = (Math.imul(tile + 1, this.whim) >>> 16) % WHIM;
    const use = Math.max(this.pickupWorth(forecast, tile), this.digWorth(forecast, tile));
    return (novelty | 0) + whim + use + this.rivalWorth(forecast, tile) - this.ringCost(forecast, tile);
  }

  private pickupWorth(forecast: Forecast, tile: number): number {
    const { board, me, rules, traits } = this.scene;
    const pickup = board.pickupAt(tile);
    if (pickup === Pickup.None || forecast.spells[tile] > 0) return 0;
    const isCapped =
      (pickup === Pickup.Shaker && me.shakers >= rules.knobs.shakerCap) ||
      (pickup === Pickup.ExtraCan && me.extraCans >= rules.knobs.extraCanCap) ||
      (pickup === Pickup.IceCube && me.iceCubes >= rules.knobs.iceCubeCap);
    // A schemer takes even what it cannot use, to keep it from its rivals.
    if (isCapped) return traits.schemes ? traits.greed >> 1 : 0;
    return pickup === Pickup.Cube ? (3 * traits.greed) >> 2 : traits.greed;
  }

  private digWorth(forecast: Forecast, tile: number): number {
    const { board, me, now, rules } = this.scene;
    if (this.shunnedUntil[tile] > now) return 0;
    const blocks = digYield(board, forecast, tile, rules.rangeOf(me));
    return blocks > 0 ? DIG_SPOT + EACH_BLOCK * blocks : 0;
  }

  private rivalWorth(forecast: Forecast, tile: number): number {
    const { rival } = this;
    const { me, traits } = this.scene;
    if (rival === undefined) return 0;
    if (!traits.hunts) return this.aggression * (tilesApart(me.tile, rival.tile) - tilesApart(tile, rival.tile));
    const distance = this.rivalDistances[tile];
    if (distance === UNREACHABLE) return 0;
    const nook = traits.schemes && distance < 6 ? NOOK * Math.max(0, 3 - this.waysOut(forecast, tile)) : 0;
    return -this.aggression * Math.max(1, distance) - nook;
  }

  private waysOut(forecast: Forecast, tile: number): number {
    let ways = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(tile, direction);
      if (!this.scene.board.isWall(next) && forecast.spells[next] === 0) ways++;
    }
    return ways;
  }

  /** The sooner a tile closes, the less it is worth. */
  private ringCost(forecast: Forecast, tile: number): number {
    return Math.max(0, this.scene.traits.ringSightSteps - forecast.closesIn(tile));
  }
}
