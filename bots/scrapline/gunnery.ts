import { HEAVY } from '../../sim/scrapline/designs.ts';
import { distance, distanceToSquare } from '../../sim/scrapline/grid.ts';
import { MAX_STRIDES } from '../../sim/scrapline/knobs.ts';
import { HQ, Verb } from '../../sim/scrapline/orders.ts';
import { damageAt } from '../../sim/scrapline/rules.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import type { Doctrine } from './doctrine.ts';
import type { Situation } from './situation.ts';

/** What an unarmed rig counts for, beside the damage that an armed one does in a tick. */
const UNARMED_THREAT = 2;

/** Chooses targets, so that the most dangerous fall first and no shot is spent on one that is falling anyway. */
export class Gunnery {
  /** By the enemy's place in its list: the damage that is on its way. */
  private readonly incoming: number[] = [];
  private isStorming = false;

  constructor(
    private readonly doctrine: Doctrine,
    private readonly situation: Situation,
    private readonly dispatch: Dispatch,
  ) {}

  begin(): void {
    const { board, seat, own } = this.situation;
    for (let at = 0; at < board.sides[1 - seat].rigs.length; at++) this.incoming[at] = 0;
    let damage = 0;
    for (const rig of own.fighters) damage += this.damageToHq(rig);
    this.isStorming = damage * this.doctrine.siegeTicks >= board.hqHitPoints(1 - seat);
  }

  damageToHq(rig: Rig): number {
    const { board, seat } = this.situation;
    return damageAt(rig.blueprint, HEAVY, distanceToSquare(rig.tile, board.arena.hqs[1 - seat]));
  }

  /**
   * Fires at the best target within range; false if there is none. With `ahead`, also at one that a step would bring
   * there, which costs a rig that would idle nothing.
   */
  fire(rig: Rig, ahead = false): boolean {
    const { board, seat } = this.situation;
    const enemies = board.sides[1 - seat].rigs;
    const { blueprint } = rig;
    const reach = blueprint.reach;
    let best = -1;
    let bestWorth = 0;
    let bestDamage = 0;
    let isBestArmed = false;
    for (let at = 0; at < enemies.length; at++) {
      const enemy = enemies[at];
      let range = distance(rig.tile, enemy.tile);
      if (ahead && range <= reach + MAX_STRIDES) range -= enemy.strides;
      if (range > reach || enemy.ghostTicks > 0) continue;
      const left = enemy.hitPoints - this.incoming[at];
      const damage = damageAt(blueprint, enemy.blueprint.chassis, range);
      const threat = damageAt(enemy.blueprint, blueprint.chassis, 0);
      const worth = (left > 0 ? Math.min(damage, left) / left : damage / 1e6) * (threat + UNARMED_THREAT);
      if (worth <= bestWorth) continue;
      best = at;
      bestWorth = worth;
      bestDamage = damage;
      isBestArmed = threat > 0 && left > 0;
    }
    if ((this.isStorming || !isBestArmed) && this.damageToHq(rig) > 0) this.dispatch.give(rig, Verb.Fire, HQ);
    else if (best < 0) return false;
    else {
      this.incoming[best] += bestDamage;
      this.dispatch.give(rig, Verb.Fire, enemies[best].id);
    }
    return true;
  }
}
