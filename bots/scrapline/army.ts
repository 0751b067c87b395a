import { HEAVY, LIGHT } from '../../sim/scrapline/designs.ts';
import { RIDGE_DEPTH } from '../../sim/scrapline/generator.ts';
import { distance, distanceToSquare, fromSide, SIZE, xOf, yOf } from '../../sim/scrapline/grid.ts';
import { damageAt, type Blueprint } from '../../sim/scrapline/rules.ts';
import type { Rig } from '../../sim/scrapline/state.ts';
import type { Dispatch } from './dispatch.ts';
import type { Doctrine } from './doctrine.ts';
import { Gunnery } from './gunnery.ts';
import { raid } from './raiding.ts';
import { tryRam } from './ramming.ts';
import { routeTo } from './routes.ts';
import { nearest, type Situation } from './situation.ts';
import { Stance, type Strategy } from './strategy.ts';

/** A fighter joins a fight that is this near. */
const JOIN_STEPS = 9;
const POSITION_STEPS = 4;
/** A rig this far behind the foremost is a reinforcement, and is not waited for. */
const PACK_STEPS = 8;
/** A rear that stands for longer is stuck, perhaps behind those who wait for it. */
const STALL_TICKS = 3;

/** The range from which a rig does most of its damage to that chassis. */
function bestRange(blueprint: Blueprint, chassis: number): number {
  const reach = blueprint.reach;
  const shortest = Math.min(blueprint.blasterRange || reach, blueprint.lanceRange || reach);
  return 2 * damageAt(blueprint, chassis, reach) >= damageAt(blueprint, chassis, shortest) ? reach : shortest;
}

/** Whoever stands there may close a corridor to its own workers. */
const isAtRidge = (tile: number): boolean => Math.abs(xOf(tile) + yOf(tile) - RIDGE_DEPTH - 0.5) < 2;
const gapTo = (rig: Rig, other: Rig | undefined): number => (other ? distance(rig.tile, other.tile) : 2 * SIZE);

/** Moves and fires the fighters. */
export class Army {
  private readonly gunnery: Gunnery;
  /** The fewest steps that the last of the pack has had to go, and for how long. */
  private rear = Infinity;
  private stalledTicks = 0;

  constructor(
    private readonly doctrine: Doctrine,
    private readonly situation: Situation,
    private readonly strategy: Strategy,
    private readonly dispatch: Dispatch,
  ) {
    this.gunnery = new Gunnery(doctrine, situation, dispatch);
  }

  direct(): void {
    const { situation, strategy, gunnery } = this;
    const { fighters } = situation.own;
    if (fighters.length === 0) return;
    let route = situation.toHome;
    for (const { tile } of fighters) route = routeTo(situation.board.arena, strategy.goal, tile);
    // The foremost first, so that those behind can take the tiles that they leave.
    for (let at = 1; at < fighters.length; at++) {
      const rig = fighters[at];
      let to = at;
      for (; to > 0 && route[fighters[to - 1].tile] > route[rig.tile]; to--) fighters[to] = fighters[to - 1];
      fighters[to] = rig;
    }
    let rear = route[fighters[0].tile];
    let isInContact = false;
    for (const rig of fighters) {
      if (route[rig.tile] <= route[fighters[0].tile] + PACK_STEPS) rear = route[rig.tile];
      isInContact ||= situation.isCovered(rig.tile, 0);
    }

    const hasAdvanced = rear < this.rear || !strategy.isAttacking;
    this.stalledTicks = hasAdvanced ? 0 : this.stalledTicks + 1;
    if (hasAdvanced) this.rear = strategy.isAttacking ? rear : Infinity;
    // Reinforcements lengthen the pack, so the wait begins afresh now and then.
    if (this.stalledTicks > 3 * STALL_TICKS) this.rear = Infinity;
    const slack = this.stalledTicks > STALL_TICKS ? Infinity : this.doctrine.slack;

    gunnery.begin();
    let raiders = strategy.stance === Stance.Defend || strategy.stance === Stance.AllIn ? 0 : this.doctrine.raiders;
    for (const rig of fighters) {
      if (rig.blueprint.chassis === LIGHT && raiders-- > 0 && raid(rig, situation, gunnery, this.dispatch)) continue;
      const isAhead = route[rig.tile] + slack < rear;
      const foe = nearest(rig.tile, situation.enemy.fighters);
      const prey = nearest(rig.tile, situation.enemy.workers);
      const gap = Math.min(gapTo(rig, foe), gapTo(rig, prey), gapTo(rig, nearest(rig.tile, situation.enemy.support)));
      if (this.fight(rig, foe, prey, gap, isInContact)) continue;
      if (this.dispatch.giveWay(rig) || this.march(rig, isAhead)) continue;
      if (gap <= rig.blueprint.reach + 1 || strategy.isAttacking) gunnery.fire(rig, true);
    }
  }

