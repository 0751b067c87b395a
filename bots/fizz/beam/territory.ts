import { TILE_COUNT, columnOf, rowOf } from '../../../sim/fizz/grid.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import { NEVER } from '../forecast.ts';
import { NO_STOP, Search, tileOf } from '../search.ts';
import type { Outlook } from './outlook.ts';

/** How far ahead a survey looks, and farther only while it has found no haven. */
export const SIGHT_STEPS = 25;

const UNREACHED = new Int16Array(TILE_COUNT + 1).fill(NEVER);
const MAX_STOPS = 16 * (TILE_COUNT + 1);

/** Where one player can get to, and how much of that is theirs whatever the others drop. Times are steps from now. */
export class Territory {
  /** By tile, the first step in which they can be there. */
  readonly arrivals = UNREACHED.slice();
  /** By tile, the first step from which they can stay there. */
  readonly rests = UNREACHED.slice();
  /** The tiles where they can stay. The first `havenCount` count. */
  readonly havens = new Uint8Array(TILE_COUNT);
  havenCount = 0;
  /** The step in which they die at the latest. */
  lastsFor = 0;
  /** The first step in which they can drop a can. */
  armedIn = 0;
  kicks = false;

  // What `contest` finds, over the ways that nobody can shut in time.
  ownHavens = 0;
  ownLastsFor = 0;
  /** Whether one blast could cover all of those havens. */
  isInOneLine = false;

  private readonly search = new Search();
  private readonly stops = new Int16Array(MAX_STOPS);
  private readonly isOwn = new Uint8Array(MAX_STOPS);
  private stopCount = 0;

  survey({ scene, forecast }: Outlook, chugger: Chugger): void {
    const { search, arrivals, rests, stops } = this;
    arrivals.set(UNREACHED);
    rests.set(UNREACHED);
    this.havenCount = this.stopCount = this.lastsFor = 0;
    search.start(scene, forecast, chugger, 0);
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      const tile = tileOf(stop);
      const enteredIn = search.enteredIn(stop);
      stops[this.stopCount++] = stop;
      if (enteredIn < arrivals[tile]) arrivals[tile] = enteredIn;
      if (enteredIn < rests[tile] && search.isHaven(stop)) {
        if (rests[tile] === NEVER) this.havens[this.havenCount++] = tile;
        rests[tile] = enteredIn;
      }
      this.lastsFor = Math.max(this.lastsFor, search.lethalIn(stop));
      if (enteredIn < SIGHT_STEPS || this.havenCount === 0) search.expand(stop);
    }

    const { board, rules, now } = scene;
    let freeIn = rules.cansFreeOf(chugger) > 0 ? 1 : NEVER;
    for (let slot = 0; slot < board.canCount && freeIn > 1; slot++) {
      const can = board.cans[slot];
      if (can.owners & (1 << chugger.seat))
        freeIn = Math.min(freeIn, can.burstStep - now + 1, forecast.lethalIn(can.tile, 0) + 1);
    }
    this.kicks = chugger.iceCubes > 0;
    this.armedIn = Math.max(freeIn, chugger.glue + 1);
  }

  /** Moves come before drops within a step, so whoever enters a tile in the step of a drop still gets in. */
  contest(rivals: readonly Territory[]): void {
    const { search, stops, isOwn } = this;
    let rows = 0;
    let columns = 0;
    this.ownHavens = this.ownLastsFor = 0;
    for (let index = 0; index < this.stopCount; index++) isOwn[stops[index]] = 0;
    for (let index = 0; index < this.stopCount; index++) {
      const stop = stops[index];
      if (isOwn[stop] === 1 || (index > 0 && isOwn[search.cameFrom(stop)] === 0)) continue;
      const tile = tileOf(stop);
      const enteredIn = search.enteredIn(stop);
      let isShut = false;
      for (let rival = 0; rival < rivals.length; rival++) {
        isShut ||= rivals[rival].arrivals[tile] < enteredIn && rivals[rival].armedIn < enteredIn;
      }
      if (isShut) continue;
      isOwn[stop] = 1;
      this.ownLastsFor = Math.max(this.ownLastsFor, search.lethalIn(stop));
      if (this.rests[tile] !== enteredIn) continue;
      this.ownHavens++;
      rows |= 1 << rowOf(tile);
      columns |= 1 << columnOf(tile);
    }
    this.isInOneLine = (rows & (rows - 1)) === 0 || (columns & (columns - 1)) === 0;
  }
}
