import { TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../sim/fizz/kinds.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import { MAX_SPELLS, NEVER, type Forecast } from './forecast.ts';
import { stepsATile, stepsToEdge, stepsToLane } from './gait.ts';
import type { Scene } from './scene.ts';

// Safe-interval path planning. A stop is a tile in one of the lulls between its lethal spells, and the search finds the
// earliest step in which each stop can be entered, waiting on the way where that helps.

export const NO_STOP = -1;
const LULLS = MAX_SPELLS + 1;
const STOPS = (TILE_COUNT + 1) * LULLS;

/** A tile is no place to rest if the ring takes it this soon after it is reached. */
const REST_STEPS = 20;

export function tileOf(stop: number): number {
  return stop >> 2;
}

export class Search {
  /** By stop, for those that were reached. */
  readonly enteredIn = new Int16Array(STOPS);
  readonly cameFrom = new Int16Array(STOPS);
  /** How many tiles on the way are in a blast's reach. */
  readonly exposure = new Uint8Array(STOPS);
  /** The direction in which the way leaves the first tile. */
  readonly setsOut = new Int8Array(STOPS);

  private readonly reachedIn = new Uint32Array(STOPS);
  private readonly queue = new Int16Array(4 * STOPS);
  /** From the first tile, by direction. */
  private readonly exitSteps = new Int16Array(4);
  private searches = 0;
  private head = 0;
  private tail = 0;
  private tileSteps = 0;
  private cubeSteps = 0;
  private margin = 0;
  private scene!: Scene;
  private forecast!: Forecast;

  /** Starts from where a player stands. They lose `delay` steps first, and leave each tile with `margin` to spare. */
  start(scene: Scene, forecast: Forecast, chugger: Chugger, margin: number, delay: number): void {
    const speed = scene.rules.speedOf(chugger);
    this.startAt(scene, forecast, chugger, margin, chugger.tile, 0);
    for (let direction = 0; direction < 4; direction++) {
      const steps = stepsToLane(scene.rules, chugger, direction, speed) + stepsToEdge(chugger, direction, speed);
      this.exitSteps[direction] = Math.max(1, steps + delay);
    }
  }

  /** Starts from a tile that a player will enter in a later step. */
  startAt(scene: Scene, forecast: Forecast, chugger: Chugger, margin: number, tile: number, enteredIn: number): void {
    const { rules } = scene;
    const isCoffeeEnding = chugger.coffee > 0 && chugger.coffee < rules.knobs.fuseSteps;
    const speed = rules.speedOf(chugger);
    this.scene = scene;
    this.forecast = forecast;
    this.margin = margin;
    this.tileSteps = stepsATile(isCoffeeEnding ? Math.min(speed, rules.walkSpeed) : speed);
    // What Wax would cost over the three tiles of a typical escape.
    this.cubeSteps = scene.traits.foresight ? Math.max(0, 3 * (stepsATile(rules.waxSpeed) - this.tileSteps)) : 0;
    for (let direction = 0; direction < 4; direction++) this.exitSteps[direction] = this.tileSteps;
    this.searches++;
    this.head = this.tail = 0;

    let lull = 0;
    while (lull < forecast.spells[tile] && forecast.last[tile * MAX_SPELLS + lull] < enteredIn) lull++;
    this.reach(tile * LULLS + lull, enteredIn, NO_STOP, 0, -1);
  }

  /** The next stop, nearer ones first, or `NO_STOP`. Call `expand` to search on from it. */
  next(): number {
    return this.head < this.tail ? this.queue[this.head++] : NO_STOP;
  }

  expand(stop: number): void {
    const { forecast } = this;
    const { board } = this.scene;
    const tile = tileOf(stop);
    const isFirst = this.cameFrom[stop] === NO_STOP;
    const deadline = Math.min(this.lethalIn(stop), NEVER >> 1) - this.margin;
    const exposure = this.exposure[stop];
    let steps = this.enteredIn[stop];
    if (!isFirst) steps += this.tileSteps + (board.pickupAt(tile) === Pickup.Cube ? this.cubeSteps : 0);

    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(tile, direction);
      if (board.isWall(next)) continue;
      const spells = forecast.spells[next];
      const latest = forecast.shutIn[next] === 0 ? deadline : Math.min(deadline, forecast.shutIn[next] - 1);
      let entry = Math.max(isFirst ? steps + this.exitSteps[direction] : steps, forecast.opensIn(next));
      for (let lull = 0; entry <= latest; lull++) {
        if (entry < forecast.lethalIn(next, lull)) {
          const setsOut = isFirst ? direction : this.setsOut[stop];
          this.reach(next * LULLS + lull, entry, stop, exposure + (lull < spells ? 1 : 0), setsOut);
        }
        if (lull === spells) break;
        entry = Math.max(entry, forecast.last[next * MAX_SPELLS + lull] + 1);
      }
    }
  }

  lethalIn(stop: number): number {
    return this.forecast.lethalIn(tileOf(stop), stop % LULLS);
  }

  /** The stop must not be entered before this step. */
  opensIn(stop: number): number {
    const [tile, lull] = [tileOf(stop), stop % LULLS];
    const lullStart = lull === 0 ? 0 : this.forecast.last[tile * MAX_SPELLS + lull - 1] + 1;
    return Math.max(lullStart, this.forecast.opensIn(tile));
  }

  /** Whether a player could stay there. */
  isHaven(stop: number): boolean {
    const tile = tileOf(stop);
    return (
      stop % LULLS === this.forecast.spells[tile] &&
      this.forecast.closesIn(tile) > this.enteredIn[stop] + REST_STEPS &&
      (stop % LULLS === 0 || this.scene.board.terrainAt(tile) !== Terrain.Hazard)
    );
  }

  /** Searches on, and counts the havens up to `enough`. */
  countHavens(enough: number): number {
    let havens = 0;
    for (let stop = this.next(); stop !== NO_STOP; stop = this.next()) {
      if (this.isHaven(stop) && ++havens === enough) break;
      this.expand(stop);
    }
    return havens;
  }

  private reach(stop: number, entry: number, from: number, exposure: number, setsOut: number): void {
    if (this.reachedIn[stop] === this.searches && this.enteredIn[stop] <= entry) return;
    if (this.tail === this.queue.length) return;
    this.reachedIn[stop] = this.searches;
    this.enteredIn[stop] = entry;
    this.cameFrom[stop] = from;
    this.exposure[stop] = exposure;
    this.setsOut[stop] = setsOut;
    this.queue[this.tail++] = stop;
  }
}