  /** False if there is no enemy for it to deal with. `gap` is to the nearest of any kind. */
  private fight(rig: Rig, foe: Rig | undefined, prey: Rig | undefined, gap: number, isInContact: boolean): boolean {
    const { doctrine, situation, strategy, dispatch, gunnery } = this;
    const { toHome } = situation;
    const range = gapTo(rig, foe);
    const isWithdrawing = strategy.stance === Stance.Guard || strategy.stance === Stance.Mend;

    if (doctrine.rams && tryRam(rig, situation, dispatch)) return true;
    if (doctrine.kites && foe !== undefined && this.kite(rig, foe)) return true;
    // Only a rig that is faster than its pursuer gains by running.
    const canRun =
      foe === undefined || range > foe.blueprint.reach || rig.blueprint.drivePerTick > foe.blueprint.drivePerTick;
    if (isWithdrawing && canRun && toHome[rig.tile] > doctrine.alertSteps) return false;

    if (foe !== undefined && range <= JOIN_STEPS && (isInContact || strategy.stance === Stance.Defend)) {
      const wanted = bestRange(rig.blueprint, foe.blueprint.chassis);
      if (range > wanted && gunnery.damageToHq(rig) === 0 && this.closeIn(rig, foe, wanted)) return true;
    }
    const isBesieging = strategy.isAttacking && situation.toEnemyHome[rig.tile] <= JOIN_STEPS;
    if (isBesieging && range > rig.blueprint.reach && this.besiege(rig)) return true;
    if ((gap <= rig.blueprint.reach || gunnery.damageToHq(rig) > 0) && gunnery.fire(rig)) return true;

    if (prey === undefined || isWithdrawing || isInContact || distance(rig.tile, prey.tile) > doctrine.huntSteps)
      return false;
    return (
      strategy.stance !== Stance.Defend &&
      !situation.isCovered(prey.tile, 1) &&
      this.closeIn(rig, prey, rig.blueprint.reach - 1)
    );
  }

  private closeIn(rig: Rig, target: Rig, range: number): boolean {
    const isNear = distance(rig.tile, target.tile) <= range + POSITION_STEPS;
    if (isNear && this.dispatch.seek(rig, POSITION_STEPS, (tile) => distance(tile, target.tile) <= range)) return true;
    return this.dispatch.approach(rig, target.tile, range);
  }

  private besiege(rig: Rig): boolean {
    const { board, seat } = this.situation;
    const hq = board.arena.hqs[1 - seat];
    const range = bestRange(rig.blueprint, HEAVY);
    if (distanceToSquare(rig.tile, hq) <= range) return false;
    return this.dispatch.seek(rig, POSITION_STEPS + 2, (tile) => distanceToSquare(tile, hq) <= range);
  }

  /** Shots are judged after the moves, so a rig that steps out of range is missed. */
  private kite(rig: Rig, foe: Rig): boolean {
    const { situation } = this;
    if (rig.blueprint.reach <= foe.blueprint.reach || !situation.isCovered(rig.tile, 0)) return false;
    return this.dispatch.seek(rig, rig.strides, (tile) => !situation.isCovered(tile, 0));
  }

  private march(rig: Rig, isAhead: boolean): boolean {
    const { strategy, situation, dispatch } = this;
    const { stance, goal } = strategy;
    if (strategy.isAttacking) return !isAhead && dispatch.approach(rig, goal, 1);
    if (stance === Stance.Defend) return dispatch.approach(rig, goal, 1);
    const radius = Math.floor(Math.sqrt(situation.own.fighters.length) / 1.5);
    const route = routeTo(situation.board.arena, goal);
    const isOutOfTheWay = (tile: number): boolean => route[tile] <= radius + 2 && !isAtRidge(fromSide(rig.seat, tile));
    if (isOutOfTheWay(rig.tile)) return stance !== Stance.Centre && dispatch.approach(rig, goal, radius, false);
    const isNear = route[rig.tile] <= radius + POSITION_STEPS;
    return (isNear && dispatch.seek(rig, POSITION_STEPS, isOutOfTheWay)) || dispatch.approach(rig, goal, 0);
  }
}
