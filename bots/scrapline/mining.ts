import { distance, NO_TILE } from '../../sim/scrapline/grid.ts';
import { Verb } from '../../sim/scrapline/orders.ts';
import { DRIVE_PER_TILE } from '../../sim/scrapline/rules.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import type { Doctrine } from './doctrine.ts';
import { routeTo, stepsFrom, UNREACHABLE } from './routes.ts';
import type { Situation } from './situation.ts';

const MINERS_AT_A_SOURCE = 3;
/** A worker with nothing to mine looks again this often. */
const LOOK_TICKS = 4;
const PARKING_STEPS = 3;

/** Sends workers to the sources that pay best, and home. */
export class Mining {
  /** By a worker's id. */
  private readonly sources: number[] = [];

  constructor(
    private readonly doctrine: Doctrine,
    private readonly situation: Situation,
    private readonly dispatch: Dispatch,
  ) {}

  sourceOf(rig: Rig): number {
    return this.sources[rig.id] ?? NO_TILE;
  }

  /** The energy that its workers may go for. */
  reserves(): number {
    const { board } = this.situation;
    let total = 0;
    for (const tile of board.sources) if (this.isWithinReach(tile)) total += board.energy[tile];
    return total;
  }

  /** With `waits`, a worker that is full stays at its source. */
  direct(rig: Rig, waits = false): void {
    const { situation, dispatch } = this;
    const { board, toHome } = situation;
    if (rig.cargo === 0 && dispatch.giveWay(rig)) return;
    const ticksHome = (toHome[rig.tile] * DRIVE_PER_TILE) / rig.blueprint.drivePerTick;
    const isLastCall = rig.cargo > 0 && board.rules.knobs.ticks - board.tick <= ticksHome + 2;
    const isChased = toHome[rig.tile] > PARKING_STEPS && situation.isCovered(rig.tile, this.doctrine.caution);
    if (waits && rig.room === 0 && !isChased && !isLastCall && board.energy[this.sourceOf(rig)] > 0) return;

    const source = rig.room === 0 || isLastCall || isChased ? NO_TILE : this.keepOrChoose(rig);
    this.sources[rig.id] = source;
    if (source !== NO_TILE) {
      if (distance(rig.tile, source) <= 1) dispatch.give(rig, Verb.Mine, source);
      else dispatch.approach(rig, source, 1);
    } else if (rig.cargo > 0) dispatch.approach(rig, situation.home, 1);
    else this.park(rig);
  }

  /** Near the HQ, and off its docks. */
  park(rig: Rig): void {
    const { toHome, home } = this.situation;
    if (toHome[rig.tile] > 1) this.dispatch.approach(rig, home, PARKING_STEPS, toHome[rig.tile] > 2 * PARKING_STEPS);
    else this.dispatch.seek(rig, PARKING_STEPS, (tile) => toHome[tile] > 1);
  }

  private keepOrChoose(rig: Rig): number {
    const { situation } = this;
    const { board } = situation;
    const source = this.sourceOf(rig);
    if (source !== NO_TILE && board.energy[source] > 0 && !situation.isCovered(source, this.doctrine.caution))
      return source;
    const hasJustArrived = rig.movedIn === board.tick && situation.toHome[rig.tile] === 1;
    const isDue = source !== NO_TILE || hasJustArrived || rig.movedIn === 0 || (board.tick + rig.id) % LOOK_TICKS === 0;
    return isDue ? this.choose(rig) : NO_TILE;
  }

  /** The source that brings the most energy home in a tick; none if going home with its load does better. */
  private choose(rig: Rig): number {
    const { board, seat, toHome } = this.situation;
    const { sources, energy, rules, arena } = board;
    const ticksPerStep = DRIVE_PER_TILE / rig.blueprint.drivePerTick;
    let best = NO_TILE;
    let bestRate = (0.5 * rig.cargo) / (toHome[rig.tile] * ticksPerStep + 1);
    for (let at = 0; at < sources.length; at++) {
      const tile = sources[seat === 0 ? at : sources.length - 1 - at];
      // No way is shorter than the straight one, which rules most sources out cheaply.
      const leastTicks = Math.max(0, distance(rig.tile, tile) + stepsFrom(toHome, tile) - 2) * ticksPerStep;
      if (rig.cargo + Math.min(rig.room, energy[tile]) <= bestRate * (leastTicks + 1)) continue;
      if (!this.isWithinReach(tile) || this.situation.isCovered(tile, this.doctrine.caution + 2)) continue;
      const load = Math.min(rig.room, this.unclaimed(tile, energy[tile], rig));
      if (load <= 0) continue;
      const steps = routeTo(arena, tile, rig.tile)[rig.tile] + stepsFrom(toHome, tile) - 2;
      const ticks = Math.max(0, steps) * ticksPerStep + load / (rig.blueprint.drills * rules.knobs.drillRate);
      const rate = (rig.cargo + load) / (ticks + 1);
      if (rate <= bestRate || ticks > rules.knobs.ticks - board.tick) continue;
      bestRate = rate;
      best = tile;
    }
    return best;
  }

  private unclaimed(tile: number, energy: number, asker: Rig): number {
    let miners = 0;
    let left = energy;
    for (const other of this.situation.own.workers) {
      if (other === asker || this.sources[other.id] !== tile) continue;
      miners++;
      left -= other.room;
    }
    return miners >= MINERS_AT_A_SOURCE ? 0 : left;
  }

  private isWithinReach(tile: number): boolean {
    const { toHome, toEnemyHome } = this.situation;
    const steps = stepsFrom(toHome, tile);
    return steps < UNREACHABLE && steps - stepsFrom(toEnemyHome, tile) <= this.doctrine.miningReach;
  }
}
