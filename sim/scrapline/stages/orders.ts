import { noteAt } from '../happenings.ts';
import { formatOrder } from '../notation.ts';
import { HQ, Verb, type Order, type Orders } from '../orders.ts';
import type { Board, Rig } from '../state.ts';

/** Hands each rig its order, and refuses what is wrong whatever happens in this tick. Gives the build, if there is one. */
export function takeOrders(board: Board, seat: number, orders: Orders | null): Order | null {
  const side = board.sides[seat];
  for (const rig of side.rigs) rig.verb = Verb.Idle;
  side.silentTicks = orders === null ? side.silentTicks + 1 : 0;
  if (side.silentTicks === 1) noteAt(board, 'silent', seat, board.arena.hqs[seat]);
  if (orders === null) return null;

  const { list } = orders;
  let build: Order | null = null;
  for (const order of list) {
    const rig = order.rig === HQ ? null : side.find(order.rig);
    const fault = faultOf(list, order) ?? (order.rig === HQ ? undefined : assign(board, rig, order));
    if (fault === undefined && order.rig === HQ) build = order;
    if (fault !== undefined) refuse(board, seat, rig, formatOrder(order, orders.garbled), fault);
  }
  return build;
}

function faultOf(list: readonly Order[], order: Order): string | undefined {
  if (order.verb === Verb.Garbled) return 'it makes no sense';
  let count = 0;
  for (const other of list) if (other.rig === order.rig) count++;
  return count > 1 ? `${order.rig === HQ ? 'the HQ' : 'that rig'} got more than one order` : undefined;
}

/** Gives the reason if the rig cannot take the order. */
function assign(board: Board, rig: Rig | null, { verb, target }: Order): string | undefined {
  if (rig === null) return 'there is no such rig';
  if (rig.ghostTicks > 0) return 'it is still being built';
  const { blueprint } = rig;
  if (verb === Verb.Fire && blueprint.reach === 0) return 'it has no weapon';
  if (verb === Verb.Mine && blueprint.drills === 0) return 'it has no drill';
  if (verb === Verb.Repair && blueprint.repairs === 0) return 'it has no repair module';
  if (verb === Verb.Repair && target === HQ) return 'an HQ cannot be repaired';

  rig.aim = null;
  if (verb === Verb.Transfer || verb === Verb.Repair || (verb === Verb.Fire && target !== HQ)) {
    rig.aim = board.sides[verb === Verb.Fire ? 1 - rig.seat : rig.seat].find(target);
    if (rig.aim === null) return verb === Verb.Fire ? 'the enemy has no such rig' : 'it has no such friend';
    if (rig.aim === rig) return 'it cannot do that for itself';
    if (rig.aim.ghostTicks > 0) return 'its target is still being built';
  }
  rig.verb = verb;
  rig.target = target;
  return undefined;
}

/** Without a rig, it is shown at the HQ. */
export function refuse(board: Board, seat: number, rig: Rig | null, order: string, reason: string): void {
  noteAt(board, 'refused', seat, rig?.tile ?? board.arena.hqs[seat], `"${order}" is refused: ${reason}`);
}

/** For an order that was sound when it was given, and cannot be carried out now that its phase has come. */
export function refuseLate(board: Board, rig: Rig, reason: string): void {
  refuse(board, rig.seat, rig, formatOrder({ rig: rig.id, verb: rig.verb, target: rig.target }, []), reason);
  rig.verb = Verb.Idle;
}
