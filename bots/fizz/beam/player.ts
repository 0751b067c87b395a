import type { Note, Player } from '../../../sim/core/match.ts';
import type { Random } from '../../../sim/core/random.ts';
import type { FizzAction } from '../../../sim/fizz/actions.ts';
import { EventType } from '../../../sim/fizz/events.ts';
import { NO_DIRECTION, pointOf, tilesApart } from '../../../sim/fizz/grid.ts';
import type { Rules } from '../../../sim/fizz/rules.ts';
import type { FizzView } from '../../../sim/fizz/state.ts';
import type { Bot } from '../../core/bot.ts';
import { Planner, type Node } from './planner.ts';
import { W } from './weights.ts';

const NEWS = (1 << EventType.Drop) | (1 << EventType.Kick) | (1 << EventType.Stop) | (1 << EventType.RoundStart);

export function createSearch(budgetSteps: number): Bot<FizzView, FizzAction> {
  return {
    name: 'search',
    version: 1,
    about: 'Beam search on the real rules, with a check of what a rival could do. The strongest.',
    create: (random) => new SearchPlayer(budgetSteps, random),
  };
}

class SearchPlayer implements Player<FizzView, FizzAction> {
  planner: Planner | undefined = undefined;
  private rules: Rules | undefined = undefined;
  private round = -1;
  private actions: FizzAction[] = [];
  private played = 0;
  private saved = 0;
  private heading = NO_DIRECTION;
  private path: number[] = [];

  constructor(
    private readonly budgetSteps: number,
    private readonly random: Random,
  ) {}

  act(view: FizzView): FizzAction {
    const { board, rules, seat, events } = view;
    if (this.planner === undefined || rules !== this.rules || board.round !== this.round) {
      this.planner = new Planner(view, this.random);
      this.rules = rules;
      this.round = board.round;
      this.actions = [];
    }
    this.saved = Math.min(this.saved + this.budgetSteps, 10 * this.budgetSteps);
    const me = board.chuggers[seat];
    const isClose = board.chuggers.some((one) => one !== me && one.alive && tilesApart(one.tile, me.tile) <= W.contact);
    if (this.played >= this.actions.length || (events.types & NEWS) !== 0 || (isClose && this.played >= W.commit)) {
      let node: Node = this.planner.plan(view, this.saved / 2, this.heading, isClose);
      this.saved -= this.planner.spent;
      this.path = [node.state.board.chuggers[seat].tile];
      while (node.parent?.parent !== undefined) {
        node = node.parent;
        this.path.unshift(node.state.board.chuggers[seat].tile);
      }
      this.actions = node.actions;
      this.heading = node.stride.direction;
      this.played = 0;
    }
    return this.actions[this.played++];
  }

  note(): Note | undefined {
    return this.path.length === 0
      ? undefined
      : { text: 'Searching', goal: pointOf(this.path[this.path.length - 1]), path: this.path.map(pointOf) };
  }
}
