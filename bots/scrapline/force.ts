import type { Blueprint } from '../../sim/scrapline/rules.ts';

/** So that every fight has a length. */
const LEAST_DAMAGE = 0.1;
export const MAX_EDGE = 100;

/** The armed rigs of one side, summed by chassis. */
export class Force {
  count = 0;
  readonly hitPoints = [0, 0, 0];
  /** In a tick, were all to fire at that chassis. */
  readonly damage = [0, 0, 0];

  clear(): void {
    this.count = 0;
    for (let chassis = 0; chassis < 3; chassis++) this.hitPoints[chassis] = this.damage[chassis] = 0;
  }

  add(blueprint: Blueprint, hitPoints: number, copies = 1): void {
    this.count += copies;
    this.hitPoints[blueprint.chassis] += copies * hitPoints;
    for (let chassis = 0; chassis < 3; chassis++) {
      this.damage[chassis] += copies * (blueprint.blasterDamage[chassis] + blueprint.lanceDamage[chassis]);
    }
  }

  join(other: Force): void {
    this.count += other.count;
    for (let chassis = 0; chassis < 3; chassis++) {
      this.hitPoints[chassis] += other.hitPoints[chassis];
      this.damage[chassis] += other.damage[chassis];
    }
  }

  ticksToDestroy(other: Force): number {
    let ticks = 0;
    for (let chassis = 0; chassis < 3; chassis++) {
      ticks += other.hitPoints[chassis] / Math.max(LEAST_DAMAGE, this.damage[chassis]);
    }
    return ticks;
  }

  /** By Lanchester's square law, how many copies of `other` it is a match for. */
  edgeOver(other: Force): number {
    if (other.count <= 0) return this.count > 0 ? MAX_EDGE : 1;
    return this.count === 0
      ? 0
      : Math.min(MAX_EDGE, Math.sqrt(other.ticksToDestroy(this) / this.ticksToDestroy(other)));
  }
}
