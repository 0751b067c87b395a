import type { Note, Player } from '../../sim/core/match.ts';
import { pointOf } from '../../sim/scrapline/grid.ts';
import { buildOrder, type Orders } from '../../sim/scrapline/orders.ts';
import type { Board, ScraplineView, Side } from '../../sim/scrapline/state.ts';
import { Army } from './army.ts';
import { Dispatch } from './dispatch.ts';
import type { Doctrine } from './doctrine.ts';
import { Mining } from './mining.ts';
import { chooseBuild } from './production.ts';
import { directRelay } from './relay.ts';
import { Situation } from './situation.ts';
import { Strategy } from './strategy.ts';
import { directSupport } from './support.ts';

const NOTHING_GARBLED: readonly string[] = [];

/** Plays a doctrine. It draws no random number and settles every tie from its own side, so it plays both sides alike. */
export function createCommander(doctrine: Doctrine): Player<ScraplineView, Orders> {
  let commander: Commander | undefined;
  return {
    act: ({ board, seat }) => (commander ??= new Commander(doctrine, board, seat ?? 0)).act(board),
    note: () => commander?.note(),
  };
}

class Commander {
  private readonly situation: Situation;
  private readonly dispatch: Dispatch;
  private readonly mining: Mining;
  private readonly strategy: Strategy;
  private readonly army: Army;

  constructor(
    private readonly doctrine: Doctrine,
    board: Board,
    seat: number,
  ) {
    this.situation = new Situation(board, seat);
    this.dispatch = new Dispatch(board, seat);
    this.mining = new Mining(doctrine, this.situation, this.dispatch);
    this.strategy = new Strategy(doctrine, this.situation);
    this.army = new Army(doctrine, this.situation, this.strategy, this.dispatch);
  }

  act(board: Board): Orders {
    const { doctrine, situation, dispatch, mining, strategy } = this;
    situation.update(board);
    dispatch.begin(board);
    strategy.update();
    if (doctrine.couriers > 0) directRelay(situation, mining, dispatch);
    else {
      for (const worker of situation.own.workers) if (worker.cargo > 0) mining.direct(worker);
      for (const worker of situation.own.workers) if (worker.cargo === 0) mining.direct(worker);
    }
    this.army.direct();
    directSupport(situation, dispatch, strategy.goal);
    const design = chooseBuild(doctrine, situation, mining);
    if (design !== undefined) dispatch.orders.push(buildOrder(design));
    return { list: dispatch.orders, garbled: NOTHING_GARBLED, intent: this.intent(), odds: this.odds() };
  }

  note(): Note {
    const { own, edge } = this.situation;
    if (own.fighters.length === 0) return { text: this.intent() };
    return { text: `${this.intent()}, with an edge of ${edge.toFixed(1)}`, goal: pointOf(this.strategy.goal) };
  }

  /** A guess from the material on the board, and as time runs out from the tiebreak. It is not calibrated. */
  private odds(): number {
    const { board, seat } = this.situation;
    const worthOf = ({ rigs, bank }: Side): number => rigs.reduce((sum, { paid }) => sum + paid, bank + 1);
    const own = worthOf(board.sides[seat]);
    const enemy = worthOf(board.sides[1 - seat]);
    const tiebreak = Math.sign(board.sides[1 - seat].hqDamage - board.sides[seat].hqDamage);
    const lead = (4 * (own - enemy)) / (own + enemy) + (tiebreak * board.tick) / board.rules.knobs.ticks;
    return 5 * Math.round(10 + (9.4 * lead) / Math.sqrt(1 + lead * lead));
  }

  private intent(): string {
    return this.situation.own.fighters.length === 0 ? 'Mining' : this.strategy.stance;
  }
}
