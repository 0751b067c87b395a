import { designNamed, LIGHT, type Design } from '../../sim/scrapline/designs.ts';
import type { Blueprint } from '../../sim/scrapline/rules.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Doctrine } from './doctrine.ts';
import { Force } from './force.ts';
import type { Mining } from './mining.ts';
import { isCourier } from './relay.ts';
import type { Situation } from './situation.ts';

const COURIER = designNamed('prospector');
/** What an enemy without an army is expected to field. */
const USUAL_ENEMY = designNamed('trooper');
/** They come before scouts and couriers. */
const FIRST_WORKERS = 2;
/** A worker is built only while there is this much to mine for each. */
const ENERGY_PER_WORKER = 180;
/** Or too late to pay for itself. */
const PAYBACK_TICKS = 50;
/** With this few places left in the fleet, strength for the place counts, and no longer strength for the cost. */
const TIGHT_PLACES = 4;
/** The share of its worth that a rig loses against one that outranges it and cannot be caught. */
const KITED_LOSS = 0.6;

const mine = new Force();
const theirs = new Force();

const isLightFighter = ({ blueprint }: Rig): boolean => blueprint.chassis === LIGHT && blueprint.reach > 0;

/** What to build now; undefined to save up. */
export function chooseBuild(doctrine: Doctrine, situation: Situation, mining: Mining): Design | undefined {
  const { board, seat } = situation;
  const { rigs, bank } = board.sides[seat];
  const { blueprints, knobs } = board.rules;
  if (rigs.length >= knobs.fleetCap || bank < Math.min(knobs['light.cost'], knobs['medium.cost'])) return undefined;
  const design =
    chooseScout(doctrine, situation) ?? chooseWorker(doctrine, situation, mining) ?? chooseForArmy(doctrine, situation);
  if (design === undefined || blueprints[design.index].cost > bank) return undefined;
  return board.arena.docks[seat].some((dock) => board.occupants[dock] === null) ? design : undefined;
}

/** They follow the first workers, unless the enemy has armed itself already. */
function chooseScout({ scouts, openingWorkers }: Doctrine, { own, enemy, board, seat }: Situation): Design | undefined {
  const built = board.sides[seat].rigsBuilt - Math.min(openingWorkers, FIRST_WORKERS);
  return built >= 0 && enemy.force.count <= own.force.count ? scouts[built] : undefined;
}

function chooseWorker(doctrine: Doctrine, situation: Situation, mining: Mining): Design | undefined {
  const { own, enemy, board, edge, seat } = situation;
  const couriers = doctrine.couriers > 0 ? board.sides[seat].rigs.filter(isCourier).length : 0;
  const diggers = own.workerCount - couriers;
  const isArmed = doctrine.fighters.length > 0;
  const isOutgunned = isArmed && enemy.force.count > 0 && edge < doctrine.safeEdge;
  const owedFighters = (own.workerCount + 1 - doctrine.openingWorkers) * doctrine.fightersPerWorker;
  if (own.workerCount > 0 && (isOutgunned || (isArmed && own.force.count < owedFighters))) return undefined;
  if (board.rules.knobs.ticks - board.tick < PAYBACK_TICKS) return undefined;

  const wantsCourier = diggers >= FIRST_WORKERS && couriers < diggers * doctrine.couriers;
  if (!wantsCourier && diggers >= doctrine.workers) return undefined;
  if (mining.reserves() < (own.workerCount + 1) * ENERGY_PER_WORKER) return undefined;
  if (wantsCourier) return COURIER;
  return board.sides[seat].rigsBuilt < doctrine.openingWorkers ? doctrine.opener : doctrine.worker;
}

function chooseForArmy({ fighters, support, party, scouts, bulk }: Doctrine, situation: Situation): Design | undefined {
  const { own, board, seat } = situation;
  const side = board.sides[seat];
  if (party > 0 && side.rigs.filter(isLightFighter).length < party) return scouts.at(0) ?? fighters[0];
  if (support !== null && own.supportCount + 1 <= own.force.count * support.share) return support.design;

  const { blueprints } = board.rules;
  if (fighters.every(({ index }) => blueprints[index].cost > side.bank)) return undefined;
  const isTight = board.rules.knobs.fleetCap - side.rigs.length <= TIGHT_PLACES;
  const usual = blueprints[USUAL_ENEMY.index];
  theirs.clear();
  theirs.add(usual, usual.hitPoints);
  theirs.join(situation.enemy.force);
  let best: Design | undefined;
  let bestWorth = -1;
  for (const design of fighters) {
    const blueprint = blueprints[design.index];
    const worth =
      (worthOf(blueprint, situation) * (1 + bulk * design.chassis)) /
      (isTight ? Math.sqrt(blueprint.cost) : blueprint.cost);
    if (worth <= bestWorth) continue;
    bestWorth = worth;
    best = design;
  }
  return best;
}

/** Its edge alone against `theirs`. */
function worthOf(blueprint: Blueprint, { enemy }: Situation): number {
  mine.clear();
  mine.add(blueprint, blueprint.hitPoints);
  let kiters = 0;
  for (const { blueprint: other } of enemy.fighters) {
    if (other.reach > blueprint.reach && other.drivePerTick >= blueprint.drivePerTick) kiters++;
  }
  return mine.edgeOver(theirs) * (1 - (KITED_LOSS * kiters) / Math.max(1, enemy.fighters.length));
}
