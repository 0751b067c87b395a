import type { Random } from '../../../sim/core/random.ts';
import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import { NO_DIRECTION, TILE_COUNT } from '../../../sim/fizz/grid.ts';
import { Effect, Pickup } from '../../../sim/fizz/kinds.ts';
import type { Chugger } from '../../../sim/fizz/layout.ts';
import { fizzModel } from '../../../sim/fizz/model.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import type { Budget } from './budget.ts';
import { Judge } from './judge.ts';
import { Outlook } from './outlook.ts';
import { Prediction } from './prediction.ts';
import { MAX_STRIDE_STEPS, STRIDES, isPossible, mostStepsOf, placeOf, press, type Stride } from './stride.ts';
import { SurvivalCheck } from './survival.ts';
import { WORTH } from './worths.ts';

/** How many strides deep it looks, and on what share of the budget in hand. The rest is kept for sudden news. */
const IN_A_FIGHT = { depth: 5, share: 0.5 };
const IN_PEACE = { depth: 3, share: 0.15 };
/** What each stride's gain counts for, against that of the one before. */
const DISCOUNT = 0.7;
/** How much of the worst that a rival could do is held against a first stride. */
const FEAR = 0.7;
/** How much of a peril still counts once it has passed, since it passed only if the rival did as expected. */
const PAST_PERIL_SHARE = 0.5;
/** The most that extending one line can cost. One step's allowance must cover it. */
const MAX_EXTENSION_STEPS = STRIDES.length * MAX_STRIDE_STEPS;

/** A line of strides, by its last. Its state is valid until the next plan. */
export interface Line {
  readonly before: Line | undefined;
  readonly direction: number;
  /** The buttons of the last stride, a step each, and where each leaves the bot. */
  readonly actions: readonly FizzAction[];
  readonly places: readonly number[];
  readonly state: FizzState;
  /** What the state is worth, and the most peril on the way there. */
  readonly worth: number;
  readonly peril: number;
  /** The worths along the line, with later ones counting less. */
  value: number;
  isExtended: boolean;
}

/** Beam search over the bot's strides, on the real rules. */
export class Planner {
  private readonly seat: number;
  private readonly judge: Judge;
  private readonly survival: SurvivalCheck;
  private readonly outlook: Outlook;
  private readonly predictions: readonly Prediction[];
  private readonly inputs: FizzAction[];
  /** Reused from plan to plan. */
  private readonly states: FizzState[] = [];
  private statesUsed = 0;

  constructor(
    view: FizzView,
    private readonly budget: Budget,
    private readonly random: Random,
  ) {
    const { seat, board } = view;
    this.seat = seat;
    this.judge = new Judge(view);
    this.survival = new SurvivalCheck(view, this.judge, budget);
    this.outlook = new Outlook(view);
    this.inputs = board.chuggers.map(() => Button.Wait);
    this.predictions = board.chuggers.filter((one) => one.seat !== seat).map((one) => new Prediction(view, one.seat));
  }

  /** The best line, from its root on. It always tries each first stride, and goes on as far as the budget lasts. */
  plan(view: FizzView, heading: number, threats: readonly Chugger[]): Line[] {
    const { budget } = this;
    const { depth, share } = threats.length > 0 ? IN_A_FIGHT : IN_PEACE;
    const keptSteps = (1 - share) * budget.stepsLeft;
    const root = this.rootOf(view, heading);
    const lines: Line[] = [];
    this.extend(root, 1, lines);
    const regrets = this.survival.regretsOf(root.state, this.outlook.forecast, lines, threats);
    // A whim breaks ties, so that it does not play every round alike.
    lines.forEach((line, index) => (line.value += this.random() - FEAR * regrets[index]));

    for (let level = 1, first = 0, weight = DISCOUNT; level < depth; level++, weight *= DISCOUNT) {
      const beam = lines.slice(first).sort((one, other) => other.value - one.value);
      const levelSteps = (budget.stepsLeft - keptSteps) / (depth - level);
      const floorSteps = Math.max(MAX_EXTENSION_STEPS, budget.stepsLeft - levelSteps);
      const seen = new Set<number>();
      first = lines.length;
      for (const line of beam) {
        if (budget.stepsLeft <= floorSteps) break;
        const key = this.keyOf(line.state);
        if (seen.has(key) || !fizzModel.isActive(line.state, this.seat)) continue;
        seen.add(key);
        this.extend(line, weight, lines);
      }
    }
    const ends = lines.filter((line) => !line.isExtended);
    return fromRoot(ends.reduce((best, line) => (line.value > best.value ? line : best)));
  }

