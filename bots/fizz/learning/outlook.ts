import type { Chugger } from '../../../sim/fizz/layout.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import { CanList } from '../can-list.ts';
import { Forecast, NEVER } from '../forecast.ts';
import { Scene } from '../scene.ts';
import type { Traits } from '../traits.ts';

/** How far ahead a learner is shown the ring and the hazards. */
const SIGHT_STEPS = 60;

/** Only the first four matter to a forecast: no delay, every can, chains, and the ring. */
const CLEAR_SIGHT: Traits = {
  reactionSteps: 0,
  alarmShare: 1,
  foresight: true,
  ringSightSteps: SIGHT_STEPS,
  rethinkSteps: 0,
  marginSteps: 0,
  greed: 0,
  caution: 0,
  aggression: 0,
  hunts: false,
  schemes: false,
};

// Working space that all outlooks share, as the tiers' brains do. Each `look` fills it anew.
const cans = new CanList();
const forecast = new Forecast();

/** What follows from a view if nobody does anything new. It is valid until any outlook's next `look`. */
export class Outlook {
  readonly forecast = forecast;
  private scene: Scene | undefined = undefined;
  private round = -1;

  look(view: FizzView): void {
    if (this.scene === undefined || this.scene.rules !== view.rules || this.round !== view.board.round) {
      this.scene = new Scene(view, CLEAR_SIGHT);
      this.round = view.board.round;
    }
    this.scene.observe(view);
    this.scene.listCans(cans);
    forecast.build(this.scene, cans);
  }

  /** Forecasts as if this player, and nobody else, dropped a can where they stand. */
  supposeDrop({ rules }: FizzView, chugger: Chugger): void {
    cans.add(chugger.tile, 1 + rules.knobs.fuseSteps, rules.rangeOf(chugger), 1);
    forecast.build(this.scene!, cans);
    cans.count--;
  }

  /** The first step from `step` on in which the tile is lethal, or an earlier one if it is lethal then already. */
  lethalFrom(tile: number, step: number): number {
    let lull = 0;
    while (lull < forecast.spellsOf(tile) && forecast.lullStart(tile, lull + 1) <= step) lull++;
    return forecast.lethalIn(tile, lull);
  }

  nearestRival(): Chugger | undefined {
    return this.scene?.nearestRival();
  }

  /** Steps until the tile is next lethal, where 1 is the coming step, or `NEVER`. */
  lethalIn({ board }: FizzView, tile: number): number {
    if (board.isWall(tile)) return NEVER;
    return board.foamUntil(tile) > board.step ? 1 : Math.max(1, forecast.lethalIn(tile, 0));
  }
}
