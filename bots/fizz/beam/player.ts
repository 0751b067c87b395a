import type { Note, Player } from '../../../sim/core/match.ts';
import type { Random } from '../../../sim/core/random.ts';
import type { FizzAction } from '../../../sim/fizz/actions.ts';
import { EventType } from '../../../sim/fizz/events.ts';
import { NO_DIRECTION } from '../../../sim/fizz/grid.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import type { Bot } from '../../core/bot.ts';
import { Budget } from './budget.ts';
import { Planner, type Line } from './planner.ts';
import { describePlan } from './reasons.ts';
import { placeOf } from './stride.ts';
import { COMMITTED_STEPS, threatsIn } from './survival.ts';

/** The events that a plan cannot have foreseen. A cube's effect is among them. */
const NEWS = [EventType.Drop, EventType.Kick, EventType.Stop, EventType.Pickup, EventType.Spawn].reduce<number>(
  (types, type) => types | (1 << type),
  0,
);

/** Roughly, with the judging of states. */
const MS_A_BUDGET_STEP = 0.003;

/** `budgetSteps` is how many steps it may simulate for each step that it plays. */
export function createSearch(budgetSteps: number): Bot<FizzView, FizzAction> {
  return {
    name: 'search',
    version: 2,
    about: 'Looks ahead on the real rules, and checks what a rival could do. The strongest.',
    stepMs: budgetSteps * MS_A_BUDGET_STEP,
    create: (random) => new SearchPlayer(new Budget(budgetSteps), random),
  };
}

/** Plays the first stride of the best line, and plans again when that ends, when there is news, or in a fight. */
class SearchPlayer implements Player<FizzView, FizzAction> {
  private planner: Planner | undefined = undefined;
  /** From the root to the end of the plan. */
  private lines: readonly Line[] = [];
  private playedSteps = 0;

  constructor(
    private readonly budget: Budget,
    private readonly random: Random,
  ) {}

  act(view: FizzView): FizzAction {
    const root = this.lines.at(0)?.state;
    // A fork may change the knobs in the middle of a round.
    if (this.planner === undefined || view.rules !== root?.rules || view.board.round !== root.board.round) {
      this.planner = new Planner(view, this.budget, this.random);
      this.lines = [];
    }
    this.budget.earn();
    const stride = this.lines.at(1);
    const threats = threatsIn(view);
    const lastsSteps = Math.min(stride?.actions.length ?? 0, threats.length > 0 ? COMMITTED_STEPS : Infinity);
    // Before it takes over a fork, it is shown steps in which its seat did otherwise.
    const hasStrayed = stride?.places[this.playedSteps - 1] !== placeOf(view.board.chuggers[view.seat]);
    if (this.playedSteps >= lastsSteps || hasStrayed || (view.events.types & NEWS) !== 0) {
      this.lines = this.planner.plan(view, stride?.direction ?? NO_DIRECTION, threats);
      this.playedSteps = 0;
    }
    return this.lines[1].actions[this.playedSteps++];
  }

  note(): Note | undefined {
    return this.planner && describePlan(this.lines, this.planner.outlookOn(this.lines[0]));
  }
}
