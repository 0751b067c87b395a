import type { ForwardModel } from '../core/model.ts';
import { Ground } from './arena.ts';
import { STANDARD_DESIGNS } from './designs.ts';
import { scrapline } from './game.ts';
import { directionFromSide, distance, distanceToSquare, neighbour, NO_TILE, SEATS } from './grid.ts';
import { buildOrder, HQ, NO_ORDERS, pathOf, Verb, type Order, type Orders } from './orders.ts';
import { NO_REMARK, type Board, type Rig, type ScraplineState, type ScraplineView } from './state.ts';

/** Nothing that decides a match is hidden, so a sample is a copy. */
export const scraplineModel = {
  copy: scrapline.copy,
  step: scrapline.step,
  isActive: scrapline.isActive,
  view: scrapline.view,
  frame: scrapline.frame,
  seatOf: ({ seat }) => seat ?? -1,
  seatsOf: () => SEATS,
  sample: ({ board, remarks }, _random, into) => ({
    board: board.clone(into?.board),
    remarks: remarks.map((remark) => remark ?? NO_REMARK),
  }),
  // A fleet's choices together are far too many to list, so each of these is one order, to be joined with others.
  actions: ({ board }, seat) => [NO_ORDERS, ...singleOrders(board, seat).map((one) => ({ ...NO_ORDERS, list: [one] }))],
  payoff: ({ board: { ending, winner } }, seat) =>
    ending === null ? undefined : winner === null ? 0.5 : Number(winner === seat),
} satisfies ForwardModel<ScraplineState, Orders, ScraplineView>;

/** Those that are sound if nobody else does anything: a step, a shot, a load or a repair, and the standard builds. */
export function singleOrders(board: Board, seat: number): Order[] {
  if (board.ending !== null) return [];
  const { rigs, bank } = board.sides[seat];
  const { blueprints, knobs } = board.rules;
  const canBuild = rigs.length < knobs.fleetCap && board.arena.docks[seat].some((dock) => !board.occupants[dock]);
  const builds = STANDARD_DESIGNS.filter(({ index }) => canBuild && blueprints[index].cost <= bank);
  const ready = rigs.filter(({ ghostTicks }) => ghostTicks === 0);
  return [...ready.flatMap((rig) => ordersFor(board, rig)), ...builds.map((design) => buildOrder(design))];
}

function ordersFor(board: Board, rig: Rig): Order[] {
  const { seat, tile, blueprint } = rig;
  const orders: Order[] = [];
  const add = (verb: Verb, target: number): void => void orders.push({ rig: rig.id, verb, target });
  const canMine = (source: number): boolean => rig.room > 0 && board.energy[source] > 0;
  const canPay = board.sides[seat].bank >= blueprint.repairs * board.rules.knobs.repairCost;

  if (canMine(tile)) add(Verb.Mine, tile);
  for (let turn = 0; turn < 4; turn++) {
    const direction = directionFromSide(seat, turn);
    const next = neighbour(tile, direction);
    if (next === NO_TILE) continue;
    const other = board.occupants[next];
    if (rig.strides > 0 && board.arena.ground[next] === Ground.Open && !other) add(Verb.Move, pathOf([direction]));
    if (canMine(next)) add(Verb.Mine, next);
    if (other?.seat !== seat || other.ghostTicks > 0) continue;
    if (rig.cargo > 0 && other.room > 0) add(Verb.Transfer, other.id);
    const needsRepair = other.hitPoints < other.blueprint.hitPoints && board.tick + 1 >= other.repairableFrom;
    if (blueprint.repairs > 0 && canPay && needsRepair) add(Verb.Repair, other.id);
  }
  for (const enemy of board.sides[1 - seat].rigs) {
    if (enemy.ghostTicks === 0 && distance(tile, enemy.tile) <= blueprint.reach) add(Verb.Fire, enemy.id);
  }
  if (distanceToSquare(tile, board.arena.hqs[1 - seat]) <= blueprint.reach) add(Verb.Fire, HQ);
  return orders;
}
