import { distance } from '../../sim/scrapline/grid.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import { Force } from './force.ts';
import type { Gunnery } from './gunnery.ts';
import { nearest, type Situation } from './situation.ts';

/** Rigs this near to a raider are in its fight. */
const LOCAL_STEPS = 7;
const FIGHTING_EDGE = 1.3;
const FLIGHT_STEPS = 5;

const friends = new Force();
const foes = new Force();

/** Goes for what is unguarded, the HQ first, and keeps out of fights that it would lose. False if nothing is. */
export function raid(rig: Rig, situation: Situation, gunnery: Gunnery, dispatch: Dispatch): boolean {
  const { own, enemy, enemyHome, home, toHome, toEnemyHome } = situation;
  if (situation.isCovered(rig.tile, 2)) {
    if (near(rig, own.fighters, friends).edgeOver(near(rig, enemy.fighters, foes)) >= FIGHTING_EDGE) return false;
    if (toHome[rig.tile] < toEnemyHome[rig.tile]) return false;
    return dispatch.seek(rig, FLIGHT_STEPS, (tile) => !situation.isCovered(tile, 3)) || dispatch.approach(rig, home, 1);
  }
  if (gunnery.fire(rig)) return true;
  const exposed = enemy.workers.filter(({ tile }) => !situation.isCovered(tile, 2));
  const prey = nearest(rig.tile, exposed);
  const isHqOpen = !situation.isCovered(enemyHome, 2);
  if (isHqOpen && (prey === undefined || distance(rig.tile, prey.tile) > LOCAL_STEPS)) {
    return dispatch.approach(rig, enemyHome, 1);
  }
  return prey !== undefined && dispatch.approach(rig, prey.tile, rig.blueprint.reach - 1);
}

function near(rig: Rig, fighters: readonly Rig[], force: Force): Force {
  force.clear();
  for (const { tile, blueprint, hitPoints } of fighters) {
    if (distance(rig.tile, tile) <= LOCAL_STEPS) force.add(blueprint, hitPoints);
  }
  return force;
}
