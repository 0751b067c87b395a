import { distance, NO_TILE } from '../../sim/scrapline/grid.ts';
import { Verb } from '../../sim/scrapline/orders.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import { isWorthRamming, tryRam, wayHome } from './ramming.ts';
import { stepsFrom } from './routes.ts';
import { nearest, type Situation } from './situation.ts';

const LURK_ENERGY = 100;
const LURK_STEPS = 3;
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

/** Lies in wait beside the way home of a worker that is filling up. A rig that stands still is not taken for a ram. */
function hunt(ram: Rig, situation: Situation, dispatch: Dispatch): boolean {
  if (tryRam(ram, situation, dispatch)) return true;
  const { board, enemy } = situation;
  const isPrey = (worker: Rig): boolean =>
    worker.cargo > 0 &&
    worker.movedIn < board.tick &&
    isWorthRamming(ram, worker, situation) &&
    !situation.isCovered(worker.tile, 0);
  const prey = nearest(ram.tile, enemy.workers.filter(isPrey));
  if (prey === undefined) return lurk(ram, situation, dispatch);
  const exit = wayHome(prey, situation);
  if (exit === NO_TILE) dispatch.approach(ram, prey.tile, 2);
  else if (distance(ram.tile, exit) > 1) dispatch.approach(ram, exit, 1);
  return true;
}

/** Near the source that the enemy's workers will want next. */
function lurk(ram: Rig, situation: Situation, dispatch: Dispatch): boolean {
  const { board, seat, toEnemyHome } = situation;
  const sources = seat === 0 ? board.sources : [...board.sources].reverse();
  const rich = sources.filter((tile) => board.energy[tile] >= LURK_ENERGY && !situation.isCovered(tile, 2));
  const steps = rich.map((tile) => stepsFrom(toEnemyHome, tile));
  const source = rich.at(steps.indexOf(Math.min(...steps)));
  if (source !== undefined) dispatch.approach(ram, source, LURK_STEPS);
  return source !== undefined;
}