  /** Valid until the next call of anything here. */
  outlookOn({ state }: Line): Outlook {
    this.outlook.lookAt(state, this.seat);
    return this.outlook;
  }

  private rootOf(view: FizzView, direction: number): Line {
    const state = (this.states[0] = fizzModel.sample(view, this.random, this.states[0]));
    this.statesUsed = 1;
    // One sample's luck would only mislead it, so it plans for the worst: no drops, and Wax in every cube.
    for (let tile = 0; tile < TILE_COUNT; tile++) state.secrets.setRolls(tile, Pickup.None, Effect.Wax);
    this.judge.begin(state);
    return {
      before: undefined,
      direction,
      actions: [],
      places: [],
      state,
      worth: 0,
      peril: 0,
      value: 0,
      isExtended: false,
    };
  }

  private extend(before: Line, weight: number, lines: Line[]): void {
    const { judge } = this;
    const outlook = this.outlookOn(before);
    before.isExtended = true;
    for (const prediction of this.predictions) prediction.make(outlook);
    for (const stride of STRIDES) {
      if (!isPossible(before.state, outlook.scene.me, stride)) continue;
      const state = fizzModel.copy(before.state, this.states[this.statesUsed]);
      this.states[this.statesUsed++] = state;
      const { actions, places } = this.play(state, stride);
      const { direction } = stride;
      const judged = judge.worthOf(state);
      const peril = Math.max(before.peril, judge.peril);
      const worth = judged - PAST_PERIL_SHARE * (peril - judge.peril);
      const turn = direction !== NO_DIRECTION && direction === (before.direction ^ 1) ? WORTH.aboutTurn : 0;
      const value = before.value + weight * (worth - before.worth - turn);
      lines.push({ before, direction, actions, places, state, worth, peril, value, isExtended: false });
    }
  }

  /** Plays one stride, with the rivals as predicted. */
  private play(state: FizzState, stride: Stride): Pick<Line, 'actions' | 'places'> {
    const { predictions, inputs, seat } = this;
    const me = state.board.chuggers[seat];
    const { tile } = me;
    const mostSteps = mostStepsOf(state, me, stride);
    const actions: FizzAction[] = [];
    const places: number[] = [];
    for (const prediction of predictions) prediction.rewind(state);
    while (actions.length < mostSteps && me.tile === tile && fizzModel.isActive(state, seat)) {
      for (const prediction of predictions) inputs[prediction.seat] = prediction.next(state);
      inputs[seat] = press(state, me, stride, this.outlook.forecast, actions.length);
      actions.push(inputs[seat]);
      this.budget.step(state, inputs);
      places.push(placeOf(me));
      if ((inputs[seat] & Button.Kick) !== 0) break;
    }
    return { actions, places };
  }

  /** Lines that leave the bot and the cans on the same tiles are too alike for the beam to hold more than one. */
  private keyOf({ board }: FizzState): number {
    let key = board.chuggers[this.seat].tile;
    for (let slot = 0; slot < board.canCount; slot++) {
      const { tile, direction } = board.cans[slot];
      key = (Math.imul(key, 1021) + 8 * tile + direction) & 0x3fff_ffff;
    }
    return key;
  }
}

function fromRoot(line: Line): Line[] {
  return line.before === undefined ? [line] : [...fromRoot(line.before), line];
}
