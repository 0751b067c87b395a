import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { CanList } from '../can-list.ts';
import { Forecast } from '../forecast.ts';
import { Scene } from '../scene.ts';
import type { Traits } from '../traits.ts';

/** Of the traits, a forecast and a path search read only the reaction time, the alarm and the two kinds of sight. */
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

const cans = new CanList();

/** The tiers' scene and forecast, for a simulated state. */
export class Outlook {
  readonly scene: Scene;
  readonly forecast = new Forecast();

  constructor(view: FizzView) {
    this.scene = new Scene(view, CLEAR_SIGHT);
  }

  lookAt({ board }: FizzState): void {
    const { scene } = this;
    scene.board = scene.past = board;
    scene.me = board.chuggers[scene.me.seat];
    scene.now = board.step;
    scene.listCans(cans);
    this.forecast.build(scene, cans);
  }
}
