// Where rigs of one side want more than there is, the oldest comes first. Between the sides nobody comes first.
import { Ground } from '../arena.ts';
import { distance, distanceToSquare, NO_TILE } from '../grid.ts';
import { note, noteAt } from '../happenings.ts';
import { Verb } from '../orders.ts';
import type { Board, Rig } from '../state.ts';
import { refuseLate } from './orders.ts';

export function mine(board: Board): void {
  const miners: Rig[] = [];
  for (const side of board.sides) {
    for (const rig of side.rigs) {
      if (rig.verb !== Verb.Mine) continue;
      if (distance(rig.tile, rig.target) > 1) refuseLate(board, rig, 'that tile is not beside it');
      else if (board.energy[rig.target] === 0) refuseLate(board, rig, 'there is nothing to mine there');
      else if (rig.room === 0) refuseLate(board, rig, 'its hold is full');
      else miners.push(rig);
    }
  }
  for (const rig of miners) if (rig.verb === Verb.Mine) shareOut(board, rig.target, miners);
}

/** A source with less than its miners want is shared in proportion, and the crumbs are lost. */
function shareOut(board: Board, source: number, miners: readonly Rig[]): void {
  const { drillRate } = board.rules.knobs;
  let wanted = 0;
  for (const rig of miners) if (rig.target === source) wanted += Math.min(rig.room, rig.blueprint.drills * drillRate);
  const taken = Math.min(wanted, board.energy[source]);
  let crumbs = taken;
  for (const rig of miners) {
    if (rig.target !== source) continue;
    const want = Math.min(rig.room, rig.blueprint.drills * drillRate);
    const share = taken === wanted ? want : Math.floor((want * taken) / wanted);
    rig.cargo += share;
    rig.verb = Verb.Idle;
    crumbs -= share;
    note(board, 'mine', rig, source, share);
  }
  board.burnt += crumbs;
  board.addEnergy(source, -taken);
  if (board.energy[source] === 0 && board.arena.ground[source] === Ground.Node) noteAt(board, 'dry', null, source);
}

/** The friend that an order names, if it is still there and beside the rig. Otherwise the order is refused. */
function friendOf(board: Board, rig: Rig): Rig | null {
  const friend = rig.aim;
  if (friend === null || friend.hitPoints <= 0) refuseLate(board, rig, 'its friend is destroyed');
  else if (distance(rig.tile, friend.tile) > 1) refuseLate(board, rig, 'its friend is not beside it');
  else return friend;
  return null;
}

/** Cargo and room are those from before any transfer, so a load moves one rig along in a tick. */
export function transfer(board: Board): void {
  const loads: { from: Rig; to: Rig; amount: number }[] = [];
  for (const side of board.sides) {
    for (const from of side.rigs) {
      const to = from.verb === Verb.Transfer ? friendOf(board, from) : null;
      if (to === null) continue;
      const room = loads.reduce((left, load) => (load.to === to ? left - load.amount : left), to.room);
      if (from.cargo === 0) refuseLate(board, from, 'it has no cargo');
      else if (room === 0) refuseLate(board, from, 'its friend has no room');
      else loads.push({ from, to, amount: Math.min(board.rules.knobs.transferLimit, from.cargo, room) });
    }
  }
  for (const { from, to, amount } of loads) {
    from.cargo -= amount;
    to.cargo += amount;
    note(board, 'transfer', from, to.tile, amount, to);
  }
}

export function repair(board: Board): void {
  const { repairRate, repairCost } = board.rules.knobs;
  for (const side of board.sides) {
    for (const medic of side.rigs) {
      const patient = medic.verb === Verb.Repair ? friendOf(board, medic) : null;
      if (patient === null) continue;
      const missing = patient.blueprint.hitPoints - patient.hitPoints;
      const cost = medic.blueprint.repairs * repairCost;
      if (board.tick < patient.repairableFrom) refuseLate(board, medic, 'its friend was hit too recently');
      else if (missing <= 0) refuseLate(board, medic, 'its friend is not damaged');
      else if (side.bank < cost) refuseLate(board, medic, `it costs ${cost} and the bank has ${side.bank}`);
      else {
        const restored = Math.min(missing, medic.blueprint.repairs * repairRate);
        patient.hitPoints += restored;
        side.bank -= cost;
        board.burnt += cost;
        note(board, 'repair', medic, patient.tile, restored, patient);
      }
    }
  }
}

export function depositAndTrickle(board: Board): void {
  for (const side of board.sides) {
    side.bank += board.rules.knobs.trickle;
    for (const rig of side.rigs) {
      if (rig.cargo === 0 || distanceToSquare(rig.tile, board.arena.hqs[rig.seat]) > 1) continue;
      note(board, 'deposit', rig, NO_TILE, rig.cargo);
      side.bank += rig.cargo;
      side.collected += rig.cargo;
      rig.cargo = 0;
    }
  }
}
