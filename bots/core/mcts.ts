// Monte Carlo tree search with nothing but the forward model: decoupled UCT, in which each seat picks its own action at
// a node by UCB1 as if the others were part of the game, and random playouts.
import { naturalLog } from '../../sim/core/logarithm.ts';
import type { Note, Player } from '../../sim/core/match.ts';
import type { ForwardModel } from '../../sim/core/model.ts';
import { randomIndex, type Random } from '../../sim/core/random.ts';
import type { Bot } from './bot.ts';

export interface MctsSettings {
  /** The steps that it may simulate for each step that it plays. */
  readonly budgetSteps: number;
  /** How long each action is held, in the match, the tree and the playouts. */
  readonly repeatSteps: number;
  /** A round that is still open this far ahead counts as drawn. */
  readonly horizonSteps: number;
  /** UCB1's constant. */
  readonly exploration: number;
}

const DRAW = 0.5;

export function createMcts<State, Action, View>(
  model: ForwardModel<State, Action, View>,
  settings: MctsSettings,
): Bot<View, Action> {
  return {
    name: 'mcts',
    version: 2,
    about: 'Plain Monte Carlo tree search, which knows nothing of the game. A baseline.',
    create: (random) => new MctsPlayer(model, settings, random),
  };
}

/** One seat's record of one action at a node. */
interface Arm<Action> {
  readonly action: Action;
  visits: number;
  payoffs: number;
}

/** Stands for the actions that lead to it and not for a state, since each playout has hidden rolls of its own. */
interface TreeNode<Action> {
  visits: number;
  /** By seat. */
  readonly arms: readonly (readonly Arm<Action>[])[];
  /** By the seats' choices, as the digits of one number. */
  readonly children: Map<number, TreeNode<Action>>;
}

class MctsPlayer<State, Action, View> implements Player<View, Action> {
  private state: State | undefined = undefined;
  private chosen: Arm<Action> | undefined = undefined;
  private playouts = 0;
  private heldSteps = 0;
  private actions: Action[] = [];
  private seats: number[] = [];
  private seat = 0;
  /** Of the playout in hand. */
  private depthSteps = 0;

  constructor(
    private readonly model: ForwardModel<State, Action, View>,
    private readonly settings: MctsSettings,
    private readonly random: Random,
  ) {}

  act(view: View): Action {
    if (this.chosen === undefined || this.heldSteps === this.settings.repeatSteps) {
      this.chosen = this.decide(view);
      this.heldSteps = 0;
    }
    this.heldSteps++;
    return this.chosen.action;
  }

  note(): Note | undefined {
    if (this.chosen === undefined) return undefined;
    const { visits, payoffs } = this.chosen;
    const percent = Math.round((100 * payoffs) / visits);
    return { text: `Tried this in ${visits} of ${this.playouts} playouts, and scored ${percent}%` };
  }

  private decide(view: View): Arm<Action> {
    const { model, random } = this;
    const { budgetSteps, repeatSteps, horizonSteps } = this.settings;
    this.seat = model.seatOf(view);
    this.seats = Array.from({ length: model.seatsOf(view) }, (_, seat) => seat);
    let root: TreeNode<Action> | undefined;
    let stepsLeft = budgetSteps * repeatSteps;
    do {
      const state = (this.state = model.sample(view, random, this.state));
      root ??= this.nodeFor(state);
      this.depthSteps = 0;
      this.descend(root, state);
      stepsLeft -= Math.max(1, this.depthSteps);
    } while (stepsLeft >= horizonSteps);
    this.playouts = root.visits;
    const isBetter = (arm: Arm<Action>, best: Arm<Action>): boolean =>
      arm.visits === best.visits ? arm.payoffs > best.payoffs : arm.visits > best.visits;
    return root.arms[this.seat].reduce((best, arm) => (isBetter(arm, best) ? arm : best));
  }

  /** Plays down the tree, adds a node, plays on at random, and credits each arm on the way back. */
  private descend(node: TreeNode<Action>, state: State): void {
    const picks = node.arms.map((arms) => this.pick(arms, node.visits));
    let key = 0;
    for (const seat of this.seats) {
      this.actions[seat] = node.arms[seat][picks[seat]].action;
      key = key * node.arms[seat].length + picks[seat];
    }
    if (this.hold(state)) {
      const child = node.children.get(key);
      if (child === undefined) {
        node.children.set(key, this.nodeFor(state));
        this.playOut(state);
      } else {
        this.descend(child, state);
      }
    }
    node.visits++;
    for (const seat of this.seats) {
      const arm = node.arms[seat][picks[seat]];
      arm.visits++;
      arm.payoffs += this.model.payoff(state, seat) ?? DRAW;
    }
  }

  /** Untried arms come first, in random order, or the seats would only ever try them in step with each other. */
  private pick(arms: readonly Arm<Action>[], visits: number): number {
    const logVisits = naturalLog(Math.max(1, visits));
    let best = 0;
    let bestBound = -Infinity;
    const first = randomIndex(this.random, arms.length);
    for (let turn = 0; turn < arms.length; turn++) {
      const index = (first + turn) % arms.length;
      const arm = arms[index];
      if (arm.visits === 0) return index;
      const bound = arm.payoffs / arm.visits + this.settings.exploration * Math.sqrt(logVisits / arm.visits);
      if (bound <= bestBound) continue;
      best = index;
      bestBound = bound;
    }
    return best;
  }

  private playOut(state: State): void {
    do {
      for (const seat of this.seats) {
        const actions = this.model.actions(state, seat);
        this.actions[seat] = actions[randomIndex(this.random, actions.length)];
      }
    } while (this.hold(state));
  }

  /** Plays the actions in hand for as long as they are held. False if the playout ends there. */
  private hold(state: State): boolean {
    const { model } = this;
    const { repeatSteps, horizonSteps } = this.settings;
    for (let held = 0; held < repeatSteps; held++) {
      model.step(state, this.actions);
      if (++this.depthSteps >= horizonSteps || model.payoff(state, this.seat) !== undefined) return false;
    }
    return true;
  }

  private nodeFor(state: State): TreeNode<Action> {
    const armsOf = (seat: number): Arm<Action>[] =>
      this.model.actions(state, seat).map((action) => ({ action, visits: 0, payoffs: 0 }));
    return { visits: 0, arms: this.seats.map(armsOf), children: new Map() };
  }
}
