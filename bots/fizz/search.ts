import { TILE_COUNT, neighbour } from '../../sim/fizz/grid.ts';
import { Pickup, Terrain } from '../../sim/fizz/kinds.ts';
import type { Chugger } from '../../sim/fizz/layout.ts';
import { NEVER, type Forecast } from './forecast.ts';
import { stepsATile, stepsToEdge, stepsToLane } from './gait.ts';
import type { Scene } from './scene.ts';

// Safe-interval path planning. A stop is a tile in one of the lulls between its lethal spells, and the search finds the
// earliest step in which each stop can be entered, waiting on the way where that helps.

export const NO_STOP = -1;
/** Enough for the lulls around `MAX_SPELLS` spells. */
const LULL_BITS = 2;
const STOPS = (TILE_COUNT + 1) << LULL_BITS;

/** The count of searches starts over here, while it is still a small integer. */
const MAX_SEARCHES = 1 << 29;

/** A tile is no place to rest if the ring takes it this soon after it is reached. */
const REST_STEPS = 20;

/** A stop's record. */
const enum Of {
  /** The search that last reached it, which saves clearing the records. */
  Search,
  EnteredIn,
  CameFrom,
  Exposure,
  SetsOut,
  /** A mask of the directions worth trying. Going back to a calm tile never is. */
  Onward,
  Size,
}

export function tileOf(stop: number): number {
  return stop >> LULL_BITS;
}

function lullOf(stop: number): number {
  return stop & ((1 << LULL_BITS) - 1);
}

export class Search {
  private readonly stops = new Int32Array(STOPS * Of.Size);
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
  start(scene: Scene, forecast: Forecast, chugger: Chugger, margin: number, delay = 0): void {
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
    scene.refreshExits();
    this.scene = scene;
    this.forecast = forecast;
    this.margin = margin;
    this.tileSteps = stepsATile(isCoffeeEnding ? Math.min(speed, rules.walkSpeed) : speed);
    // What Wax would cost over the three tiles of a typical escape.
    this.cubeSteps = scene.traits.foresight ? Math.max(0, 3 * (stepsATile(rules.waxSpeed) - this.tileSteps)) : 0;
    for (let direction = 0; direction < 4; direction++) this.exitSteps[direction] = this.tileSteps;
    if (++this.searches === MAX_SEARCHES) {
      this.stops.fill(0);
      this.searches = 1;
    }
    this.head = this.tail = 0;

    let lull = 0;
    while (lull < forecast.spellsOf(tile) && forecast.lullStart(tile, lull + 1) <= enteredIn) lull++;
    this.reach((tile << LULL_BITS) + lull, enteredIn, NO_STOP, 0, -1, scene.exits[tile]);
  }

  /** The next stop, nearer ones first, or `NO_STOP`. Call `expand` to search on from it. */
  next(): number {
    return this.head < this.tail ? this.queue[this.head++] : NO_STOP;
  }

  enteredIn(stop: number): number {
    return this.stops[stop * Of.Size + Of.EnteredIn];
  }

  cameFrom(stop: number): number {
    return this.stops[stop * Of.Size + Of.CameFrom];
  }

  /** How many tiles on the way are in a blast's reach. */
  exposure(stop: number): number {
    return this.stops[stop * Of.Size + Of.Exposure];
  }

  /** The direction in which the way leaves the first tile. */
  setsOut(stop: number): number {
    return this.stops[stop * Of.Size + Of.SetsOut];
  }

  /** The least that going on from this stop adds. */
  stepsBeyond(stop: number): number {
    return this.cameFrom(stop) < 0 ? 1 : this.tileSteps;
  }

  expand(stop: number): void {
    const { forecast } = this;
    const { board, exits } = this.scene;
    let rest = this.stops[stop * Of.Size + Of.Onward];
    if (rest === 0) return;
    const tile = tileOf(stop);
    const isCalm = forecast.spellsOf(tile) === 0 ? 1 : 0;
    const isFirst = this.cameFrom(stop) < 0;
    const enteredIn = this.enteredIn(stop);
    const deadline = Math.min(isCalm ? forecast.closesIn(tile) : this.lethalIn(stop), NEVER >> 1) - this.margin;
    const isRisky = this.cubeSteps > 0 && board.pickupAt(tile) === Pickup.Cube;
    const leftIn = enteredIn + this.tileSteps + (isRisky ? this.cubeSteps : 0);

    for (; rest !== 0; rest &= rest - 1) {
      const direction = 31 - Math.clz32(rest & -rest);
      const next = neighbour(tile, direction);
      const spells = forecast.spellsOf(next);
      const earliest = isFirst ? enteredIn + this.exitSteps[direction] : leftIn;
      // Most tiles are calm and were reached sooner by another way, so that is ruled out first.
      if ((spells === 0 && this.isReachedBy(next << LULL_BITS, earliest)) || board.isWall(next)) continue;

      const setsOut = isFirst ? direction : this.setsOut(stop);
      const onward = exits[next] & ~(isCalm << (direction ^ 1));
      if (spells === 0 && forecast.isPlain(next)) {
        if (earliest <= deadline) this.reach(next << LULL_BITS, earliest, stop, this.exposure(stop), setsOut, onward);
        continue;
      }
      const latest = Math.min(deadline, forecast.shutsIn(next) - 1);
      let entry = Math.max(earliest, forecast.opensIn(next));
      for (let lull = 0; entry <= latest; lull++) {
        if (entry < forecast.lethalIn(next, lull)) {
          const exposure = this.exposure(stop) + (lull < spells ? 1 : 0);
          this.reach((next << LULL_BITS) + lull, entry, stop, exposure, setsOut, onward);
        }
        if (lull === spells) break;
        entry = Math.max(entry, forecast.lullStart(next, lull + 1));
      }
    }
  }

  lethalIn(stop: number): number {
    return this.forecast.lethalIn(tileOf(stop), lullOf(stop));
  }

  /** The stop must not be entered before this step. */
  opensIn(stop: number): number {
    return Math.max(this.forecast.lullStart(tileOf(stop), lullOf(stop)), this.forecast.opensIn(tileOf(stop)));
  }

  /** Whether a player could stay there. */
  isHaven(stop: number): boolean {
    const tile = tileOf(stop);
    return (
      lullOf(stop) === this.forecast.spellsOf(tile) &&
      this.forecast.closesIn(tile) > this.enteredIn(stop) + REST_STEPS &&
      (lullOf(stop) === 0 || this.scene.board.terrainAt(tile) !== Terrain.Hazard)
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

  private isReachedBy(stop: number, step: number): boolean {
    return this.stops[stop * Of.Size + Of.Search] === this.searches && this.enteredIn(stop) <= step;
  }

  private reach(stop: number, entry: number, from: number, exposure: number, setsOut: number, onward: number): void {
    if (this.isReachedBy(stop, entry) || this.tail === this.queue.length) return;
    const { stops } = this;
    const at = stop * Of.Size;
    stops[at + Of.Search] = this.searches;
    stops[at + Of.EnteredIn] = entry;
    stops[at + Of.CameFrom] = from;
    stops[at + Of.Exposure] = exposure;
    stops[at + Of.SetsOut] = setsOut;
    stops[at + Of.Onward] = onward;
    this.queue[this.tail++] = stop;
  }
}
