import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { NEVER } from '../forecast.ts';
import { Route } from '../route.ts';
import type { Scene } from '../scene.ts';
import { NO_STOP, Search } from '../search.ts';
import { Outlook } from './outlook.ts';

/** What a rival is expected to do: stay where it is safe, and otherwise run for the nearest haven. */
export class Prediction {
  private readonly search = new Search();
  private readonly route = new Route();
  private readonly scene: Scene;
  private goal = NO_STOP;
  private now = 0;
  private tile = 0;

  constructor(
    view: FizzView,
    readonly seat: number,
  ) {
    this.scene = new Outlook(view).scene;
  }

  /** Works out their way from the state that `outlook` is looking at. */
  make({ scene, forecast }: Outlook): void {
    const { search } = this;
    const chugger = scene.board.chuggers[this.seat];
    this.goal = NO_STOP;
    this.now = scene.now;
    if (!chugger.alive) return;
    search.start(scene, forecast, chugger, 0);
    let best = -NEVER;
    for (let stop = search.next(); stop !== NO_STOP; stop = search.next()) {
      const score = search.isHaven(stop) ? NEVER - search.enteredIn(stop) : Math.min(search.lethalIn(stop), NEVER >> 1);
      if (score > best) this.goal = stop;
      best = Math.max(best, score);
      if (NEVER - search.enteredIn(stop) - search.stepsBeyond(stop) > best) search.expand(stop);
    }
  }

  /** Puts them back at the start of that way. */
  rewind({ board }: FizzState): void {
    this.tile = board.chuggers[this.seat].tile;
    if (this.goal !== NO_STOP) this.route.take(this.search, this.goal, this.now);
  }

  /** Their buttons for the next step. */
  next(state: FizzState): FizzAction {
    if (this.goal === NO_STOP) return Button.Wait;
    const { scene, route } = this;
    scene.suppose(state.board, this.seat);
    if (scene.me.tile !== this.tile) route.noteEntry(scene.me.tile);
    this.tile = scene.me.tile;
    return route.steer(scene, state.rules.speedOf(scene.me));
  }
}
