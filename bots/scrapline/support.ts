import { distance } from '../../sim/scrapline/grid.ts';
import { Verb } from '../../sim/scrapline/orders.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import { isWorthRamming, tryRam } from './ramming.ts';
import { nearest, type Situation } from './situation.ts';

const HUNT_STEPS = 12;
const FOLLOW_STEPS = 2;

/** Medics and bare rams, which go with the army. They are given their orders last. */
export function directSupport(situation: Situation, dispatch: Dispatch, goal: number): void {
  const served: Rig[] = [];
  for (const rig of situation.own.support) {
    const isBusy = rig.blueprint.repairs > 0 ? mend(rig, served, situation, dispatch) : hunt(rig, situation, dispatch);
    const leader = situation.own.fighters.at(-1);
    if (!isBusy) dispatch.approach(rig, leader?.tile ?? goal, FOLLOW_STEPS, false);
  }
}

function mend(medic: Rig, served: Rig[], situation: Situation, dispatch: Dispatch): boolean {
  const { own, board, seat, home } = situation;
  if (situation.isCovered(medic.tile, 1)) return dispatch.approach(medic, home, FOLLOW_STEPS);
  const isWounded = (rig: Rig): boolean => rig.hitPoints < rig.blueprint.hitPoints && !served.includes(rig);
  const patient = nearest(medic.tile, own.fighters.filter(isWounded));
  if (patient === undefined) return false;
  served.push(patient);
  if (distance(medic.tile, patient.tile) > 1) return dispatch.approach(medic, patient.tile, 1);

  const isLeaving = dispatch.orders.some(({ rig, verb }) => rig === patient.id && verb === Verb.Move);
  const canPay = board.sides[seat].bank >= served.length * medic.blueprint.repairs * board.rules.knobs.repairCost;
  if (isLeaving || !canPay || board.tick + 1 < patient.repairableFrom) return !isLeaving;
  dispatch.give(medic, Verb.Repair, patient.id);
  return true;
}

function hunt(ram: Rig, situation: Situation, dispatch: Dispatch): boolean {
  if (tryRam(ram, situation, dispatch)) return true;
  const { workers, fighters } = situation.enemy;
  const prey = nearest(
    ram.tile,
    [...workers, ...fighters].filter((enemy) => isWorthRamming(ram, enemy, situation)),
  );
  if (prey === undefined || distance(ram.tile, prey.tile) > HUNT_STEPS) return false;
  // Alone against guns it would be shot on the way.
  const escort = nearest(ram.tile, situation.own.fighters);
  if (situation.isCovered(prey.tile, 0) && !(escort && situation.isCovered(escort.tile, 1))) return false;
  dispatch.approach(ram, prey.tile, 1);
  return true;
}
