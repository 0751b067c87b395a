import type { Random } from '../../../sim/core/random.ts';
import { Button, type FizzAction } from '../../../sim/fizz/actions.ts';
import { NO_DIRECTION, TILE_COUNT, tilesApart } from '../../../sim/fizz/grid.ts';
import { Effect, Phase, Pickup } from '../../../sim/fizz/kinds.ts';
import { fizzModel } from '../../../sim/fizz/model.ts';
import type { FizzState, FizzView } from '../../../sim/fizz/state.ts';
import { stepsATile } from '../gait.ts';
import { Judge } from './judge.ts';
import { Outlook } from './outlook.ts';
import { Prediction } from './prediction.ts';
import { STRIDES, isPossible, press, type Stride } from './stride.ts';
import { W } from './weights.ts';

export interface Node {
  readonly state: FizzState;
  readonly parent: Node | undefined;
  readonly stride: Stride;
  readonly actions: FizzAction[];
  readonly worth: number;
  value: number;
  isExpanded: boolean;
}

export class Planner {
  spent = 0;
  debug: string[] | undefined;
  private readonly judge: Judge;
  private readonly outlook: Outlook;
  private readonly predictions: Prediction[];
  private readonly pool: FizzState[] = [];
  private used = 0;
  private readonly inputs: FizzAction[];
  private readonly seat: number;

  constructor(
    view: FizzView,
    private readonly random: Random,
  ) {
    this.seat = view.seat;
    this.judge = new Judge(view);
    this.outlook = new Outlook(view);
    this.inputs = view.board.chuggers.map(() => 0);
    this.predictions = view.board.chuggers
      .filter(({ seat }) => seat !== view.seat)
      .map(({ seat }) => new Prediction(view, seat));
  }

  plan(view: FizzView, budget: number, heading: number, isClose: boolean): Node {
    const state = (this.pool[0] = fizzModel.sample(view, this.random, this.pool[0]));
    for (let tile = 0; tile < TILE_COUNT; tile++) state.secrets.setRolls(tile, Pickup.None, Effect.Wax);
    this.used = 1;
    this.spent = 0;
    this.outlook.lookAt(state);
    this.judge.bearings.take(this.outlook.scene);
    const root: Node = {
      state,
      parent: undefined,
      stride: STRIDES[0],
      actions: [],
      worth: 0,
      value: 0,
      isExpanded: false,
    };
    const all: Node[] = [];
    this.expand(root, 1, all, heading);
    for (const first of all) {
      if (isClose) first.value += W.fear * this.regret(state, first);
      first.value += this.random();
    }
    let layer = all.slice();
    let weight = 1;
    const [width, depth] = isClose ? [W.width, W.depth] : [W.calmWidth, W.calmDepth];
    for (let level = 1; level < depth && this.spent < budget; level++) {
      weight *= W.discount;
      layer.sort((a, b) => b.value - a.value);
      const next: Node[] = [];
      const seen: number[] = [];
      for (const node of layer) {
        if (seen.length >= width || this.spent >= budget) break;
        const { board } = node.state;
        if (!fizzModel.isActive(node.state, this.seat)) continue;
        let key = board.chuggers[this.seat].tile;
        for (let slot = 0; slot < board.canCount; slot++)
          key = (Math.imul(key, 1021) + 8 * board.cans[slot].tile + board.cans[slot].direction) | 0;
        if (seen.includes(key)) continue;
        seen.push(key);
        this.expand(node, weight, next, node.stride.direction);
      }
      all.push(...next);
      layer = next;
    }
    let best: Node | undefined;
    for (const node of all) if (!node.isExpanded && (best === undefined || node.value > best.value)) best = node;
    if (this.debug)
      for (const first of all.filter((n) => n.parent === root)) {
        const under = (n: Node | undefined): boolean => n !== undefined && (n === first || under(n.parent));
        this.debug.push(
          `${'.UDLR'[first.stride.direction + 1]}${first.stride.drops ? '*' : ''} ${first.worth | 0}/${first.value | 0}/${Math.max(...all.filter((n) => !n.isExpanded && under(n)).map((n) => n.value)) | 0}`,
        );
      }
    return best!;
  }

  private copyOf(state: FizzState): FizzState {
    return (this.pool[this.used] = fizzModel.copy(state, this.pool[this.used++]));
  }

  private expand(node: Node, weight: number, into: Node[], heading: number): void {
    const { outlook, predictions, inputs, seat } = this;
    node.isExpanded = true;
    outlook.lookAt(node.state);
    for (const prediction of predictions) prediction.make(outlook);
    const from = node.state.board.chuggers[seat];
    for (const stride of STRIDES) {
      if (!isPossible(node.state, from, stride)) continue;
      const state = this.copyOf(node.state);
      const { board, rules } = state;
      const me = board.chuggers[seat];
      const actions: FizzAction[] = [];
      const most = stride.direction === NO_DIRECTION ? W.wait : Math.min(30, 2 * stepsATile(rules.speedOf(me)));
      for (const prediction of predictions) prediction.rewind(state);
      do {
        for (const prediction of predictions) inputs[prediction.seat] = prediction.next(state);
        actions.push((inputs[seat] = press(state, me, stride, outlook.forecast, actions.length)));
        fizzModel.step(state, inputs);
      } while (
        actions.length < most &&
        me.tile === from.tile &&
        (inputs[seat] & Button.Kick) === 0 &&
        me.alive &&
        board.phase === Phase.Playing
      );
      this.spent += actions.length;
      const worth = this.judge.worthOf(state);
      const turn = heading !== NO_DIRECTION && stride.direction === (heading ^ 1) ? W.reverse : 0;
      into.push({
        state,
        parent: node,
        stride,
        actions,
        worth,
        value: node.value + weight * (worth - node.worth - turn),
        isExpanded: false,
      });
    }
  }

  /** How much worse than expected the first steps of a stride turn out, if a rival does their worst. */
  private regret(root: FizzState, first: Node): number {
    const { inputs, seat, outlook } = this;
    if (first.worth < -W.loss * 0.8) return 0;
    const steps = Math.min(W.commit, first.actions.length);
    let worst = first.worth;
    for (const rival of root.board.chuggers) {
      if (rival.seat === seat || !rival.alive || tilesApart(rival.tile, root.board.chuggers[seat].tile) > W.contact)
        continue;
      for (const reply of STRIDES) {
        if (!isPossible(root, rival, reply)) continue;
        const state = this.copyOf(root);
        inputs.fill(0);
        for (let step = 0; step < steps && state.board.phase === Phase.Playing; step++) {
          inputs[seat] = first.actions[step];
          inputs[rival.seat] =
            press(state, state.board.chuggers[rival.seat], reply, outlook.forecast, step) |
            (reply.drops ? Button.Drop : 0);
          fizzModel.step(state, inputs);
        }
        this.spent += steps;
        worst = Math.min(worst, this.judge.worthOf(state));
        this.used--;
      }
    }
    return worst - first.worth;
  }
}
