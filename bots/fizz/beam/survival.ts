// The pessimistic half of the search. The beam expects rivals to mind their own safety; this expects them to attack.
import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import { tilesApart } from '../../../sim/fizz/grid.ts';
import { Phase } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import { fizzModel } from '../../../sim/fizz/model.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import type { Forecast } from '../forecast.ts';
import type { Budget } from './budget.ts';
import type { Judge } from './judge.ts';
import type { Line } from './planner.ts';
import { STRIDES, isPossible, leavesTile, press, type Stride } from './stride.ts';

/** With a threat about, the bot plans again after this many steps, so only these need to stand the check. */
export const COMMITTED_STEPS = 2;
const THREAT_TILES = 7;

/** The rivals who are near enough to do harm, the nearest first. */
export function threatsIn({ board, seat }: FizzView): Chugger[] {
  const apart = ({ tile }: Chugger): number => tilesApart(tile, board.chuggers[seat].tile);
  return board.chuggers
    .filter((one) => one.seat !== seat && one.alive && apart(one) <= THREAT_TILES)
    .sort((one, other) => apart(one) - apart(other));
}

export class SurvivalCheck {
  private state: FizzState | undefined = undefined;
  private readonly seat: number;
  private readonly inputs: FizzAction[];

  constructor(
    view: FizzView,
    private readonly judge: Judge,
    private readonly budget: Budget,
  ) {
    this.seat = view.seat;
    this.inputs = view.board.chuggers.map(() => Button.Wait);
  }

  /** For each first stride, how much worse than expected it turns out if a rival does their worst meanwhile. */
  regretsOf(root: FizzState, forecast: Forecast, firsts: readonly Line[], threats: readonly Chugger[]): number[] {
    const regrets = firsts.map(() => 0);
    for (const rival of threats) {
      const strides = STRIDES.filter((stride) => isPossible(root, rival, stride));
      // A stride is played twice at most. A rival is checked against all first strides or none, to be fair to each.
      if (2 * strides.length * firsts.length * COMMITTED_STEPS > this.budget.stepsLeft) break;
      firsts.forEach(({ actions, worth }, index) => {
        const worsts = strides.map((stride) => this.worstOf(root, forecast, actions, rival, stride));
        // What the stride gains after the committed steps is not the rival's doing if it is missing here.
        const hoped = Math.min(worth, Math.max(...worsts));
        regrets[index] = Math.max(regrets[index], hoped - Math.min(...worsts));
      });
    }
    return regrets;
  }

  /** A rival who gets into the next tile may also drop a can there. */
  private worstOf(
    root: FizzState,
    forecast: Forecast,
    actions: readonly FizzAction[],
    rival: Chugger,
    stride: Stride,
  ): number {
    const state = this.play(root, forecast, actions, rival, stride, stride.drops);
    const worth = this.judge.worthOf(state);
    const hasMoved = state.board.chuggers[rival.seat].tile !== rival.tile;
    if (stride.drops || !hasMoved || root.rules.cansFreeOf(rival) <= 0) return worth;
    return Math.min(worth, this.judge.worthOf(this.play(root, forecast, actions, rival, stride, true)));
  }

  private play(
    root: FizzState,
    forecast: Forecast,
    actions: readonly FizzAction[],
    rival: Chugger,
    stride: Stride,
    dropsOnArrival: boolean,
  ): FizzState {
    const { inputs } = this;
    const state = (this.state = fizzModel.copy(root, this.state));
    const mover = state.board.chuggers[rival.seat];
    const steps = Math.min(COMMITTED_STEPS, actions.length);
    inputs.fill(Button.Wait);
    for (let step = 0; step < steps && state.board.phase === Phase.Playing; step++) {
      const action = press(state, mover, stride, forecast, step);
      const hasArrived = mover.tile !== rival.tile || leavesTile(state, mover, action);
      inputs[this.seat] = actions[step];
      inputs[rival.seat] = dropsOnArrival && hasArrived ? action | Button.Drop : action;
      this.budget.step(state, inputs);
    }
    return state;
  }
}
