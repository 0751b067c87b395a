import { NO_DIRECTION, TILE_UNITS, neighbour } from '../../../sim/fizz/grid.ts';
import type { Can } from '../../../sim/fizz/layout.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { CanList } from '../can-list.ts';
import { Forecast } from '../forecast.ts';
import { Scene } from '../scene.ts';
import type { Traits } from '../traits.ts';

/** A forecast and a path search read only the reaction time, the foresight and the sight of the ring. */
const CLEAR_SIGHT: Traits = {
  reactionSteps: 0,
  rethinkSteps: 1,
  alarmShare: 1,
  marginSteps: 0,
  foresight: true,
  ringSightSteps: 150,
  greed: 0,
  caution: 0,
  aggression: 0,
  hunts: false,
  schemes: false,
};

/** A player whom a sliding can meets within this many steps has no time to step aside. */
const DODGE_STEPS = 2;

const cans = new CanList();

/** The tiers' scene and forecast, for a simulated state. */
export class Outlook {
  readonly scene: Scene;
  readonly forecast = new Forecast();
  /** While a can slides, the forecast holds every place where it may burst, so it foretells more foam than will come. */
  hasSlides = false;

  constructor(view: FizzView) {
    this.scene = new Scene(view, CLEAR_SIGHT);
  }

  lookAt(state: FizzState, seat: number): void {
    const { scene, forecast } = this;
    const { board } = state;
    scene.suppose(board, seat);
    cans.clear();
    for (let slot = 0; slot < board.canCount; slot++) {
      const can = board.cans[slot];
      if (can.direction === NO_DIRECTION) cans.add(can.tile, can.burstStep - scene.now, can.range, 0);
    }
    forecast.build(scene, cans);
    this.hasSlides = cans.count < board.canCount;
    if (!this.hasSlides) return;
    for (let slot = 0; slot < board.canCount; slot++) {
      if (board.cans[slot].direction !== NO_DIRECTION) this.listSlide(board.cans[slot]);
    }
    forecast.build(scene, cans);
  }

  /** Follows a can until it stops or bursts. Unlike the tiers, it sees foam and hazards set it off on the way. */
  private listSlide({ tile: from, direction, offset, speed, burstStep, range }: Can): void {
    const { scene, forecast } = this;
    const { board, now } = scene;
    const burstsIn = burstStep - now;
    let tile = from;
    let enteredIn = 1;
    for (let units = TILE_UNITS / 2 - offset; ; units += TILE_UNITS) {
      const leavesIn = Math.floor(units / Math.max(1, speed)) + 1;
      const next = neighbour(tile, direction);
      for (let step = enteredIn; step < leavesIn && step < burstsIn; step++) {
        if (board.foamUntil(tile) >= now + step || !forecast.isHarmless(tile, step, step))
          return cans.add(tile, step, range, 0);
      }
      if (leavesIn > burstsIn || board.isWall(next)) break;
      if (board.hasCan(next) && board.canAt(next).direction !== direction) break;
      if (scene.isOccupied(next)) {
        if (enteredIn <= DODGE_STEPS) break;
        cans.add(tile, burstsIn, range, 0);
      }
      tile = next;
      enteredIn = leavesIn;
    }
    cans.add(tile, burstsIn, range, 0);
  }
}
