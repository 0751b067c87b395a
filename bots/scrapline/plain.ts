// The starter kit's bot, order for order, and the Doorman, which is the same bot with other numbers.
import type { Player } from '../../sim/core/match.ts';
import { Ground } from '../../sim/scrapline/arena.ts';
import { designNamed, type Design } from '../../sim/scrapline/designs.ts';
import {
  directionFromSide,
  distance,
  distanceToSquare,
  neighbour,
  NO_TILE,
  TILE_COUNT,
} from '../../sim/scrapline/grid.ts';
import { buildOrder, HQ, prependStep, Verb, type Order, type Orders } from '../../sim/scrapline/orders.ts';
import type { Board, Rig, ScraplineView } from '../../sim/scrapline/state.ts';
import { routeTo } from './routes.ts';
import { nearest } from './situation.ts';

export interface PlainPlan {
  readonly miners: number;
  readonly fighter: Design;
  readonly attackSize: number;
}

const MINER = designNamed('miner');
const GUARD_DISTANCE = 4;
const ALERT_DISTANCE = 9;

export function createPlainBot(plan: PlainPlan): Player<ScraplineView, Orders> {
  let bot: PlainBot | undefined;
  return { act: ({ board, seat }) => (bot ??= new PlainBot(plan, board, seat ?? 0)).act(board) };
}

class PlainBot {
  private list: Order[] = [];
  /** By tile: the last tick in which a rig was sent there. */
  private readonly takenIn = new Int32Array(TILE_COUNT).fill(-1);
  /** By a rig's id: where it stood a tick ago. */
  private readonly cameFrom: number[] = [];

  constructor(
    private readonly plan: PlainPlan,
    private board: Board,
    private readonly seat: number,
  ) {}

  act(board: Board): Orders {
    this.board = board;
    this.list = [];
    const { seat, list, plan } = this;
    const { rigs, bank } = board.sides[seat];
    const { blueprints, knobs } = board.rules;
    const design = rigs.filter(({ blueprint }) => blueprint.drills > 0).length < plan.miners ? MINER : plan.fighter;
    if (rigs.length < knobs.fleetCap && bank >= blueprints[design.index].cost) list.push(buildOrder(design));

    const ready = rigs.filter(({ ghostTicks }) => ghostTicks === 0);
    const enemies = board.sides[1 - seat].rigs.filter(({ ghostTicks }) => ghostTicks === 0);
    const isAttacking = ready.filter(({ blueprint }) => blueprint.reach > 0).length >= plan.attackSize;
    for (const rig of ready) {
      if (rig.blueprint.drills > 0) this.work(rig);
      else this.fight(rig, nearest(rig.tile, enemies), isAttacking);
      this.cameFrom[rig.id] = rig.tile;
    }
    return { list, garbled: [], intent: isAttacking ? 'Attacking' : 'Building up', odds: null };
  }

  private work(rig: Rig): void {
    const home = this.board.arena.hqs[this.seat];
    const source = rig.room === 0 ? NO_TILE : this.nearestSource(rig);
    if (source === NO_TILE) {
      if (rig.cargo > 0) this.walk(rig, home);
    } else if (distance(rig.tile, source) <= 1) this.list.push({ rig: rig.id, verb: Verb.Mine, target: source });
    else this.walk(rig, source);
  }

  /** Of equals, a node before scrap, and then the first from its own corner. */
  private nearestSource({ tile, seat }: Rig): number {
    const { sources, arena } = this.board;
    let best = NO_TILE;
    let least = Infinity;
    for (let at = 0; at < sources.length; at++) {
      const source = sources[seat === 0 ? at : sources.length - 1 - at];
      const rank = 2 * distance(tile, source) + Number(arena.ground[source] !== Ground.Node);
      if (rank >= least) continue;
      least = rank;
      best = source;
    }
    return best;
  }

  private fight(rig: Rig, foe: Rig | undefined, isAttacking: boolean): void {
    const { hqs } = this.board.arena;
    const home = hqs[this.seat];
    const target = hqs[1 - this.seat];
    const { blasterRange, lanceRange } = rig.blueprint;
    const range = Math.min(blasterRange || lanceRange, lanceRange || blasterRange);
    const fromHome = distanceToSquare(rig.tile, home);

    if (distanceToSquare(rig.tile, target) <= range) this.list.push({ rig: rig.id, verb: Verb.Fire, target: HQ });
    else if (foe && distance(rig.tile, foe.tile) <= range)
      this.list.push({ rig: rig.id, verb: Verb.Fire, target: foe.id });
    else if (foe && distanceToSquare(foe.tile, home) <= ALERT_DISTANCE) this.walk(rig, foe.tile);
    else if (isAttacking || fromHome < GUARD_DISTANCE || fromHome > ALERT_DISTANCE) this.walk(rig, target);
  }

  /** It never steps straight back, and so finds its way round a rig that blocks it. */
  private walk(rig: Rig, goal: number): void {
    const { arena, occupants, tick } = this.board;
    if (rig.strides === 0) return;
    const route = routeTo(arena, goal);
    let best = -1;
    for (let turn = 0, least = Infinity; turn < 4; turn++) {
      const direction = directionFromSide(this.seat, turn);
      const tile = neighbour(rig.tile, direction);
      if (tile === NO_TILE || arena.ground[tile] !== Ground.Open || route[tile] >= least) continue;
      if (occupants[tile] !== null || this.takenIn[tile] === tick || tile === this.cameFrom[rig.id]) continue;
      least = route[tile];
      best = direction;
    }
    if (best < 0) return;
    this.takenIn[neighbour(rig.tile, best)] = tick;
    this.list.push({ rig: rig.id, verb: Verb.Move, target: prependStep(best, 0) });
  }
}
